import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encodeImage, loadDataset } from '@sr/datasets/node';
import { mnistFolder } from './data.ts';

/** Saves MNIST test images as PNG files, in a folder for each of the names given to some digits. */
export async function saveDigits(
  folder: string,
  names: Record<number, string>,
  perClass: number,
  skip = 0,
): Promise<string[]> {
  const { samples, labels, shape } = await loadDataset(join(mnistFolder, 't10k-images-idx3-ubyte'));
  const files = [];
  for (const [digit, name] of Object.entries(names)) {
    mkdirSync(join(folder, name), { recursive: true });
    for (const i of [...labels.keys()]
      .filter((i) => labels[i] === Number(digit))
      .slice(skip, skip + perClass)) {
      files.push(join(folder, name, `${i}.png`));
      writeFileSync(
        files.at(-1),
        await encodeImage({ ...shape, data: samples.row(i) }, files.at(-1)),
      );
    }
  }
  return files;
}
