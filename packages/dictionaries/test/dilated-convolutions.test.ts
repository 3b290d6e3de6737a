import { CancelledError, InputError, Matrix, Random, ShapeError } from '@sr/linalg';
import { withThreads } from '@sr/linalg/runtime';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  applyDilatedConvolutions,
  type DilatedConvolutionOptions,
  type DilatedConvolutions,
  fitDilatedConvolutions,
} from '../src/index.ts';

/** The 84 weight vectors: the 9-bit numbers with 3 bits set, in decreasing order. */
const weightPatterns: number[][] = Array.from({ length: 512 }, (_, index) =>
  [...(511 - index).toString(2).padStart(9, '0')].map((bit) => (bit === '1' ? 2 : -1)),
).filter((weights) => weights.filter((weight) => weight === 2).length === 3);

/** The responses of one filter by the definition, in double precision. */
function convolveDirectly(
  filters: DilatedConvolutions,
  filter: number,
  row: Float64Array,
): number[] {
  const { length, channelMeans, channelScales, channelOffsets, channelIndices } = filters;
  const dilationIndex = Math.floor(filter / 84);
  const dilation = filters.dilations[dilationIndex];
  const channels = channelIndices.subarray(channelOffsets[filter], channelOffsets[filter + 1]);
  const responses: number[] = [];
  for (let t = 0; t < length; t++) {
    let response = 0;
    let readsPadding = false;
    for (const channel of channels)
      for (let tap = 0; tap < 9; tap++) {
        const index = t + (tap - 4) * dilation;
        if (index < 0 || index >= length) readsPadding = true;
        else
          response +=
            (weightPatterns[filter % 84][tap] *
              (row[channel * length + index] - channelMeans[channel])) /
            channelScales[channel];
      }
    if (!readsPadding || (dilationIndex + filter) % 2 === 0) responses.push(response);
  }
  return responses;
}

/** Returns the indices of the features that differ from the definition by more than float32 rounding allows. */
function findMismatches(filters: DilatedConvolutions, series: Matrix): number[] {
  const { data, columns } = applyDilatedConvolutions(filters, series);
  const mismatches: number[] = [];
  for (let row = 0; row < series.rows; row++)
    for (let filter = 0; filter < 84 * filters.dilations.length; filter++) {
      const responses = convolveDirectly(filters, filter, series.row(row));
      const countAbove = (bias: number): number => responses.filter((value) => value > bias).length;
      for (let k = filters.biasOffsets[filter]; k < filters.biasOffsets[filter + 1]; k++) {
        const count = data[row * columns + k] * responses.length;
        const minCount = countAbove(filters.biases[k] + 1e-4) - 0.01;
        const maxCount = countAbove(filters.biases[k] - 1e-4) + 0.01;
        if (!(count >= minCount && count <= maxCount)) mismatches.push(row * columns + k);
      }
    }
  return mismatches;
}

function createRandomWalks(rowCount: number, columnCount: number, seed = 0): Matrix {
  const series = new Random(seed).normalMatrix(rowCount, columnCount);
  for (let i = 1; i < series.data.length; i++) series.data[i] += 0.9 * series.data[i - 1];
  return series;
}

function computeFeatures(series: Matrix, options: DilatedConvolutionOptions): Float32Array {
  return applyDilatedConvolutions(fitDilatedConvolutions(series, options), series).data;
}

function computeMismatchFraction(actual: Float32Array, expected: Float32Array): number {
  return actual.filter((value, index) => value !== expected[index]).length / expected.length;
}

