import { Matrix, Random } from '@sr/linalg';
import { describe, expect, it } from 'vitest';
import { auto, crc, decodeModel, encodeModel, findDuplicates, trials } from '../src/index.ts';
import { drawRows, glyph, grey, normals } from './auto-examples.ts';

const shape = grey(32);
const { samples, labels } = drawRows([8, 8, 8], 1, (label, random) =>
  glyph(label, random, shape, 6, 40),
);
const random = new Random(2);
/** Adds noise and rounds, as a lossy codec does. */
const reencode = (images) =>
  Matrix.from(images.rows, images.columns, (i, j) =>
    Math.round(images.get(i, j) + 0.5 * random.normal()),
  );
const doubled = {
  samples: Matrix.stack([samples, reencode(samples)]),
  labels: [...labels, ...labels],
  shape,
};

describe('duplicates', () => {
  it('are re-encoded images and equal rows, but not similar images or repeated categories', () => {
    expect(findDuplicates(doubled)).toEqual(labels.map((_, i) => [i, i + 24]));
    expect(
      findDuplicates({
        samples: [
          [0.5, 1],
          [0.5, 1.001],
          [0.5, 1],
        ],
      }),
    ).toEqual([[0, 2]]);
    expect(
      findDuplicates({
        samples: [
          [0, 1],
          [1, 1],
          [0, 1],
        ],
      }),
    ).toEqual([]);
  });

  it.each([
    { folds: 4 },
    { folds: 4, split: 'blocks' },
    { folds: 4, split: 'groups' },
    { perClass: 3 },
  ] as const)('stay on one side under %o', (protocol) => {
    const splits = trials({ ...doubled, groups: doubled.labels.map((_, i) => i) }, protocol);
    expect(splits.length).toBeGreaterThan(0);
    for (const { train, test } of splits) {
      const trained = new Set(train.map((i) => i % 24));
      expect(test.filter((i) => trained.has(i % 24))).toHaveLength(0);
    }
  });

  it.each([
    ['auto', auto],
    ['crc', crc],
  ])('do not inflate the held-out accuracy of %s on random labels', (_, method) => {
    const noise = drawRows([25, 25], 3, (_, generator) => normals(30, generator));
    const model = method().fit(Matrix.stack([noise.samples, noise.samples]), [
      ...noise.labels,
      ...noise.labels,
    ]);
    expect(model.calibrate().describe().heldOutAccuracy).toBeLessThan(0.7);
  });

  it('are recognised and skipped by a model that was saved without its images', () => {
    const model = decodeModel(
      encodeModel(auto().fit(samples.rowRange(0, 22), labels.slice(0, 22), { shape })),
    );
    const added = Matrix.stack([reencode(samples.rowRange(20, 24)), samples.rowRange(23, 24)]);
    expect([...model.findTrainingSamples(added)]).toEqual([20, 21, -1, -1, -1]);
    expect(
      model.update({ add: { samples: added, labels: [0, 2, 2, 2, 2] } }).describe().samples,
    ).toBe(24);
  });
});
