import { auto, crc, decodeModel, evaluate, pca, pipeline } from '@sr/classifiers';
import {
  BackboneUnavailableError,
  createEmbedderSelector,
  embedImages,
  loadModel,
  trainImageClassifier,
} from '@sr/classifiers/pretrained';
import { loadDataset } from '@sr/datasets/node';
import { resize } from '@sr/dictionaries';
import { FormatError, Random } from '@sr/linalg';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { dataPath, hasData, mnistFolder } from '../../../testing/data.ts';
import { createPoolingModel, createTintedImage, disableWeights } from '../../../testing/photos.ts';

const weights = createPoolingModel();
const labels = ['red', 'green'].flatMap((label) => Array(5).fill(label));
const photos = labels.map((label, i) => createTintedImage(label === 'red' ? 0 : 1, i, 40 + 3 * i));
const queries = [createTintedImage(1, 50, 33, 90), createTintedImage(0, 51, 200, 64)];
const predictLabels = async (classifier, images) =>
  (await classifier.classify(images)).map(({ label }) => label);

beforeEach(disableWeights);

describe('the default choice of backbone', () => {
  /** The weights are disabled, so selecting the backbone shows as a fallback. */
  async function selectsBackbone(images, options = {}) {
    const onFallback = vi.fn();
    const loaders = images.map((image) => (typeof image === 'function' ? image : () => image));
    await createEmbedderSelector({ estimator: auto(), onFallback, ...options })(loaders);
    return onFallback.mock.calls.length > 0;
  }

  /** Returns the loaders of the training images in `path`, without reading the data set. */
  async function getLoaders(path, options = {}) {
    let images;
    const embedder = (loaders) => {
      images ??= loaders;
      throw new Error('stop reading');
    };
    await expect(loadDataset(path, { ...options, embedder })).rejects.toThrow('stop reading');
    return images;
  }

  const createGreyImages = (side, computePixel) =>
    Array.from({ length: 12 }, (_, seed) => {
      const random = new Random(seed);
      const data = new Float32Array(side * side).map((_, i) =>
        computePixel((i % side) / side, i / side / side, random),
      );
      return { width: side, height: side, channels: 1, data };
    });
  const computeNoise = (x, y, random) => 255 * random.uniform();

  it('takes colour images and large unaligned grey ones', async () => {
    expect(await selectsBackbone(photos)).toBe(true);
    expect(await selectsBackbone(photos, { estimator: pipeline(auto()) })).toBe(true);
    expect(await selectsBackbone(createGreyImages(129, computeNoise))).toBe(true);
  });

  it('leaves tiny, small grey, aligned grey and signed images', async () => {
    const computeBlobs = (x, y, random) =>
      100 + 80 * Math.sin(9 * x) * Math.sin(7 * y) + 40 * random.uniform();
    for (const images of [
      photos.map((image) => resize(image, [64, 31])),
      createGreyImages(128, computeNoise),
      createGreyImages(160, computeBlobs),
      createGreyImages(160, (x, y, random) => random.normal()),
      await getLoaders(`${mnistFolder}/t10k-images-idx3-ubyte`),
    ])
      expect(await selectsBackbone(images)).toBe(false);
  });

  it('leaves named methods, steps and pixel options', async () => {
    for (const options of [
      { estimator: crc() },
      { estimator: pipeline(pca({ dimensions: 2 }), auto()) },
      { pixelOption: 'shape' },
      { backbone: 'none' },
    ])
      expect(await selectsBackbone(photos, options)).toBe(false);
  });

  it.skipIf(!hasData).each([
    ['orl', false],
    ['coil20', false],
    ['photos/elpv-solar/train', true],
    ['photos/elpv-solar/test', true],
    ['photos/fruits-360', true],
    ['photos/trashnet/train/cardboard', true],
    ['mvtec/grid/train', true],
  ])('on %s is %s', async (path, expected) => {
    expect(await selectsBackbone(await getLoaders(dataPath(path)))).toBe(expected);
  });

  it.skipIf(!hasData)('leaves aligned colour images only if they are skin-toned', async () => {
    const faces = await getLoaders(dataPath('orl'));
    const tintFaces = (gains) =>
      faces.map((loadFace) => async () => {
        const face = await loadFace();
        const data = new Uint8Array(3 * face.data.length).map(
          (_, i) => gains[i % 3] * face.data[Math.floor(i / 3)],
        );
        return { ...face, channels: 3, data };
      });
    expect(await selectsBackbone(tintFaces([1, 0.8, 0.7]))).toBe(false);
    expect(await selectsBackbone(tintFaces([0.6, 1, 0.4]))).toBe(true);
  });

  it.skipIf(!hasData)('leaves Yale B faces at 168×192, despite their lighting', async () => {
    const faces = await getLoaders(dataPath('mat/YaleB_32x32.mat'), { shape: [32, 32] });
    const enlarged = faces.map((loadFace) => async () => resize(await loadFace(), [168, 192]));
    expect(await selectsBackbone(enlarged)).toBe(false);
  });
});