describe('applyDilatedConvolutions', () => {
  it('matches a direct convolution for any length, channel count and feature count', () => {
    const property = fc.property(
      fc.integer({ min: 9, max: 90 }),
      fc.integer({ min: 1, max: 12 }),
      fc.integer({ min: 1, max: 3000 }),
      fc.nat(),
      (length, channels, featureCount, seed) => {
        const training = createRandomWalks(3, channels * length, seed);
        const filters = fitDilatedConvolutions(training, { channels, featureCount, seed });
        expect(filters.biases).toHaveLength(featureCount);
        expect(findMismatches(filters, createRandomWalks(2, training.columns, seed + 1))).toEqual(
          [],
        );
      },
    );
    fc.assert(property, { seed: 1, numRuns: 30, examples: [[9, 1, 3000, 0]] });
  });

  it.each([1024, 1025, 2501])(
    'matches a direct convolution across tiles at length %i',
    (length) => {
      const series = createRandomWalks(1, 2 * length);
      const filters = fitDilatedConvolutions(series, { channels: 2, featureCount: 400 });
      expect(findMismatches(filters, series)).toEqual([]);
    },
  );

  it('gives a row the same features in any batch and with any thread count', () => {
    const series = createRandomWalks(450, 60);
    const filters = fitDilatedConvolutions(series, { channels: 2 });
    const [serial, parallel] = [1, 3].map((threadCount) =>
      withThreads(threadCount, () => applyDilatedConvolutions(filters, series).data),
    );
    expect(computeMismatchFraction(parallel, serial)).toBe(0);
    for (const row of [0, 207, 208, 449])
      expect(applyDilatedConvolutions(filters, series.row(row)).data).toEqual(
        serial.slice(row * 10_000, (row + 1) * 10_000),
      );
  });

  it('is invariant to the offset and the unit of each channel', () => {
    const series = createRandomWalks(4, 3 * 40);
    const options = { channels: 3, featureCount: 840 };
    const expected = computeFeatures(series, options);
    const channelTransform = fc.record({
      exponent: fc.integer({ min: -290, max: 290 }),
      offset: fc.integer({ min: -1e9, max: 1e9 }),
    });
    const property = fc.property(
      fc.array(channelTransform, { minLength: 3, maxLength: 3 }),
      (transforms) => {
        const converted = Matrix.from(4, 120, (i, j) => {
          const { exponent, offset } = transforms[Math.floor(j / 40)];
          return (series.get(i, j) + offset) * 10 ** exponent;
        });
        expect(computeMismatchFraction(computeFeatures(converted, options), expected)).toBeLessThan(
          0.002,
        );
      },
    );
    fc.assert(property, { seed: 2, numRuns: 30 });
  });

  it('keeps its precision for a query far from the training mean', () => {
    const series = createRandomWalks(1, 200);
    const filters = fitDilatedConvolutions(series, { featureCount: 84 });
    const [expected, actual] = [series.data, series.data.map((value) => value + 1e9)].map((row) =>
      // Odd filters of the first dilation never read padding.
      applyDilatedConvolutions(filters, row).data.filter((_, filter) => filter % 2 === 1),
    );
    expect(actual).toEqual(expected);
  });

  it('gives fractions for constant training series and extreme queries', () => {
    const filters = fitDilatedConvolutions([new Float64Array(20).fill(0.1)], { featureCount: 200 });
    const queries = Matrix.from(3, 20, (i, j) => [0.1, 1e300, (-1) ** j * 1e300][i]);
    const { data } = applyDilatedConvolutions(filters, queries);
    expect(data.every((value) => value >= 0 && value <= 1)).toBe(true);
    expect([...data.subarray(0, 200)]).toEqual([...filters.biases].map((bias) => Number(bias < 0)));
  });

  it('can be cancelled', () => {
    const series = createRandomWalks(2, 20);
    expect(() =>
      applyDilatedConvolutions(fitDilatedConvolutions(series), series, { onProgress: () => false }),
    ).toThrow(CancelledError);
  });

  it('rejects rows of another length, non-finite values and corrupt filters', () => {
    const series = createRandomWalks(2, 20);
    const filters = fitDilatedConvolutions(series, { channels: 2 });
    expect(() => applyDilatedConvolutions(filters, createRandomWalks(1, 22))).toThrow(
      'Expected rows of 20 values in series (2 × 10), got 22.',
    );
    expect(() => applyDilatedConvolutions(filters, series.row(0).with(3, NaN))).toThrow('column 3');
    for (const corruption of [
      { dilations: Int32Array.of(2) },
      { channelIndices: filters.channelIndices.with(0, 2) },
      { biasOffsets: filters.biasOffsets.with(1, 1e6) },
    ])
      expect(() => applyDilatedConvolutions({ ...filters, ...corruption }, series)).toThrow(
        InputError,
      );
  });
});

describe('fitDilatedConvolutions', () => {
  it('spaces dilations from 1 to the largest that fits', () => {
    const getDilations = (length: number, featureCount: number): number[] => [
      ...fitDilatedConvolutions(createRandomWalks(1, length), { featureCount }).dilations,
    ];
    expect(getDilations(9, 10_000)).toEqual([1]);
    expect(getDilations(25, 10_000)).toEqual([1, 2, 3]);
    expect(getDilations(129, 5 * 84)).toEqual([1, 2, 4, 8, 16]);
  });

  it('gives smaller dilations more features', () => {
    const { biasOffsets } = fitDilatedConvolutions(createRandomWalks(1, 33), { featureCount: 240 });
    // The density 1 − 0.75 t is 7/8, 5/8 and 3/8 at the centres of the thirds.
    expect([1, 2, 3].map((index) => biasOffsets[84 * index])).toEqual([112, 112 + 80, 240]);
  });

  it('spreads the biases over the distribution of the responses', () => {
    const features = computeFeatures(new Random(3).normalMatrix(1, 4000), { featureCount: 2000 });
    features.sort();
    for (const level of [0.1, 0.3, 0.5, 0.7, 0.9])
      expect(Math.abs(features[level * 2000] - level)).toBeLessThan(0.06);
  });

  it('draws subsets of 1 to 9 distinct channels that depend on the seed', () => {
    const series = createRandomWalks(2, 20 * 30);
    const fitWithSeed = (seed: number): DilatedConvolutions =>
      fitDilatedConvolutions(series, { channels: 20, seed });
    const { channelOffsets, channelIndices } = fitWithSeed(1);
    const sizes = channelOffsets
      .subarray(1)
      .map((end, filter) => new Set(channelIndices.subarray(channelOffsets[filter], end)).size);
    expect([...new Set(sizes.toSorted())]).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
    expect(sizes.reduce((sum, size) => sum + size)).toBe(channelIndices.length);
    expect(new Set(channelIndices).size).toBe(20);
    expect(fitWithSeed(1)).toEqual(fitWithSeed(1));
    expect(fitWithSeed(2).channelIndices).not.toEqual(channelIndices);
  });

  it('stores one number of the training data in all the biases of a dilation', () => {
    const [first, second] = [1, 2].map((seed) =>
      fitDilatedConvolutions(createRandomWalks(1, 50, seed)),
    );
    first.dilations.forEach((_, index) => {
      const [start, end] = [first.biasOffsets[84 * index], first.biasOffsets[84 * (index + 1)]];
      const ratios = first.biases.map((bias, k) => bias / second.biases[k]).subarray(start, end);
      expect(Math.max(...ratios) / Math.min(...ratios)).toBeCloseTo(1, 5);
    });
  });

  it('rejects short series and invalid options', () => {
    const series = createRandomWalks(2, 16);
    expect(() => fitDilatedConvolutions(series, { channels: 2 })).toThrow(
      'Expected at least 9 values in each channel for dilated convolutions, got 8.',
    );
    expect(() => fitDilatedConvolutions(series, { channels: 3 })).toThrow(ShapeError);
    expect(() => fitDilatedConvolutions(series, { featureCount: 0 })).toThrow('featureCount');
  });
});
