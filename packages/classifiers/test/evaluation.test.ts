import { encodeLabels, Matrix } from '@sr/linalg';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { testPart, trainingPart } from '../src/evaluation/trial-data.ts';
import {
  calibrationError,
  evaluate,
  gridSearch,
  innerFolds,
  meanAndSpread,
  rocArea,
  trials,
} from '../src/index.ts';
import { clouds, nearestMean } from './stages.ts';

const settings = { seed: 1, numRuns: 60 };
const labelled = (labels) => ({ samples: Matrix.from(labels.length, 1, (i) => i + 0.5), labels });
const range = (count) => Array.from({ length: count }, (_, i) => i);
const someLabels = fc
  .array(fc.integer({ min: 0, max: 4 }), { maxLength: 40 })
  .map((rest) => [0, 0, 0, 0, 1, ...rest]);

describe('splits', () => {
  it('folds test each sample once, and share each class evenly', async () => {
    await fc.assert(
      fc.property(
        someLabels,
        fc.integer({ min: 2, max: 4 }),
        fc.constantFrom('random', 'blocks'),
        (labels, folds, split) => {
          const parts = trials(labelled(labels), { folds, split });
          expect(parts.flatMap(({ test }) => [...test]).sort((a, b) => a - b)).toEqual(
            range(labels.length),
          );
          for (const { train, test } of parts)
            expect(new Set([...train, ...test]).size).toBe(labels.length);
          for (const label of new Set(labels)) {
            const counts = parts.map(({ test }) => test.filter((i) => labels[i] === label).length);
            expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(1);
          }
        },
      ),
      settings,
    );
  });

  it('blocks follow the natural order of names', () => {
    const names = ['a10', 'a2', 'a1', 'a9', 'b1', 'b2', 'b11', 'b3'];
    const data = { ...labelled([...'aaaabbbb']), names };
    const named = (rows) => Array.from(rows, (i) => names[i]);
    expect(named(trials(data, { folds: 2, split: 'blocks' })[0].test)).toEqual([
      'a2',
      'a1',
      'b1',
      'b2',
    ]);
    expect(named(trials(data, { perClass: 1, split: 'blocks' })[0].train)).toEqual(['a1', 'b1']);
  });

  it.each([{ folds: 4 }, { perClass: 7, repeats: 3 }])(
    'groups never straddle a split, under %j',
    (protocol) => {
      const groups = range(60).map((i) => Math.floor(i / 5));
      const labels = groups.map((group) => group % 3);
      for (const { train, test } of trials(
        { ...labelled(labels), groups },
        { ...protocol, split: 'groups' },
      )) {
        const trained = new Set(Array.from(train, (i) => groups[i]));
        expect(test.filter((i) => trained.has(groups[i]))).toHaveLength(0);
        expect(new Set(Array.from(test, (i) => labels[i])).size).toBe(3);
      }
    },
  );

  it('draws per class anew in each repeat, as the seed says', () => {
    const data = clouds();
    const [first, second] = trials(data, { perClass: 4, repeats: 2 });
    expect(
      Array.from(first.train, (i) => data.labels[i])
        .sort()
        .join(''),
    ).toBe('aaaabbbbcccc');
    expect(first.test).toHaveLength(48);
    expect(second.train).not.toEqual(first.train);
    expect(trials(data, { perClass: 4 })[0]).toEqual(first);
    expect(trials(data, { perClass: 4, seed: 1 })[0].train).not.toEqual(first.train);
  });

  it('inner folds keep every class in training, in order, and within their bound', async () => {
    await fc.assert(
      fc.property(
        someLabels,
        fc.boolean(),
        fc.integer({ min: 1, max: 50 }),
        (labels, grouped, maxHeldOut) => {
          const { classes, classOf } = encodeLabels(labels);
          const groups = grouped ? classOf.map((_, i) => i >> 1) : undefined;
          const splits = innerFolds(
            { classOf, classCount: classes.length, groups },
            { maxHeldOut },
          );
          const tested = splits.flatMap(({ test }) => [...test]);
          expect(new Set(tested).size).toBe(tested.length);
          expect(tested.length).toBeLessThanOrEqual(maxHeldOut);
          for (const { train, test } of splits) {
            expect([...new Set(train.map((i) => classOf[i]))]).toEqual(range(classes.length));
            expect(test.filter((i) => train.includes(i))).toHaveLength(0);
          }
        },
      ),
      settings,
    );
  });

  it.each([
    [{ perClass: 21 }, /"a" has only 20/],
    [{ perClass: 20 }, /none to test on/],
    [{ perClass: 2, folds: 2 }, /not both/],
    [{ folds: 61 }, /61 folds of 60 samples/],
    [{ folds: 1 }, /at least 2/],
    [{ split: 'groups' }, /has none/],
    [{ occlude: 2 }, /needs images/],
    [{ damageTraining: true }, /needs noise or occlusion/],
    [{ fold: 3 }, /Did you mean "folds"/],
  ])('refuses %j', (protocol, message) => {
    expect(() => evaluate(nearestMean(), clouds(), protocol)).toThrow(message);
  });
});