describe('trainImageClassifier', () => {
  it('trains, saves, loads, explains and updates with a backbone', async () => {
    const trained = await trainImageClassifier(photos, labels, { weights });
    expect(trained.model.backbone).toMatchObject({
      name: 'custom',
      embeddingLength: 12,
      thumbnail: { width: 48 },
    });
    const bytes = trained.encode();
    expect(() => decodeModel(bytes)).toThrow(/loadModel/);

    const loaded = await loadModel(bytes, { weights });
    expect(await predictLabels(loaded, queries)).toEqual(['green', 'red']);
    expect((await loaded.explain(queries[0])).label).toBe('green');
    const samples = [1, 2, 3, 4].map((seed) => () => createTintedImage(2, seed));
    const updated = await loaded.update({
      add: { samples, labels: Array(4).fill('blue') },
      remove: ['red'],
    });
    expect(updated.model.classes).toEqual(['green', 'blue']);
    expect(await predictLabels(updated, [createTintedImage(2, 9), queries[0]])).toEqual([
      'blue',
      'green',
    ]);
    await updated.dispose();
    await expect(loaded.classify(queries)).rejects.toThrow(/dispose/);
  });

  it('gives a named method the embedding alone, as embedImages does', async () => {
    const classifier = await trainImageClassifier(photos, labels, { weights, estimator: crc() });
    const embedded = await embedImages(photos, { weights });
    expect(embedded.samples.columns).toBe(12);
    expect(await classifier.toRows(photos)).toEqual(embedded.samples);
    expect(evaluate(crc(), { ...embedded, labels }).accuracy).toBe(1);
  });

  it('crops the thumbnail, and does not stretch it', async () => {
    const classifier = await trainImageClassifier(photos, labels, { weights });
    const data = new Uint8Array(120 * 40).map((_, i) =>
      Math.floor((i % 120) / 40) === 1 ? 200 : 0,
    );
    const rows = await classifier.toRows({ width: 120, height: 40, channels: 1, data });
    expect(new Set(rows.data.subarray(12).map(Math.round))).toEqual(new Set([200]));
  });

  it('loads at most one image ahead of the one that it converts', async () => {
    let loadedCount = 0;
    const loadedCounts = [];
    const loaders = photos.map((image) => async () => (loadedCount++, image));
    await embedImages(loaders, { weights, onProgress: () => loadedCounts.push(loadedCount) });
    expect(loadedCounts).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 10, 10]);
  });

  it('falls back to pixels only under auto', async () => {
    const onFallback = vi.fn();
    const trained = await trainImageClassifier(photos, labels, { onFallback });
    expect(onFallback).toHaveBeenCalledWith(expect.any(BackboneUnavailableError));
    expect(trained.model.shape).toEqual({ width: 55, height: 40, channels: 3 });
    expect(await predictLabels(await loadModel(trained.encode()), queries)).toEqual([
      'green',
      'red',
    ]);
    await expect(
      trainImageClassifier(photos, labels, { backbone: 'dinov2-small' }),
    ).rejects.toThrow(BackboneUnavailableError);
  });

  it.each([
    [/images\[1\] must be an image/, [photos[0], 'cat.jpg'], {}],
    [/must not be empty/, [], {}],
    [/shape operates on pixels/, photos, { weights, shape: { width: 8, height: 8, channels: 1 } }],
    [/do not apply to the backbone "none"/, photos, { weights, backbone: 'none' }],
    [/"backbone"/, photos, { backbon: 'none' }],
    [
      /no such photo/,
      photos.with(4, () => Promise.reject(new Error('no such photo'))),
      { weights },
    ],
  ])('rejects with %s', async (message, images, options) => {
    await expect(trainImageClassifier(images, labels, options)).rejects.toThrow(message);
  });
});

it('loadModel accepts only the backbone of training', async () => {
  const bytes = (
    await trainImageClassifier(photos, labels, { weights, estimator: crc() })
  ).encode();
  await expect(loadModel(bytes)).rejects.toThrow(/Pass the ONNX file/);
  await expect(loadModel(bytes, { weights: createPoolingModel(32) })).rejects.toThrow(FormatError);
  await expect(loadModel(bytes, { backbone: 'none' })).rejects.toThrow(/trained with custom/);
  const pixelBytes = (await trainImageClassifier(photos, labels, { estimator: crc() })).encode();
  await expect(loadModel(pixelBytes, { weights })).rejects.toThrow(/trained with none/);
});
