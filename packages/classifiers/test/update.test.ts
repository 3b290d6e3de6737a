import { Matrix } from '@sr/linalg';
import { describe, expect, it } from 'vitest';
import { expectClose } from '../../../testing/close.ts';
import { crc, decodeModel, encodeModel, pca, pipeline } from '../src/index.ts';
import { clouds } from './stages.ts';

const old = clouds({ count: 30 });
const added = {
  samples: clouds({ count: 8, classes: 4, seed: 1 }).samples,
  labels: [...'abcdabcd'],
};
const queries = clouds({ classes: 4, seed: 2 }).samples;
const names = old.labels.map((label, i) => `${label}-${i}.png`);
const model = pipeline(pca({ dimensions: 4 }), crc()).fit(old.samples, old.labels, { names });

describe('an update', () => {
  it('equals a refit with the chosen settings and the fitted steps', () => {
    const updated = decodeModel(encodeModel(model)).update({ add: added, remove: ['a'] });
    const kept = old.labels.flatMap((label, i) => (label === 'a' ? [] : [i]));
    const samples = Matrix.stack([old.samples.selectRows(kept), added.samples]);
    const labels = [...kept.map((i) => old.labels[i]), ...added.labels];
    const refit = crc({ lambda: model.describe().method.chosen.lambda }).fit(
      model.transform(samples),
      labels,
    );
    expect(updated.classes).toEqual([...'bcad']);
    expectClose(updated.scores(queries), refit.scores(model.transform(queries)));
    expect(updated.probabilities(queries).columns).toBe(4);
  });

  it('erases the samples and names of a removed class from the file', () => {
    const holds = (fitted, part) =>
      Buffer.from(encodeModel(fitted, { keepSamples: true })).includes(part);
    const row = old.samples.row(0);
    for (const trace of ['a-0.png', Buffer.from(row.buffer, row.byteOffset, 16)]) {
      expect(holds(model, trace)).toBe(true);
      expect(holds(model.update({ remove: ['a'] }), trace)).toBe(false);
    }
  });

  it('keeps old groups together, and apart from new ones', () => {
    const grouped = crc().fit(old.samples.rowRange(0, 4), [...'abab'], { groups: [...'xxyy'] });
    const add = { samples: added.samples.rowRange(0, 2), labels: [...'ab'], groups: [...'xx'] };
    expect([...grouped.update({ add }).parts.groups]).toEqual([0, 0, 1, 1, 2, 2]);
  });

  it.each([
    [{ remove: ['z'] }, /no class "z"/],
    [{ remove: ['a', 'b'] }, /two classes/],
    [{ remove: 'a' }, /an array/],
    [{ add: { samples: [[1, 2]], labels: ['a'] } }, /Expected 5 values/],
    [{ add: { ...added, labels: ['a'] } }, /Expected 8 labels/],
  ])('that fails leaves the model as it was (%#)', (change, message) => {
    const before = encodeModel(model);
    expect(() => model.update(change)).toThrow(message);
    expect(encodeModel(model)).toEqual(before);
  });
});
