// Which of the text files in a folder hold its data.
import { InputError } from '@sr/linalg';
import { openFile } from '../archives/open.ts';
import { tableExtension } from '../formats.ts';
import { partOf } from '../names.ts';
import type { DatasetOptions } from '../options.ts';
import { type DataFile, folderOf, type Platform } from '../platform.ts';
import { listed, unclear } from '../refusals.ts';
import { isImageList } from './image-list.ts';
import { openText } from './open.ts';

/** One table, or a training table and a test table. */
export function chooseTables(files: DataFile[], name: string): DataFile[] {
  let tables = files.filter(
    ({ path }) => tableExtension.test(path) && !/(^|\/)(readme|licen[cs]e)[^/]*$/i.test(path),
  );
  // Time series archives ship each set in several formats. Other `.ts` files beside a table are source code.
  const tsFiles = files.filter(({ path }) => /\.ts(\.gz)?$/i.test(path));
  if (tables.length === 0 || tsFiles.some(({ path }) => /_TRAIN\.ts/.test(path))) tables = tsFiles;
  if (tables.length < 2) return tables;
  const [train, test] = ['train', 'test'].map((part) =>
    tables.filter(({ path }) => partOf(path) === part),
  );
  if (train.length === 1 && test.length === 1) return [train[0], test[0]];
  throw unclear(
    name,
    `the data could be ${listed(tables.map(({ path }) => path))}`,
    'Give one of them as the data',
  );
}

/** The lists that label a flat folder of images from within it. */
export async function imageLists(
  images: DataFile[],
  others: DataFile[],
  options: DatasetOptions,
  name: string,
  platform: Platform,
): Promise<DataFile[]> {
  const folders = new Set(others.length > 0 ? images.map(({ path }) => folderOf(path)) : []);
  if (folders.size !== 1 || options.labels === 'none' || options.namePattern) return [];
  const lists: DataFile[] = [];
  for (const file of others.filter(({ path }) => tableExtension.test(path))) {
    try {
      const table = openText(await openFile(file, platform), options);
      if (table && isImageList(table) && table.kinds.length > 1) lists.push(file);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return chooseTables(lists, name);
}