describe('damage', () => {
  const shape = { width: 20, height: 20, channels: 1 };
  const data = {
    samples: Matrix.from(20, 400, () => 100),
    labels: range(20).map((i) => i % 2),
    shape,
  };
  const [trial] = trials(data);

  it('adds noise at the ratio asked, to test samples only', () => {
    const { spread } = meanAndSpread(testPart(data, trial, { noise: 20 }).samples.data);
    expect(Math.abs(spread - 10)).toBeLessThan(0.6);
    expect(meanAndSpread(trainingPart(data, trial, { noise: 20 }).samples.data).spread).toBe(0);
  });

  it('occludes training samples too when asked, and leaves the data whole', () => {
    const protocol = { occlude: 3, damageTraining: true };
    for (const { samples } of [testPart, trainingPart].map((part) => part(data, trial, protocol)))
      expect(samples.data.filter((value) => value === 0)).toHaveLength(9 * samples.rows);
    expect(data.samples.data.includes(0)).toBe(false);
  });
});

describe('evaluate', () => {
  it('counts a known outcome', () => {
    const test = {
      samples: [[0], [1], [9], [10], [10]],
      labels: [...'aaabc'],
      names: [...'vwxyz'],
    };
    const result = evaluate(
      nearestMean(),
      { samples: [[0], [10]], labels: ['a', 'b'], test },
      { repeats: 2 },
    );
    expect(result).toMatchObject({ accuracy: 0.6, spread: 0, confusion: { classes: [...'abc'] } });
    expect(result.balancedAccuracy).toBeCloseTo((2 / 3 + 1 + 0) / 3);
    expect(result.confusion.counts.toArray()).toEqual([
      [4, 2, 0],
      [0, 2, 0],
      [0, 2, 0],
    ]);
    expect(result.mistakes).toEqual([
      { index: 2, name: 'x', label: 'a', predicted: 'b', times: 2 },
      { index: 4, name: 'z', label: 'c', predicted: 'b', times: 2 },
    ]);
  });

  it('comes near the Bayes rate of two Gaussians', () => {
    // Means 2 apart: Φ(1) = 0.841.
    const result = evaluate(nearestMean(), clouds({ count: 4000, classes: 2, gap: Math.SQRT2 }));
    expect(Math.abs(result.accuracy - 0.841)).toBeLessThan(0.02);
    expect(result.trials).toHaveLength(5);
    expect(result.spread).toBeGreaterThan(0);
  });
});

describe('a grid search', () => {
  const search = (columns, options) =>
    gridSearch({ columns }, (point) => nearestMean(point), options);

  it.each(['random', 'blocks'])(
    'finds the setting that separates the classes, on %s folds',
    (split) => {
      const { samples, labels } = clouds({ classes: 4 });
      expect(search([1, 2, 4], { split }).fit(samples, labels).describe().method.options).toEqual({
        columns: 4,
      });
    },
  );

  it('is not flattered by its choice when nested', () => {
    const noise = clouds({ count: 200, classes: 2, columns: 12, gap: 0 });
    expect(evaluate(search(range(12).map((i) => i + 1)), noise).accuracy).toBeLessThan(0.58);
  });

  it('refuses an empty grid, and data with nothing to hold out', () => {
    expect(() => search([])).toThrow(/values to try for columns/);
    expect(() => search([1]).fit([[0], [1]], [0, 1])).toThrow(/two or more samples/);
  });
});

describe('metrics', () => {
  it('the ROC area equals the share of pairs won', async () => {
    const scores = fc.array(fc.integer({ min: 0, max: 6 }), { minLength: 1 });
    await fc.assert(
      fc.property(scores, scores, (high, low) => {
        const wins = high.flatMap((a) => low.map((b) => (Math.sign(a - b) + 1) / 2));
        expect(rocArea(high, low)).toBeCloseTo(meanAndSpread(wins).mean, 12);
      }),
      settings,
    );
  });

  it('the calibration error weighs each bin by its size', () => {
    expect(calibrationError([1, 0.9, 0.9, 0.3], [true, true, false, true], 2)).toBeCloseTo(
      (0.8 + 0.7) / 4,
    );
  });
});
