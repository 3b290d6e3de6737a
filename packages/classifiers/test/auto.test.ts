import { occlude } from '@sr/dictionaries';
import { dot, Matrix, Random } from '@sr/linalg';
import { describe, expect, it } from 'vitest';
import { expectClose } from '../../../testing/close.ts';
import { detectImageLayout } from '../src/methods/auto/detect-layout.ts';
import {
  accuracy,
  auto,
  decodeModel,
  encodeModel,
  kernelRidge,
  meanAndSpread,
  morlet,
  nn,
  pipeline,
  rocArea,
} from '../src/index.ts';
import { drawRows, glyph, grey, normals } from './auto-examples.ts';
import { nearestMean } from './stages.ts';

/** Fits on `counts`, and tests on 30 new rows of each class. */
function attempt(counts, row, options = {}, estimator = auto()) {
  const train = drawRows(counts, 1, row);
  const test = drawRows(
    counts.map(() => 30),
    2,
    row,
  );
  const model = estimator.fit(train.samples, train.labels, options);
  const { method, expectedAccuracy } = model.describe();
  return {
    model,
    train,
    test,
    chosen: method.chosen,
    expectedAccuracy,
    right: accuracy(test.labels, model.predict(test.samples)),
  };
}

describe('detectImageLayout', () => {
  const glyphs = drawRows([6, 6, 6, 6], 1, (label, random) =>
    glyph(label, random, grey(18, 14), 3),
  ).samples;
  const tinted = (place) =>
    Matrix.from(24, 756, (i, j) => {
      const [pixel, channel] = place(j);
      return glyphs.get(i, pixel) * (1 + 0.5 * Math.sin(i * (channel + 1)));
    });

  it('finds the size of grey, interleaved and planar images', () => {
    expect(detectImageLayout(glyphs)).toEqual(grey(18, 14));
    expect(detectImageLayout(tinted((j) => [Math.floor(j / 3), j % 3]))).toEqual({
      width: 18,
      height: 14,
      channels: 3,
    });
    expect(detectImageLayout(tinted((j) => [j % 252, Math.floor(j / 252)]))).toEqual({
      width: 18,
      height: 14,
      channels: 3,
      planar: true,
    });
  });

  it('sees none in shuffled pixels, noise, smooth curves, or columns that share a factor', () => {
    const rows = (row) => drawRows([40], 1, (_, random) => row(random)).samples;
    expect(detectImageLayout(glyphs.selectColumns(new Random().sample(252)))).toBeUndefined();
    expect(detectImageLayout(rows((random) => normals(256, random)))).toBeUndefined();
    expect(
      detectImageLayout(
        rows((random) =>
          normals(256, random).map((_, j, steps) =>
            steps.subarray(0, j + 1).reduce((a, b) => a + b),
          ),
        ),
      ),
    ).toBeUndefined();
    expect(
      detectImageLayout(
        rows((random) => normals(256, random).map((value, _, all) => value + 3 * all[0])),
      ),
    ).toBeUndefined();
  });
});

