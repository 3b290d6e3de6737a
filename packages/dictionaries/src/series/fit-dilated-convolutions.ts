import { type Matrix, type MatrixLike, Random, ShapeError, toMatrix } from '@sr/linalg';
import { checkInteger, checkOptionNames } from '@sr/linalg/runtime';
import { computeChannelStatistics } from './channel-statistics.ts';
import {
  createTapIndices,
  type DilatedConvolutions,
  patternCount,
  tapCount,
} from './dilated-filters.ts';

/** Options of {@link fitDilatedConvolutions}. */
export interface DilatedConvolutionOptions {
  /** The number of channels, which a row holds one after the other. Default: 1. */
  channels?: number;
  /** The number of features, from 1 to 1,000,000. Default: 10,000. */
  featureCount?: number;
  /** The seed for the channel subsets and for the responses that are sampled. Default: 0. */
  seed?: number;
}

const maxDilationCount = 32;
const maxChannelsPerFilter = 9;
/** The number of windows from which the response magnitude of one dilation is estimated. */
const windowSampleCount = 1024;
const patternsPerWindow = 4;
const patternStride = patternCount / patternsPerWindow;
/** 2 − φ. Its multiples modulo 1 are a low-discrepancy sequence of quantile levels. */
const quantileStep = (3 - Math.sqrt(5)) / 2;

/**
 * Spaces dilations geometrically from 1 to the largest that fits in `length`. The feature count
 * falls linearly over these steps, to a quarter of the first, which was more accurate on long series
 * in cross-validation than equal counts. Dilations that round to the same integer pool their features.
 *
 * @returns The feature count of each dilation, by increasing dilation.
 */
function allocateFeatures(length: number, featureCount: number): Map<number, number> {
  const stepCount = Math.min(maxDilationCount, Math.ceil(featureCount / patternCount));
  const maxDilation = (length - 1) / (tapCount - 1);
  // The integral of 1 − 0.75 t from 0 to `fraction`, normalised.
  const countFeaturesBelow = (fraction: number): number =>
    Math.round((featureCount * fraction * (8 - 3 * fraction)) / 5);
  const featureCounts = new Map<number, number>();
  for (let step = 0; step < stepCount; step++) {
    // The margin keeps an exact power from rounding down.
    const dilation = Math.floor(maxDilation ** (step / Math.max(stepCount - 1, 1)) + 1e-6);
    const count = countFeaturesBelow((step + 1) / stepCount) - countFeaturesBelow(step / stepCount);
    featureCounts.set(dilation, (featureCounts.get(dilation) ?? 0) + count);
  }
  return featureCounts;
}

/** The size of part `index` when `total` is divided into `partCount` nearly equal integers. */
function getPartSize(total: number, partCount: number, index: number): number {
  return Math.floor(((index + 1) * total) / partCount) - Math.floor((index * total) / partCount);
}

/** Estimates the mean absolute response of one scaled channel, over random rows, channels, time steps and patterns. */
function estimateResponseMagnitude(
  series: Matrix,
  channelScales: Float64Array,
  dilation: number,
  random: Random,
): number {
  const length = series.columns / channelScales.length;
  const tapIndices = createTapIndices();
  const window = new Float64Array(tapCount);
  let total = 0;
  for (let sample = 0; sample < windowSampleCount; sample++) {
    const seriesIndex = random.integer(series.rows * channelScales.length);
    const start = seriesIndex * length + random.integer(length - (tapCount - 1) * dilation);
    const scale = channelScales[seriesIndex % channelScales.length];
    let sum = 0;
    for (let tap = 0; tap < tapCount; tap++)
      sum += window[tap] = (series.data[start + tap * dilation] - series.data[start]) / scale;
    for (let pattern = sample; pattern < sample + patternCount; pattern += patternStride) {
      const offset = 3 * (pattern % patternCount);
      const selected =
        window[tapIndices[offset]] +
        window[tapIndices[offset + 1]] +
        window[tapIndices[offset + 2]];
      total += Math.abs(3 * selected - sum);
    }
  }
  return total / (windowSampleCount * patternsPerWindow);
}

