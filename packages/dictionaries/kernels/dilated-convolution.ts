// MiniRocket's transform: the fraction of each filter's responses that exceed each of its biases.
//
// A filter has 9 taps, `dilation` apart: 3 of weight 2 and 6 of weight −1. Its response is therefore
// 3 · (the 3 selected taps) − (all 9 taps), and the second term is shared by the 84 filters of a
// dilation. A task covers one dilation of some rows, in tiles of `tileLength` time steps. Scratch
// holds one tile of responses, then one tile of 9-tap sums for each channel, `tileLength + 4` apart.
import { sumOfLanes } from '@sr/linalg/kernels/lib/simd';
import { Span, spanAt } from '@sr/linalg/kernels/lib/span';

@unmanaged
class ConvolutionJob {
  /** `rowCount` × `channelCount` series, each with `padding` values before and after it. */
  series: Span<f32>;
  rowCount: i32;
  channelCount: i32;
  length: i32;
  padding: i32;
  dilations: Span<i32>;
  dilationCount: i32;
  /** For each of the 84 filters, the indices of its 3 taps of weight 2. */
  tapIndices: Span<i32>;
  /** Filter `f` sums the channels `channelIndices[channelOffsets[f]..channelOffsets[f + 1]]`. */
  channelOffsets: Span<i32>;
  channelIndices: Span<i32>;
  /** Filter `f` produces the features `biasOffsets[f]..biasOffsets[f + 1]`. */
  biasOffsets: Span<i32>;
  biases: Span<f32>;
  /** `rowCount` × `featureCount`, zero on entry. */
  features: Span<f32>;
  featureCount: i32;
  tileLength: i32;
  rowsPerTask: i32;
}

/** `sums[t]` = the sum of the 9 taps that start at `window[t]`. */
function sumTaps(sums: Span<f32>, window: Span<f32>, dilation: i32, count: i32): void {
  for (let t = 0; t < count; t += 4) {
    let sum = window.vector(t);
    for (let tap = 1; tap < 9; tap++) sum = f32x4.add(sum, window.vector(t + tap * dilation));
    sums.setVector(t, sum);
  }
}

/** Writes one channel's responses, or adds them to `responses` if `accumulate` is set. */
// @inline
function convolveChannel(
  responses: Span<f32>,
  window: Span<f32>,
  sums: Span<f32>,
  taps: Span<i32>,
  dilation: i32,
  count: i32,
  accumulate: bool,
): void {
  const first = window.from(taps[0] * dilation);
  const second = window.from(taps[1] * dilation);
  const third = window.from(taps[2] * dilation);
  const three = f32x4.splat(3);
  for (let t = 0; t < count; t += 4) {
    const selected = f32x4.add(f32x4.add(first.vector(t), second.vector(t)), third.vector(t));
    const response = f32x4.sub(f32x4.mul(three, selected), sums.vector(t));
    responses.setVector(t, accumulate ? f32x4.add(response, responses.vector(t)) : response);
  }
}

/** Adds to `counts[k]` the number of responses above `biases[k]`, for 4 biases in each pass. */
function countAboveBiases(
  counts: Span<f32>,
  biases: Span<f32>,
  biasCount: i32,
  responses: Span<f32>,
  responseCount: i32,
): void {
  // Lanes past the last response exceed no bias.
  responses.setVector(responseCount, f32x4.splat(-Infinity));
  for (let k = 0; k < biasCount; k += 4) {
    const bias0 = biases.splat(k);
    const bias1 = biases.splat(k + 1);
    const bias2 = biases.splat(k + 2);
    const bias3 = biases.splat(k + 3);
    let count0 = i32x4.splat(0);
    let count1 = count0;
    let count2 = count0;
    let count3 = count0;
    for (let t = 0; t < responseCount; t += 4) {
      // A true comparison is −1 in its lane.
      const response = responses.vector(t);
      count0 = i32x4.sub(count0, f32x4.lt(bias0, response));
      count1 = i32x4.sub(count1, f32x4.lt(bias1, response));
      count2 = i32x4.sub(count2, f32x4.lt(bias2, response));
      count3 = i32x4.sub(count3, f32x4.lt(bias3, response));
    }
    counts[k] += sumOfLanes<i32>(count0) as f32;
    if (k + 1 < biasCount) counts[k + 1] += sumOfLanes<i32>(count1) as f32;
    if (k + 2 < biasCount) counts[k + 2] += sumOfLanes<i32>(count2) as f32;
    if (k + 3 < biasCount) counts[k + 3] += sumOfLanes<i32>(count3) as f32;
  }
}

function transformRow(job: ConvolutionJob, row: i32, dilationIndex: i32, scratch: usize): void {
  const length = job.length;
  const dilation = job.dilations[dilationIndex];
  const seriesStride = length + 2 * job.padding;
  const tileStride = job.tileLength + 4;
  // `windows[t]` is the first tap of the filter centred on time step t of channel 0.
  const windows = job.series.from(
    row * job.channelCount * seriesStride + job.padding - 4 * dilation,
  );
  const features = job.features.from(row * job.featureCount);
  const responses = spanAt<f32>(scratch);
  const sums = responses.from(tileStride);

  for (let tileStart = 0; tileStart < length; tileStart += job.tileLength) {
    const tileEnd = min(length, tileStart + job.tileLength);
    for (let channel = 0; channel < job.channelCount; channel++) {
      const window = windows.from(channel * seriesStride + tileStart);
      sumTaps(sums.from(channel * tileStride), window, dilation, tileEnd - tileStart);
    }
    for (let pattern = 0; pattern < 84; pattern++) {
      const filter = dilationIndex * 84 + pattern;
      const firstBias = job.biasOffsets[filter];
      const biasCount = job.biasOffsets[filter + 1] - firstBias;
      // Alternate filters skip the time steps at which a tap would read padding.
      const margin = (dilationIndex + pattern) % 2 === 0 ? 0 : 4 * dilation;
      const start = max(tileStart, margin);
      const count = min(tileEnd, length - margin) - start;
      const counts = features.from(firstBias);
      if (count > 0 && biasCount > 0) {
        const taps = job.tapIndices.from(3 * pattern);
        const firstEntry = job.channelOffsets[filter];
        for (let entry = firstEntry; entry < job.channelOffsets[filter + 1]; entry++) {
          const channel = job.channelIndices[entry];
          const window = windows.from(channel * seriesStride + start);
          const channelSums = sums.from(channel * tileStride + start - tileStart);
          if (entry === firstEntry)
            convolveChannel(responses, window, channelSums, taps, dilation, count, false);
          else convolveChannel(responses, window, channelSums, taps, dilation, count, true);
        }
        countAboveBiases(counts, job.biases.from(firstBias), biasCount, responses, count);
      }
      if (tileEnd === length)
        for (let k = 0; k < biasCount; k++) counts[k] /= (length - 2 * margin) as f32;
    }
  }
}

export function transformSeries(job: ConvolutionJob, task: i32, scratch: usize): void {
  const firstRow = (task / job.dilationCount) * job.rowsPerTask;
  const endRow = min(job.rowCount, firstRow + job.rowsPerTask);
  for (let row = firstRow; row < endRow; row++)
    transformRow(job, row, task % job.dilationCount, scratch);
}
