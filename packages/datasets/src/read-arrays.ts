import type { Matrix } from '@sr/linalg';
import type { NdArray } from '@sr/linalg/npy';
import { openFile } from './archives/open.ts';
import { chooseSamples } from './arrays/choose.ts';
import { orientedRows } from './arrays/orient.ts';
import { readVariables } from './arrays/read.ts';
import { joinScipySparse } from './arrays/sparse.ts';
import { arranged } from './arrays/variables.ts';
import { checkOptions, checkOptionsApply, type DatasetOptions } from './options.ts';
import type { DataFile, Platform } from './platform.ts';
import { toSamples } from './rows.ts';
import { datasetFromTable } from './tables/dataset.ts';
import { datasetFromLibsvm } from './tables/libsvm.ts';
import { openText } from './tables/open.ts';

/** Everything in a file of named arrays. */
export interface ArrayFile {
  /** The arrays, row-major and dense. Members of MATLAB's structs and cells are named as `s.field` and `c{2}`. */
  arrays: Map<string, NdArray>;
  /** What stands under each other name, such as "complex numbers". */
  refused: Map<string, string>;
}

/** How to read a plain matrix. */
export type MatrixOptions = Pick<
  DatasetOptions,
  'samples' | 'samplesIn' | 'header' | 'decimal' | 'ignore'
>;

export async function readArraysOn(platform: Platform, file: DataFile): Promise<ArrayFile> {
  const result: ArrayFile = { arrays: new Map(), refused: new Map() };
  for (const [key, content] of await readVariables(await openFile(file, platform), platform)) {
    if (typeof content === 'string') result.refused.set(key, content);
    else result.arrays.set(key, arranged(content));
  }
  return result;
}

export async function readMatrixOn(
  platform: Platform,
  source: DataFile,
  options: MatrixOptions,
): Promise<Matrix> {
  checkOptions(options);
  const file = await openFile(source, platform);
  const { name } = file;
  if (file.format === undefined) {
    const table = openText(file, options);
    checkOptionsApply(table ? 'a table' : 'LIBSVM text', options, name);
    if (table) return (await datasetFromTable(table, options, platform, true)).samples;
    return (await datasetFromLibsvm(file.bytes, options, name, platform)).samples;
  }
  checkOptionsApply('arrays', options, name);
  const variables = joinScipySparse(await readVariables(file, platform), name, platform);
  const [key, samples] = chooseSamples(variables, options.samples, name);
  const rows = orientedRows({ key, samples }, options, name);
  return (await toSamples(rows, {}, name, platform)).samples;
}
