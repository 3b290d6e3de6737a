import { type Matrix, type MatrixLike, type RunOptions, ShapeError, toMatrix } from '@sr/linalg';
import { checkOptionNames, Progress, runOptionNames, withArena } from '@sr/linalg/runtime';
import { transformSeries } from '../generated/dilated-convolution.ts';
import { computeMean } from './channel-statistics.ts';
import { createTapIndices, type DilatedConvolutions, validateFilters } from './dilated-filters.ts';

/** A row-major matrix in single precision. */
export interface Float32Rows {
  /** The number of rows. */
  readonly rows: number;
  /** The number of columns. */
  readonly columns: number;
  /** The values, one row after the other. */
  readonly data: Float32Array;
}

/** Input and output values in the arena at one time: 8 MiB, or one row if that is larger. */
const valuesPerBatch = 2 ** 21;
/** Comparisons of a response with a bias in one task: about 0.2 ms of work. */
const comparisonsPerTask = 2 ** 20;
/** Time steps whose responses and tap sums stay in the L1 cache. */
const maxTileLength = 1024;

/**
 * Writes each channel of `batch` to `output`, scaled, and padded with its training mean. The
 * filters sum to 0, so subtracting the series' own mean changes no response; doing it in double
 * precision keeps a large offset from consuming the precision of float32.
 */
function writePaddedSeries(
  output: Float32Array,
  batch: Matrix,
  { length, channelMeans, channelScales }: DilatedConvolutions,
  padding: number,
): void {
  const stride = length + 2 * padding;
  for (let index = 0; index < batch.rows * channelMeans.length; index++) {
    const channel = index % channelMeans.length;
    const values = batch.data.subarray(index * length, (index + 1) * length);
    const mean = computeMean(values);
    const scale = channelScales[channel];
    output.fill((channelMeans[channel] - mean) / scale, index * stride, (index + 1) * stride);
    const offset = index * stride + padding;
    for (let t = 0; t < length; t++) output[offset + t] = (values[t] - mean) / scale;
  }
}

/**
 * Computes the features of each row of `series`: for each filter and each of its biases, the
 * fraction of time steps at which the response exceeds the bias. Filter `f` is applied at every
 * time step if `floor(f / 84) + f` is even, and otherwise only where no tap reads padding.
 *
 * @param filters - The result of {@link fitDilatedConvolutions}.
 * @param series - Rows with the channel count and length of the training series.
 * @returns One row of features from 0 to 1 for each series. Standardise them for a classifier.
 * @example
 * ```ts
 * import { applyDilatedConvolutions, fitDilatedConvolutions } from '@sr/dictionaries';
 * import { Random } from '@sr/linalg';
 *
 * const series = new Random().normalMatrix(10, 100);
 * applyDilatedConvolutions(fitDilatedConvolutions(series), series).columns; // 10000
 * ```
 */
export function applyDilatedConvolutions(
  filters: DilatedConvolutions,
  series: MatrixLike,
  options: RunOptions = {},
): Float32Rows {
  checkOptionNames('applyDilatedConvolutions', options, runOptionNames);
  validateFilters(filters);
  const matrix = toMatrix(series, 'series');
  const { length, dilations } = filters;
  const channelCount = filters.channelMeans.length;
  const featureCount = filters.biases.length;
  if (matrix.columns !== channelCount * length)
    throw new ShapeError(
      `Expected rows of ${channelCount * length} values in series (${channelCount} × ${length}), got ${matrix.columns}.`,
    );

  const padding = 4 * Math.max(...dilations);
  const paddedRowLength = channelCount * (length + 2 * padding);
  const rowsPerBatch = Math.min(
    matrix.rows,
    Math.ceil(valuesPerBatch / (paddedRowLength + featureCount)),
  );
  const data = new Float32Array(matrix.rows * featureCount);
  const progress = new Progress(options, 'filtering series', matrix.rows);
  withArena((arena) => {
    const job = {
      series: arena.allocate(Float32Array, rowsPerBatch * paddedRowLength),
      channelCount,
      length,
      padding,
      dilations: arena.copy(Int32Array, dilations),
      dilationCount: dilations.length,
      tapIndices: arena.copy(Int32Array, createTapIndices()),
      channelOffsets: arena.copy(Int32Array, filters.channelOffsets),
      channelIndices: arena.copy(Int32Array, filters.channelIndices),
      biasOffsets: arena.copy(Int32Array, filters.biasOffsets),
      biases: arena.copy(Float32Array, filters.biases),
      features: arena.allocate(Float32Array, rowsPerBatch * featureCount),
      featureCount,
      tileLength: Math.min(length, maxTileLength),
      rowsPerTask: Math.ceil((comparisonsPerTask * dilations.length) / (length * featureCount)),
    };
    for (let firstRow = 0; firstRow < matrix.rows; firstRow += rowsPerBatch) {
      const batch = matrix.rowRange(firstRow, firstRow + rowsPerBatch);
      const features = job.features.from(0, batch.rows * featureCount);
      features.view.fill(0);
      writePaddedSeries(job.series.view, batch, filters, padding);
      arena.run(
        transformSeries,
        { ...job, rowCount: batch.rows },
        {
          ...progress.part(batch.rows),
          stage: 'filtering series',
          tasks: Math.ceil(batch.rows / job.rowsPerTask) * dilations.length,
          scratchBytes: 4 * (channelCount + 1) * (job.tileLength + 4),
        },
      );
      data.set(features.view, firstRow * featureCount);
    }
  });
  return { rows: matrix.rows, columns: featureCount, data };
}
