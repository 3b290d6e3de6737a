import { sampleEvenly, selectWorkingSize, workingSizeSampleCount } from '@sr/dictionaries/runtime';
import { InputError } from '@sr/linalg';
import { type DataFile, nameOf, type Platform } from '../platform.ts';
import { measureImage } from './decode.ts';

/** Returns the working size of `files`, from an evenly spaced sample or else the first readable one. */
export async function measureWorkingSize(
  files: DataFile[],
  platform: Platform,
): Promise<[number, number]> {
  const sample = sampleEvenly(files, workingSizeSampleCount);
  const sizes: [number, number][] = [];
  for (let i = 0; i < files.length && (i < sample.length || sizes.length === 0); i++) {
    const file = sample[i] ?? files[i];
    try {
      sizes.push(await measureImage(platform, await file.read(), nameOf(file)));
    } catch (error) {
      // The pass that decodes every image reports it.
      if (!(error instanceof InputError)) throw error;
    }
  }
  return selectWorkingSize(sizes);
}
