import { Matrix, Random } from '@sr/linalg';
import { describe, expect, it } from 'vitest';
import { expectClose } from '../../../testing/close.ts';
import { computeAccuracyInterval } from '../src/confidence/held-out-summary.ts';
import { accuracy, auto, meanAndSpread } from '../src/index.ts';
import { computeResiduals } from '../src/methods/auto/residuals.ts';
import { createIdentityTerm } from '../src/methods/auto/scaling.ts';
import { fitStackingWeights } from '../src/methods/auto/stacking.ts';
import { drawRows, glyph, grey, normals } from './auto-examples.ts';

const shape = grey(16);
const computeMean = (values) => meanAndSpread(values.map(Number)).mean;
const listSeeds = (count) => Array.from({ length: count }, (_, seed) => seed);

describe('confidence', () => {
  it('stays near one half under random labels, and the model says it is no better than chance', () => {
    const drawAnyGlyph = (_, random) => glyph(random.integer(4), random);
    const outcomes = listSeeds(12).map((seed) => {
      const { samples, labels } = drawRows([5, 5], seed, drawAnyGlyph);
      const model = auto().fit(samples, labels, { shape });
      const answers = model.classify(drawRows([20], 100 + seed, drawAnyGlyph).samples);
      return {
        confidence: computeMean(answers.map(({ confidence }) => confidence)),
        ...model.describe(),
      };
    });
    expect(computeMean(outcomes.map(({ confidence }) => confidence))).toBeLessThan(0.65);
    expect(computeMean(outcomes.map(({ betterThanChance }) => betterThanChance))).toBeLessThan(0.2);
  });

  it('comes with an interval that covers the test accuracy', () => {
    const drawPoint = (label, random) =>
      normals(6, random).map((value, j) => value + (j === label ? 1.8 : 0));
    const test = drawRows([150, 150, 150], 99, drawPoint);
    const covered = listSeeds(20).map((seed) => {
      const { samples, labels } = drawRows([15, 15, 15], seed, drawPoint);
      const model = auto().fit(samples, labels);
      const [low, high] = model.describe().expectedAccuracyInterval!;
      const actual = accuracy(test.labels, model.predict(test.samples));
      expect(high - low).toBeLessThan(0.3);
      return low <= actual && actual <= high;
    });
    expect(computeMean(covered)).toBeGreaterThanOrEqual(0.8);
  });

  it('has the interval of Wilson with continuity correction', () => {
    // scipy.stats.binomtest(k, n).proportion_ci(0.9, 'wilsoncc')
    expectClose(computeAccuracyInterval(8 / 10, 10), [0.48998, 0.95631], 1e-4);
    expectClose(computeAccuracyInterval(1, 60), [0.94205, 1.0], 1e-4);
  });

  it('names the classes that need more samples', () => {
    const { samples, labels } = drawRows([8, 8, 2], 1, glyph);
    const { classes } = auto().fit(samples, labels, { shape }).describe();
    expect(classes.map(({ needsMoreSamples }) => needsMoreSamples)).toEqual([false, false, true]);
  });
});

describe('outliers', () => {
  it.each([2, 5, 20])(
    'with %i samples a class, include a blank image and few known ones',
    (count) => {
      const known = drawRows([25, 25, 25], 50, glyph).samples;
      const rates = listSeeds(4).map((seed) => {
        const { samples, labels } = drawRows([count, count, count], seed, glyph);
        const model = auto().fit(samples, labels, { shape });
        expect(model.classify(new Matrix(1, 256))[0].outlier).toBe(true);
        return computeMean(model.classify(known).map(({ outlier }) => outlier));
      });
      expect(computeMean(rates)).toBeLessThanOrEqual(0.1);
    },
  );

  it('include unrelated images, which keep their label unless rejection is requested', () => {
    const { samples, labels } = drawRows([20, 20, 20], 1, glyph);
    const model = auto().fit(samples, labels, { shape });
    const unrelated = drawRows([20], 2, (_, random) =>
      normals(256, random).map((value) => 128 + 40 * value),
    ).samples;
    expect(model.classify(unrelated).every(({ outlier, label }) => outlier && label !== null)).toBe(
      true,
    );
    expect(model.classify(unrelated, { reject: true }).every(({ label }) => label === null)).toBe(
      true,
    );
  });

  it('have the closed-form residual over one reference', () => {
    const terms = [createIdentityTerm({ features: 'values', weight: 1 }, 1)];
    const [residual] = computeResiduals(
      {
        terms,
        features: { values: new Matrix(2, 1, Float64Array.of(0, 9)) },
        classOf: Int32Array.of(0, 1),
      },
      {
        table: { values: new Matrix(1, 1, Float64Array.of(1)) },
        rows: Int32Array.of(0),
        predicted: [0],
      },
    );
    expect(residual).toBeCloseTo(1 - Math.exp(-1) / 1.01, 6);
  });
});

describe('stacking', () => {
  it('recovers the weights that generated the labels, and keeps the prior without evidence', () => {
    const random = new Random(1);
    const scores = [0, 1, 2].map(() => random.normalMatrix(6000, 3));
    const trueWeights = [1.5, 0.5, 0];
    // The largest logit plus Gumbel noise is a draw from the softmax.
    const classOf = new Int32Array(6000).map((_, i) => {
      const logits = [0, 1, 2].map((c) =>
        scores.reduce(
          (sum, matrix, m) => sum + trueWeights[m] * matrix.get(i, c),
          -Math.log(-Math.log(random.uniform())),
        ),
      );
      return logits.indexOf(Math.max(...logits));
    });
    const fit = (rows) => fitStackingWeights({ scores, classOf }, rows, [1, 1, 2]);
    expectClose(fit(classOf.map((_, i) => i)), [0.75, 0.25, 0], 0.04);
    expectClose(fit(new Int32Array()), [0.25, 0.25, 0.5], 1e-12);
  });
});
