import { join } from 'node:path';
import { encodeNpz } from '@sr/datasets';
import { loadDataset, loadImage } from '@sr/datasets/node';
import { resize } from '@sr/dictionaries';
import { zipSync } from 'fflate';
import sharp from 'sharp';
import { describe, expect, it, vi } from 'vitest';
import { bytesOf, flat, folderWith } from './files.ts';

/** The row of an image is its width, its height and its first two values. */
const embedder = {
  rowLength: 4,
  computeRow: async ({ width, height, data }) => [width, height, data[0], data[1]],
};
const images = {
  'train/a/1.pgm': flat(10, 300, 2),
  'train/b/1.pgm': flat(20, 2, 5),
  'test/a/1.pgm': flat(30),
};
const createArrayFile = (arrays) => join(folderWith({ 'data.npz': encodeNpz(arrays) }), 'data.npz');

describe('the embedder option', () => {
  const zipEntries = Object.entries(images).map(([path, text]) => [path, bytesOf(text)]);
  const list =
    'file,label,split\ntrain/a/1.pgm,a,train\ntrain/b/1.pgm,b,train\ntest/a/1.pgm,a,test\n';

  it.each([
    ['a directory', images, ''],
    ['a zip archive', { 'all.zip': zipSync(Object.fromEntries(zipEntries)) }, 'all.zip'],
    ['a list', { ...images, 'list.csv': list }, 'list.csv'],
  ])('gets the images of %s at their own size, and is selected once', async (_, files, path) => {
    const selectEmbedder = vi.fn(async () => embedder);
    const data = await loadDataset(join(folderWith(files), path), { embedder: selectEmbedder });
    expect(data.samples.toArray()).toEqual([
      [300, 2, 10, 10],
      [2, 5, 20, 20],
    ]);
    expect(data.test.samples.toArray()).toEqual([[2, 2, 30, 30]]);
    expect([data.labels, data.shape, data.embedder]).toEqual([['a', 'b'], undefined, embedder]);
    expect(selectEmbedder).toHaveBeenCalledTimes(1);
  });

  it('leaves the pixels when the selector returns nothing', async () => {
    const directory = folderWith(images);
    let secondImage;
    const data = await loadDataset(directory, {
      embedder: async (loaders) => void (secondImage = await loaders[1]()),
    });
    expect(secondImage).toMatchObject({ width: 2, height: 5 });
    expect(data).toEqual(await loadDataset(directory));
  });

  it('gets masked images, and skips unreadable ones', async () => {
    const directory = folderWith({
      'images/a/0.pgm': 'corrupt',
      'images/a/1.pgm': flat(9),
      'masks/a/0.pgm': flat(255),
      'masks/a/1.pgm': 'P2 2 2 255 0 255 255 255',
    });
    const { samples, skipped } = await loadDataset(directory, { embedder, skipUnreadable: true });
    expect([samples.toArray(), skipped.length]).toEqual([[[2, 2, 0, 9]], 1]);
  });

  it('gets the images of an array upright and on the 0–255 scale, but no feature vectors', async () => {
    const data = Float32Array.of(0, 0.25, 1, 0, 0, 0, 0.5, 0, 0, 0, 0, 0);
    const y = { shape: [2], data: ['a', 'b'] };
    const readRows = async (shape, options = {}) =>
      loadDataset(createArrayFile({ X: { shape, data }, y }), { embedder, ...options });
    expect((await readRows([2, 2, 3])).samples.toArray()).toEqual([
      [3, 2, 0, 63.75],
      [3, 2, 127.5, 0],
    ]);
    const columnMajor = await readRows([2, 6], { shape: [3, 2], order: 'columns' });
    expect([...columnMajor.samples.row(0)]).toEqual([3, 2, 0, 255]);
    const vectors = await readRows([2, 6]);
    expect([vectors.embedder, vectors.samples.columns]).toEqual([undefined, 6]);
  });

  it('gets a large JPEG reduced to minSide, upright and undistorted', async () => {
    const [width, height] = [1200, 800];
    const pixels = new Uint8Array(width * height).map(
      (_, i) => 128 + 100 * Math.sin((i % width) / 90) * Math.cos(i / width / 70),
    );
    const jpeg = await sharp(pixels, { raw: { width, height, channels: 1 } })
      .withMetadata({ orientation: 6 })
      .jpeg()
      .toBuffer();
    const directory = folderWith({ '1.jpg': jpeg });
    const decoded = [];
    for (const minSide of [undefined, 100]) {
      const computeRow = (image) => [decoded.push(image)];
      await loadDataset(directory, { embedder: { rowLength: 1, minSide, computeRow } });
    }
    expect(decoded.map((image) => [image.width, image.height])).toEqual([
      [800, 1200],
      [100, 150],
    ]);
    expect(await loadImage(join(directory, '1.jpg'), { minSide: 100 })).toEqual(decoded[1]);
    const [full, reduced] = decoded.map((image) => resize(image, [40, 60]).data);
    expect(Math.max(...full.map((value, i) => Math.abs(value - reduced[i])))).toBeLessThan(3);
  });

  it('rejects a row of the wrong length, and a resize', async () => {
    const directory = folderWith(images);
    await expect(
      loadDataset(directory, { embedder: { ...embedder, rowLength: 5 }, skipUnreadable: true }),
    ).rejects.toThrow(/return 5 values \(rowLength\), got 4/);
    await expect(loadDataset(directory, { embedder, size: [2, 2] })).rejects.toThrow(
      /cannot be used with embedder/,
    );
  });
});

it('reads sample names only beside an array named embeddings', async () => {
  const rows = { shape: [2, 3], data: new Float32Array(6) };
  const names = { shape: [2], data: ['1.jpg', '2.jpg'] };
  expect((await loadDataset(createArrayFile({ embeddings: rows, names }))).names).toEqual(
    names.data,
  );
  expect((await loadDataset(createArrayFile({ X: rows, names }))).names).toBeUndefined();
});
