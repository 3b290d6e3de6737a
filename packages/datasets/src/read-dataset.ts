// From a file or a set of files to a data set, by what the files turn out to be.
import { type OpenFile, openFile } from './archives/open.ts';
import { zipEntries } from './archives/zip.ts';
import { datasetFromVariables } from './arrays/dataset.ts';
import { readVariables, stemOf } from './arrays/read.ts';
import { joinScipySparse } from './arrays/sparse.ts';
import type { Variables } from './arrays/variables.ts';
import type { Dataset, SkippedFile } from './dataset.ts';
import { arrayExtension, imageExtension, isImageFormat } from './formats.ts';
import { datasetFromImages } from './images/dataset.ts';
import { type ImageEntry, layOut } from './images/layout.ts';
import { withMasks } from './images/masks.ts';
import { checkOptionsApply, type DatasetOptions, optionsForTest } from './options.ts';
import { type DataFile, folderOf, nameOf, type Platform } from './platform.ts';
import { listed, unclear, unreadable } from './refusals.ts';
import { isTsFile, readTsFile } from './series/ts-format.ts';
import { isUcrTable } from './series/ucr.ts';
import { sortFiles } from './sort-files.ts';
import { chooseTables, imageLists } from './tables/choose.ts';
import { datasetFromTable, skippedTitles } from './tables/dataset.ts';
import { isImageList, listedImages } from './tables/image-list.ts';
import { datasetFromLibsvm } from './tables/libsvm.ts';
import { openText } from './tables/open.ts';
import { readLabelFile, withLabelFile } from './label-file.ts';

/** One reading of a data set. */
export interface Reading {
  /** What to call the whole in messages. */
  name: string;
  options: DatasetOptions;
  platform: Platform;
  /** The files in the folder of the option `masks`. */
  masks?: DataFile[];
  /** The file that the option `labels` names, or one found beside the samples. */
  labelFile?: DataFile;
  /** Finds a file that a list names, by a path that is absolute or starts at the list's folder. */
  find(path: string): DataFile | undefined;
}

async function readImages(
  parts: [ImageEntry[], ImageEntry[]?],
  reading: Reading,
): Promise<Dataset> {
  const { name, options, platform } = reading;
  const masks =
    reading.masks &&
    (await sortFiles(reading.masks)).images.map((file) => ({ file, path: file.path }));
  const [training, test] = parts.map((part) =>
    part && masks ? withMasks(part, masks, name) : part,
  );
  const dataset = await datasetFromImages(training as ImageEntry[], options, name, platform);
  if (test)
    dataset.test = await datasetFromImages(test, optionsForTest(options, dataset), name, platform);
  dataset.skipped = dataset.skipped.concat(dataset.test?.skipped ?? []);
  return dataset;
}

async function readImageFiles(
  files: DataFile[],
  skipped: SkippedFile[],
  reading: Reading,
): Promise<Dataset> {
  const { name, options } = reading;
  checkOptionsApply('images', options, name);
  if (options.labels !== undefined && options.labels !== 'none' && !options.like)
    throw unclear(
      name,
      'labels come from folders or file names',
      'Use --name-pattern, or give a list of paths and labels as the data',
    );
  return readImages(layOut(files, options, skipped, name), reading);
}

async function readArrayFiles(files: OpenFile[], reading: Reading): Promise<Dataset> {
  const { name, platform, labelFile } = reading;
  let { options } = reading;
  checkOptionsApply('arrays', options, name);
  const variables: Variables = new Map();
  for (const file of files) {
    const own = joinScipySparse(await readVariables(file, platform), file.name, platform);
    const folder = folderOf(file.path);
    const prefix =
      file.format === 'npy' || file.format === 'idx' ? folder : `${folder}${stemOf(file.path)}.`;
    for (const [key, variable] of own)
      variables.set(files.length > 1 ? prefix + key : key, variable);
  }
  if (labelFile) {
    variables.set(nameOf(labelFile), await readLabelFile(labelFile, platform));
    options = { ...options, labels: nameOf(labelFile) };
  }
  return datasetFromVariables(variables, options, name, platform);
}