describe('auto on images', () => {
  it('notices them in flat rows, and then does as it would with their shape', () => {
    const noticed = attempt([4, 4, 4, 4], glyph);
    expect(noticed.chosen.input).toBe('16x16 grey images');
    expect(noticed.right).toBeGreaterThan(0.98);
    expectClose(
      noticed.model.scores(noticed.test.samples),
      attempt([4, 4, 4, 4], glyph, { shape: grey(16) }).model.scores(noticed.test.samples),
      0,
    );
  });

  it('learns shapes that nobody aligned, where pixels fail', () => {
    const tossed = (label, random) => glyph(label, random, grey(32), 7, 180);
    expect(attempt([5, 5, 5, 5], tossed, { shape: grey(32) }, nn()).right).toBeLessThan(0.6);
    expect(attempt([5, 5, 5, 5], tossed, { shape: grey(32) }).right).toBeGreaterThan(0.95);
  });

  it('uses colour where the classes differ in nothing else', () => {
    const tints = [
      [1, 0.2, 0.2],
      [0.2, 0.6, 0.2],
    ];
    const row = (label, random) =>
      [...glyph(random.integer(4), random)].flatMap((value) =>
        tints[label].map((share) => share * value),
      );
    expect(attempt([5, 5], row, { shape: { ...grey(16), channels: 3 } }).right).toBe(1);
  });

  it('works from one example of each class, and then promises nothing', () => {
    const { right, expectedAccuracy } = attempt([1, 1, 1, 1], glyph, { shape: grey(16) });
    expect(right).toBeGreaterThan(0.95);
    expect(expectedAccuracy).toBeUndefined();
  });

  it('bears occlusion that training did not show better than filters alone', () => {
    const { model, test } = attempt([15, 15, 15, 15], glyph, { shape: grey(16) });
    const unguarded = attempt(
      [15, 15, 15, 15],
      glyph,
      { shape: grey(16) },
      pipeline(morlet(), kernelRidge()) as never,
    ).model;
    const covered = Matrix.stack(
      (['black', 'white'] as const).map((fill) =>
        occlude(test.samples, grey(16), { size: 6, fill }),
      ),
    );
    const [errors, usualErrors] = [model, unguarded].map(
      (fitted) => 1 - accuracy([...test.labels, ...test.labels], fitted.predict(covered)),
    );
    expect(errors).toBeLessThan(usualErrors);
  });

  it('finds an unknown class unfamiliar, and explains a known one by samples whose weights add up to its score', () => {
    const { model, train } = attempt([8, 8, 8], glyph, { shape: grey(16) });
    const queries = drawRows([10, 10, 10, 20], 3, glyph).samples;
    const familiarity = model.classify(queries).map((answer) => answer.familiarity);
    expect(rocArea(familiarity.slice(0, 30), familiarity.slice(30))).toBeGreaterThan(0.97);
    const { coefficients, scores, contributors } = model.explain(queries.row(12));
    expect(contributors[0].label).toBe(1);
    expectClose(
      scores,
      [0, 1, 2].map((c) =>
        dot(
          coefficients!,
          Float64Array.from(train.labels, (label) => Number(label === c)),
        ),
      ),
      1e-3,
    );
  });

  it('keeps nothing of a removed class, and the same scores through a file', () => {
    const { model, train, test } = attempt([5, 5, 5], glyph, { shape: grey(16) });
    const added = drawRows([0, 0, 0, 5], 4, glyph);
    const back = model.update({ add: added }).update({ remove: [3] });
    expectClose(back.scores(test.samples), model.scores(test.samples), 0);
    expectClose(
      decodeModel(encodeModel(model)).scores(train.samples),
      model.scores(train.samples),
      0,
    );
  });
});

describe('auto on more images than the ensemble takes', () => {
  it('merges its members when an update passes the limit, and can be saved and updated again', () => {
    const { model } = attempt([480, 480, 480], glyph, { shape: grey(16) });
    const reload = (fitted) => decodeModel(encodeModel(fitted));
    const grown = reload(reload(model).update({ add: drawRows([0, 0, 0, 200], 3, glyph) }));
    expect(grown.describe().method.chosen.features).toMatch(/^\w+ \(100%\)$/);
    const changed = reload(grown.update({ remove: [0], add: drawRows([30], 4, glyph) }));
    const test = drawRows([20, 20, 20, 20], 5, glyph);
    for (const fitted of [grown, changed])
      expect(fitted.predict(test.samples)).toEqual(test.labels);
  });
});

describe('auto on plain rows', () => {
  const cloud = (label, random) =>
    normals(6, random).map((value, j) => value + (j === label ? 3 : 0));

  it('does not mind the units of the columns', () => {
    const units = [1e-9, 1e6, 1, 1e12, 1e-3, 1e3];
    expect(
      attempt([15, 15, 15], (label, random) =>
        cloud(label, random).map((value, j) => (value + 1e3) * units[j]),
      ).right,
    ).toBeGreaterThan(0.92);
  });

  it('finds two columns that matter only together among twelve of noise', () => {
    const row = (label, random) => {
      const side = random.integer(2);
      return normals(14, random).map((value, j) =>
        j > 1 ? value : 0.4 * value + 2 * (j === 0 ? side : side ^ label),
      );
    };
    expect(attempt([60, 60], row, {}, kernelRidge()).right).toBeLessThan(0.95);
    expect(attempt([60, 60], row).right).toBeGreaterThan(0.95);
  });

  it('tells subspaces apart', () => {
    const bases = [0, 1, 2].map((seed) => new Random(seed, 9).normalMatrix(30, 3));
    const row = (label, random) => {
      const code = normals(3, random);
      return normals(30, random).map((noise, j) => 0.4 * noise + dot(bases[label].row(j), code));
    };
    expect(attempt([8, 8, 8], row).right).toBeGreaterThan(0.95);
  });

  it('does not give up small classes', () => {
    const { model, test } = attempt([150, 6, 4], cloud);
    expect(accuracy(test.labels.slice(30), model.predict(test.samples).slice(30))).toBeGreaterThan(
      0.8,
    );
  });

  it.each([
    [4, 64, { shape: grey(8) }],
    [25, 5, {}],
    [25, 200, {}],
  ])(
    'expects no more than chance of random labels, with %i samples a class on %i columns',
    (count, columns, options) => {
      const expected = Array.from({ length: count < 10 ? 40 : 12 }, (_, seed) => {
        const { samples, labels } = drawRows([count, count], seed, (_, random) =>
          normals(columns, random),
        );
        return auto().fit(samples, labels, options).describe().expectedAccuracy!;
      });
      expect(meanAndSpread(expected).mean).toBeLessThan(0.56);
      expect(meanAndSpread(expected).mean).toBeGreaterThan(0.25);
    },
  );

  it('is not flattered by near copies that share a group', () => {
    const { samples, labels } = drawRows([20, 20], 1, (_, random) => normals(8, random));
    const twice = Matrix.from(80, 8, (i, j) => samples.get(i >> 1, j) + 0.01 * (i & 1));
    const groups = Array.from({ length: 80 }, (_, i) => i >> 1);
    const expected = (options) =>
      auto()
        .fit(
          twice,
          groups.map((i) => labels[i]),
          options,
        )
        .describe().expectedAccuracy;
    expect(expected({})).toBeGreaterThan(0.9);
    expect(expected({ groups })).toBeLessThan(0.7);
  });

  it('takes more samples than an exact fit can, and knows its accuracy', () => {
    const rings = (label, random) => {
      const [angle, radius] = [2 * Math.PI * random.uniform(), 1 + label + 0.3 * random.normal()];
      return [radius * Math.cos(angle), radius * Math.sin(angle)];
    };
    const { expectedAccuracy, model } = attempt([1500, 1500, 1500], rings);
    const test = drawRows([500, 500, 500], 5, rings);
    // No rule can do better than 1 − (4/3)·Φ(−5/3) = 0.936.
    expect(accuracy(test.labels, model.predict(test.samples))).toBeGreaterThan(0.92);
    expect(Math.abs(expectedAccuracy! - 0.936)).toBeLessThan(0.035);
  });
});