/** Draws a channel subset whose size is log-uniform from 1 to `maxChannelsPerFilter`. */
function sampleChannels(channelCount: number, random: Random): Set<number> {
  const size = Math.floor((Math.min(channelCount, maxChannelsPerFilter) + 1) ** random.uniform());
  const subset = new Set<number>();
  while (subset.size < size) subset.add(random.integer(channelCount));
  return subset;
}

/**
 * Fits the filter bank of MiniRocket (Dempster, Schmidt and Webb, "MiniRocket: A very fast (almost)
 * deterministic transform for time series classification", KDD 2021) to the rows of `series`: 84
 * filters of 9 taps at up to 32 dilations, each summed over a random subset of the channels.
 *
 * The paper takes each bias from the responses of one training series. Here biases are quantiles
 * of a logistic distribution with the mean absolute response of their dilation. The result thus
 * depends on `series` only through two numbers for each channel and one for each dilation.
 *
 * @param series - One series in each row, with at least 9 values in each channel.
 * @example
 * ```ts
 * import { fitDilatedConvolutions } from '@sr/dictionaries';
 * import { Random } from '@sr/linalg';
 *
 * const series = new Random().normalMatrix(10, 3 * 100);
 * fitDilatedConvolutions(series, { channels: 3, featureCount: 840 }).biases.length; // 840
 * ```
 */
export function fitDilatedConvolutions(
  series: MatrixLike,
  options: DilatedConvolutionOptions = {},
): DilatedConvolutions {
  checkOptionNames('fitDilatedConvolutions', options, ['channels', 'featureCount', 'seed']);
  const { channels: channelCount = 1, featureCount = 10_000, seed = 0 } = options;
  checkInteger('channels', channelCount, { atLeast: 1 });
  checkInteger('featureCount', featureCount, { atLeast: 1, atMost: 1_000_000 });
  const matrix = toMatrix(series, 'series');
  const length = matrix.columns / channelCount;
  if (!Number.isInteger(length))
    throw new ShapeError(
      `Expected a row length that is a multiple of channels (${channelCount}), got ${matrix.columns}.`,
    );
  if (length < tapCount)
    throw new ShapeError(
      `Expected at least ${tapCount} values in each channel for dilated convolutions, got ${length}.`,
    );

  const random = new Random(seed);
  const { channelMeans, channelScales } = computeChannelStatistics(matrix, channelCount);
  const featureCounts = allocateFeatures(length, featureCount);
  const channelIndices: number[] = [];
  const channelOffsets: number[] = [0];
  const biasOffsets: number[] = [0];
  const biases = new Float32Array(featureCount);
  let feature = 0;
  for (const [dilation, count] of featureCounts) {
    // If every sampled window is constant, the biases take the scale of the channels.
    const magnitude = estimateResponseMagnitude(matrix, channelScales, dilation, random) || 1;
    for (let pattern = 0; pattern < patternCount; pattern++) {
      const subset = sampleChannels(channelCount, random);
      channelOffsets.push(channelIndices.push(...subset));
      // A logistic distribution of scale s has a mean absolute value of s · ln 4.
      const logisticScale = (magnitude * Math.sqrt(subset.size)) / Math.log(4);
      for (const end = feature + getPartSize(count, patternCount, pattern); feature < end;) {
        const level = ((feature + 1) * quantileStep) % 1;
        biases[feature++] = logisticScale * Math.log(level / (1 - level));
      }
      biasOffsets.push(feature);
    }
  }
  return {
    length,
    channelMeans,
    channelScales,
    dilations: Int32Array.from(featureCounts.keys()),
    channelOffsets: Int32Array.from(channelOffsets),
    channelIndices: Int32Array.from(channelIndices),
    biasOffsets: Int32Array.from(biasOffsets),
    biases,
  };
}
