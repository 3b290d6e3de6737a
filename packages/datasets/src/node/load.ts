import { basename, dirname, isAbsolute, join } from 'node:path';
import type { Image } from '@sr/dictionaries';
import { InputError, type Matrix } from '@sr/linalg';
import { checkInteger } from '@sr/linalg/runtime';
import type { Dataset } from '../dataset.ts';
import type { Embedder } from '../embedder.ts';
import { decodeImageOn } from '../images/decode.ts';
import { checkOptions, type DatasetOptions } from '../options.ts';
import type { DataFile } from '../platform.ts';
import { type ArrayFile, type MatrixOptions, readArraysOn, readMatrixOn } from '../read-arrays.ts';
import { readFile, readFiles } from '../read-dataset.ts';
import { diskFile, find, listFolder } from './list-folder.ts';
import { nodePlatform } from './platform.ts';
import { readBytes } from './read-file.ts';

const fileAt = (path: string): DataFile => diskFile(path, basename(path));

/** How the name of a file of samples turns into that of its labels. */
const labelNames: [RegExp, string][] = [
  [/images([-.])idx\d/, 'labels$1idx1'],
  [/(?<![a-z])(images|features|samples|data)(?![a-z])/i, 'labels'],
  [/(?<![a-z])x(?![a-z])/i, 'y'],
  [/(?<![a-z])x(?![a-z])/i, 'Y'],
];

/** The file that the option names, or else the one beside an IDX or npy file that is named as its labels. */
function labelFileOf(path: string, labels: string | undefined): DataFile | undefined {
  if (labels !== undefined)
    return /[./\\]|idx/.test(labels) && find(labels)?.isFile() ? fileAt(labels) : undefined;
  const name = basename(path).replace(/\.gz$/, '');
  if (!/(\.npy|\.idx|idx\d[-.]\w+)$/.test(name)) return undefined;
  const beside = labelNames
    .filter(([pattern]) => pattern.test(name))
    .map(([pattern, replacement]) => join(dirname(path), name.replace(pattern, replacement)))
    .flatMap((candidate) => [candidate, `${candidate}.gz`])
    .find((candidate) => find(candidate)?.isFile());
  return beside === undefined ? undefined : fileAt(beside);
}

/**
 * Reads a data set from a folder or a file: images in class folders or a zip archive, npz, npy, MAT,
 * IDX, CSV and the like, LIBSVM text, or a list of image paths. The manual's page on file formats
 * has the rules by which samples, labels and a test part are found.
 *
 * @example
 * ```ts
 * import { encodeNpz } from '@sr/datasets';
 * import { loadDataset, writeAtomically } from '@sr/datasets/node';
 * import { Matrix } from '@sr/linalg';
 *
 * writeAtomically('pets.npz', encodeNpz({ X: new Matrix(2, 5), y: { shape: [2], data: ['cat', 'dog'] } }));
 * const { samples, labels } = await loadDataset('pets.npz');
 * ```
 */
export async function loadDataset(path: string, options: DatasetOptions = {}): Promise<Dataset> {
  checkOptions(options);
  const isFolder = find(path)?.isDirectory();
  const reading = {
    name: path,
    options,
    platform: nodePlatform,
    masks: options.masks ? listFolder(options.masks) : undefined,
    labelFile: labelFileOf(path, options.labels),
    find(listed: string): DataFile | undefined {
      const location = isAbsolute(listed) ? listed : join(dirname(path), listed);
      return find(location)?.isFile() ? diskFile(location, listed) : undefined;
    },
  };
  return isFolder ? readFiles(listFolder(path), reading) : readFile(fileAt(path), reading);
}

/**
 * {@link loadDataset} for labelled images, such as a folder with one subfolder for each class. It
 * throws unless it finds those, so its result is sure to have labels and a shape.
 */
export async function loadImageFolder(
  path: string,
  options: Omit<DatasetOptions, 'embedder'> = {},
): Promise<Dataset & Required<Pick<Dataset, 'labels' | 'shape' | 'names'>>> {
  const dataset = await loadDataset(path, options);
  const { labels, shape, names } = dataset;
  if (!shape || !names)
    throw new InputError(`Expected image files in ${path}, got arrays or a table.`);
  if (labels) return { ...dataset, labels, shape, names };
  throw new InputError(
    `Expected a subfolder for each class in ${path}. Or take labels from the file names with --name-pattern.`,
  );
}

/**
 * Reads an image: upright, laid on white if it has transparency, and on the 0–255 scale. It has its
 * full size, unless `minSide` lets a large JPEG be decoded at a reduced one, which is faster.
 */
export async function loadImage(
  path: string,
  { minSide }: Pick<Embedder, 'minSide'> = {},
): Promise<Image> {
  if (minSide !== undefined) checkInteger('minSide', minSide, { atLeast: 1 });
  return decodeImageOn(nodePlatform, readBytes(path), path, minSide);
}

/**
 * Reads the one matrix of finite numbers in an npy, npz, IDX, MAT or text file. A list is one row,
 * a stack of images has one in each row, and a sparse matrix becomes dense.
 */
export function loadMatrix(path: string, options: MatrixOptions = {}): Promise<Matrix> {
  return readMatrixOn(nodePlatform, fileAt(path), options);
}

/** Reads every array in an npz, npy, IDX or MAT file, gzipped or not. `encodeNpz` writes such a file. */
export function loadArrays(path: string): Promise<ArrayFile> {
  return readArraysOn(nodePlatform, fileAt(path));
}