describe('auto on many classes', () => {
  it('matches the nearest class mean, which is optimal for spherical Gaussian classes', () => {
    const means = new Random(3).normalMatrix(900, 24);
    const row = (label, random) =>
      normals(24, random).map((value, j) => 0.7 * value + means.get(label, j));
    const [train, test] = [5, 1].map((count, seed) => drawRows(Array(900).fill(count), seed, row));
    const [actual, optimal] = [auto(), nearestMean()].map((method) =>
      accuracy(test.labels, method.fit(train.samples, train.labels).predict(test.samples)),
    );
    expect(optimal).toBeLessThan(0.99);
    expect(actual).toBeGreaterThan(optimal - 0.015);
  });
});

describe('auto on time series', () => {
  /** A burst at a random offset in noise. Its frequency gives the class. */
  const drawBurst = (label, random) => {
    const centre = 20 + 88 * random.uniform();
    return normals(128, random).map(
      (noise, t) =>
        0.1 * noise +
        Math.exp(-(((t - centre) / 8) ** 2)) * Math.sin((0.5 + 0.4 * label) * (t - centre)),
    );
  };

  it('detects them in flat rows, and recognises a pattern at any offset', () => {
    const { chosen, right } = attempt([6, 6], drawBurst);
    expect(chosen.input).toBe('time series of 1 channel');
    expect(right).toBeGreaterThan(0.95);
    expect(attempt([6, 6], drawBurst, {}, kernelRidge()).right).toBeLessThan(0.9);
  });

  it.each([
    ['given their count', { seriesChannels: 2 }, false],
    ['in a channels × time array', { shape: grey(128, 2) }, false],
    ['in a time × channels array', { shape: grey(2, 128) }, true],
  ])('reads several channels %s', (_, options, interleaved) => {
    const row = (label, random) => {
      const channels = [normals(128, random).map((value) => 100 * value), drawBurst(label, random)];
      return interleaved
        ? [...channels[0]].flatMap((value, t) => [value, channels[1][t]])
        : channels.flatMap((channel) => [...channel]);
    };
    const { chosen, right } = attempt([10, 10], row, options);
    expect(chosen.input).toBe('time series of 2 channels');
    expect(right).toBeGreaterThan(0.9);
  });
});

describe('the named kernel methods and image steps', () => {
  it('choose the same kernel at any scale of the data, and keep what is given', () => {
    const { samples, labels } = drawRows([6, 6, 6, 6], 1, glyph);
    const chosen = (factor, options = {}) =>
      kernelRidge(options)
        .fit(
          new Matrix(
            24,
            256,
            samples.data.map((value) => value * factor),
          ),
          labels,
        )
        .describe().method.chosen;
    expect(chosen(1 / 255).gamma).toBeCloseTo((chosen(1).gamma as number) * 255 ** 2, 9);
    expect(chosen(1, { gamma: 1e-6, lambda: 0.3 })).toEqual({ gamma: 1e-6, lambda: 0.3 });
  });

  it('ask for the shape of the rows', () => {
    expect(() => attempt([2, 2], glyph, {}, pipeline(morlet(), nn()) as never)).toThrow(
      'needs images',
    );
  });
});
