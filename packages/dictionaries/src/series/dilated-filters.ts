// The filter bank of MiniRocket (Dempster, Schmidt and Webb, KDD 2021), as plain data.
import { InputError } from '@sr/linalg';

/** The number of taps of a filter, which is also the minimum series length. */
export const tapCount = 9;
/** The number of filters for each dilation: 9 choose 3. */
export const patternCount = 84;

/**
 * A fitted filter bank. Filter `f` has the dilation `dilations[floor(f / 84)]`, and its 3 taps of
 * weight 2 are combination `f % 84` of the 9, in lexicographic order; the other taps have weight −1.
 */
export interface DilatedConvolutions {
  /** The number of values in each channel of a series. */
  readonly length: number;
  /** The training mean of each channel. Series are padded with it. */
  readonly channelMeans: Float64Array;
  /** What each channel is divided by: its mean absolute deviation within a training series. */
  readonly channelScales: Float64Array;
  /** The distances between taps, strictly increasing. */
  readonly dilations: Int32Array;
  /** Filter `f` sums the channels in `channelIndices` from `channelOffsets[f]` up to `channelOffsets[f + 1]`. */
  readonly channelOffsets: Int32Array;
  /** The channel subsets of all filters, concatenated. */
  readonly channelIndices: Int32Array;
  /** Filter `f` produces the features from `biasOffsets[f]` up to `biasOffsets[f + 1]`. */
  readonly biasOffsets: Int32Array;
  /** For each feature, the threshold that responses are compared with. */
  readonly biases: Float32Array;
}

/** Returns the indices of the 3 taps of weight 2 for each of the 84 patterns, concatenated. */
export function createTapIndices(): Int32Array {
  const indices: number[] = [];
  for (let first = 0; first < tapCount; first++)
    for (let second = first + 1; second < tapCount; second++)
      for (let third = second + 1; third < tapCount; third++) indices.push(first, second, third);
  return Int32Array.from(indices);
}

/** Throws unless every index in `filters` is in range. They may come from a file, and the kernel has no bounds checks. */
export function validateFilters(filters: DilatedConvolutions): void {
  const { length, channelMeans, channelScales, dilations, channelIndices, biases } = filters;
  const isOffsetArray = (offsets: Int32Array, total: number): boolean =>
    offsets.length === dilations.length * patternCount + 1 &&
    offsets.at(-1) === total &&
    offsets.every((offset, index) => offset >= (offsets[index - 1] ?? 0));
  const isValid =
    dilations?.length > 0 &&
    dilations.every((dilation) => dilation >= 1 && (tapCount - 1) * dilation < length) &&
    channelScales.length === channelMeans.length &&
    channelIndices.every((channel) => channel >= 0 && channel < channelMeans.length) &&
    isOffsetArray(filters.channelOffsets, channelIndices.length) &&
    isOffsetArray(filters.biasOffsets, biases.length);
  if (!isValid)
    throw new InputError('Expected filters to be an unmodified result of fitDilatedConvolutions.');
}
