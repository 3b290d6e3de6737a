import { dot, norm } from '@sr/linalg';
import { decodeNpy } from '@sr/linalg/npy';
import { unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { expectClose } from '../../../testing/close.ts';
import { auto, crc, decodeModel, encodeModel } from '../src/index.ts';
import { makeNamesRelative } from '../src/model-file/relative-names.ts';
import { drawRows, glyph, grey } from './auto-examples.ts';

const shape = grey(16);
const { samples, labels } = drawRows([5, 5, 5], 1, glyph);
const names = labels.map((label, i) => `/home/ada/patients/${label}/scan-${i}.png`);
const model = auto().fit(samples, labels, { shape, names });

function centre(values) {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  return values.map((value) => value - mean);
}

/** The highest correlation of the first training image with any run of values in a file's arrays. */
function findBestImageMatch(bytes) {
  const image = centre(samples.row(0));
  let best = 0;
  for (const [name, entry] of Object.entries(unzipSync(bytes))) {
    const values = name.endsWith('.npy') ? Float64Array.from(decodeNpy(entry).data) : [];
    for (let offset = 0; offset + 256 <= values.length; offset += 4) {
      const run = centre(values.slice(offset, offset + 256));
      best = Math.max(best, Math.abs(dot(run, image)) / (norm(run) * norm(image)) || 0);
    }
  }
  return best;
}

describe('a model file', () => {
  it('of auto holds no image and no name by default', () => {
    const bytes = encodeModel(model);
    expect(findBestImageMatch(bytes)).toBeLessThan(0.7);
    expect(Buffer.from(bytes).includes('scan-')).toBe(false);
    const loaded = decodeModel(bytes);
    expect(loaded.describe().holdsSamples).toBe(false);
    expect(loaded.explain(samples.row(0)).contributors[0]).toMatchObject({
      index: 0,
      name: undefined,
      sample: undefined,
    });
    expect(() => encodeModel(loaded, { keepSamples: true })).toThrow(/keepSamples/);
  });

  it('of auto updates without the images as it does with them', () => {
    const change = { add: drawRows([0, 2, 0, 5], 2, glyph), remove: [0] };
    const queries = drawRows([0, 3, 3, 3], 3, glyph);
    const updated = decodeModel(encodeModel(decodeModel(encodeModel(model)).update(change)));
    expect(updated.predict(queries.samples)).toEqual(queries.labels);
    expectClose(
      updated.probabilities(queries.samples),
      model.update(change).probabilities(queries.samples),
      1e-12,
    );
  });

  it('with keepSamples holds the images and relative names, also after an update', () => {
    const add = { ...drawRows([1], 2, glyph), names: ['/home/ada/inbox/new.png'] };
    const bytes = encodeModel(
      decodeModel(encodeModel(model, { keepSamples: true })).update({ add }),
    );
    expect(findBestImageMatch(bytes)).toBeGreaterThan(0.999);
    expect(Buffer.from(bytes).includes('home/ada')).toBe(false);
    expect(decodeModel(bytes).explain(samples.row(0)).contributors[0].name).toBe('0/scan-0.png');
  });

  it('of a named method, or of feature vectors, says that it holds the samples, and holds no name', () => {
    for (const fitted of [
      crc().fit(samples, labels, { names }),
      auto().fit(samples.selectColumns([7, 90, 200]), labels, { names }),
    ]) {
      expect(fitted.describe().holdsSamples).toBe(true);
      expect(Buffer.from(encodeModel(fitted)).includes('scan-')).toBe(false);
    }
  });
});

it.each([
  [
    ['C:\\data\\a\\1.png', 'C:\\data\\b\\1.png'],
    ['a/1.png', 'b/1.png'],
  ],
  [
    ['../../a/1.png', '../b/1.png', ''],
    ['a/1.png', 'b/1.png', ''],
  ],
  [
    ['/a/1.png', '/b/1.png'],
    ['a/1.png', 'b/1.png'],
  ],
])('makes %j relative', (paths, expected) => {
  expect(makeNamesRelative(paths)).toEqual(expected);
});