async function readText(file: OpenFile, reading: Reading): Promise<Dataset> {
  const { platform, labelFile } = reading;
  const { name } = file;
  const options = labelFile ? { ...reading.options, labels: 'none' } : reading.options;
  const isTs = isTsFile(file);
  const table = isTs ? undefined : openText(file, options);
  let dataset: Dataset;
  if (isTs) {
    dataset = readTsFile(file, options, platform);
  } else if (!table) {
    checkOptionsApply('LIBSVM text', options, name);
    dataset = await datasetFromLibsvm(file.bytes, options, name, platform);
  } else if (isImageList(table)) {
    checkOptionsApply('a list of images', options, name);
    const folder = folderOf(file.path);
    const find = (path: string): DataFile | undefined =>
      reading.find(folder + path) ?? reading.find(`${folder}images/${path}`);
    const { parts, skipped } = listedImages(table, options, find);
    dataset = await readImages(parts, reading);
    dataset.skipped.unshift(...skippedTitles(table), ...skipped);
  } else {
    checkOptionsApply('a table', options, name);
    dataset = isUcrTable(table, file.path, options)
      ? {
          ...(await datasetFromTable(table, { ...options, labels: '1' }, platform)),
          seriesChannels: 1,
        }
      : await datasetFromTable(table, options, platform);
  }
  return labelFile ? withLabelFile(dataset, labelFile, platform) : dataset;
}

/** The data set in one file of any kind. */
export async function readFile(source: DataFile, reading: Reading): Promise<Dataset> {
  const file = await openFile(source, reading.platform);
  if (isImageFormat(file.format) || imageExtension.test(file.path))
    return readImageFiles([{ ...source, read: () => file.bytes }], [], reading);
  if (file.format === undefined) return readText(file, reading);
  if (file.format === 'zip') {
    const entries = zipEntries(file.bytes, file.name, reading.platform);
    if (entries.some(({ path }) => path === '[Content_Types].xml' || path === 'content.xml'))
      throw unreadable(file.name, 'it is an Office file. Save it as CSV');
    if (!entries.every(({ path }) => path.endsWith('.npy') && !path.includes('/')))
      return readFiles(entries, reading);
  }
  return readArrayFiles([file], reading);
}

async function readTables([training, test]: DataFile[], reading: Reading): Promise<Dataset> {
  const dataset = await readFile(training, reading);
  if (test)
    dataset.test = await readFile(test, {
      ...reading,
      options: optionsForTest(reading.options, dataset),
    });
  return dataset;
}

/** The data set in a folder or an archive: its images if it has any, else its arrays, else its tables. */
export async function readFiles(files: readonly DataFile[], outer: Reading): Promise<Dataset> {
  const { name, platform } = outer;
  let byPath: Map<string, DataFile> | undefined;
  const find = (path: string): DataFile | undefined =>
    (byPath ??= new Map(files.map((file) => [file.path, file]))).get(
      path.replace(/(^|\/)\.\//g, '$1'),
    );
  const reading = { ...outer, find };
  const { images, others, skipped } = await sortFiles(files);
  const arrays = others.filter(({ path }) => arrayExtension.test(path));
  const lists = await imageLists(images, others, outer.options, name, platform);
  const used =
    [lists, images, arrays].find((kind) => kind.length > 0) ?? chooseTables(others, name);
  if (used.length === 0) {
    const paths = others.map(({ path }) => path);
    const found = paths.length > 0 ? `, only ${listed(paths, 4)}` : '';
    throw unreadable(name, `it holds no images, arrays or tables${found}`);
  }
  const reason = used === images ? 'not an image' : 'not the data';
  for (const file of others)
    if (used === images || !used.includes(file))
      skipped.push({ name: nameOf(file), reason, unreadable: false });
  let dataset: Dataset;
  if (used === images) dataset = await readImageFiles(images, skipped, reading);
  else if (used !== arrays) dataset = await readTables(used, reading);
  else
    dataset = await readArrayFiles(
      await Promise.all(arrays.map((file) => openFile(file, platform))),
      reading,
    );
  if (used === lists) {
    const named = new Set(
      [dataset.names, dataset.test?.names, dataset.skipped.map((file) => file.name)].flat(),
    );
    for (const image of images.map(nameOf))
      if (!named.has(image))
        skipped.push({ name: image, reason: 'not in the list', unreadable: false });
  }
  dataset.skipped = skipped.concat(dataset.skipped);
  return dataset;
}
