// Location and scale of each channel. Absolute deviations are used because squares would overflow
// or underflow for values beyond 1e±154.
import type { Matrix } from '@sr/linalg';

/** Returns the mean of `values`, exactly if they are all equal. */
export function computeMean(values: Float64Array): number {
  const weight = 1 / values.length;
  let meanOffset = 0;
  for (let i = 1; i < values.length; i++) meanOffset += (values[i] - values[0]) * weight;
  return values[0] + meanOffset;
}

function computeMeanDeviation(values: Float64Array, mean: number): number {
  const weight = 1 / values.length;
  let deviation = 0;
  for (let i = 0; i < values.length; i++) deviation += Math.abs(values[i] - mean) * weight;
  return deviation;
}

/**
 * Returns each channel's mean, and its mean absolute deviation within a row. A channel that is
 * constant in every row gets its deviation between rows, or 1 if that is 0 too.
 */
export function computeChannelStatistics(
  series: Matrix,
  channelCount: number,
): { channelMeans: Float64Array; channelScales: Float64Array } {
  const length = series.columns / channelCount;
  const channelMeans = new Float64Array(channelCount);
  const channelScales = new Float64Array(channelCount);
  const rowMeans = new Float64Array(series.rows);
  const rowDeviations = new Float64Array(series.rows);
  for (let channel = 0; channel < channelCount; channel++) {
    for (let row = 0; row < series.rows; row++) {
      const values = series.row(row).subarray(channel * length, (channel + 1) * length);
      rowMeans[row] = computeMean(values);
      rowDeviations[row] = computeMeanDeviation(values, rowMeans[row]);
    }
    channelMeans[channel] = computeMean(rowMeans);
    channelScales[channel] =
      computeMean(rowDeviations) || computeMeanDeviation(rowMeans, channelMeans[channel]) || 1;
  }
  return { channelMeans, channelScales };
}
