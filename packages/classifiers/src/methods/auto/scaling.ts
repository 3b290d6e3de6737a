// Centres each feature set and scales it to a mean squared pairwise distance of 1, so that sets can be
// concatenated by weight and one kernel width suits them all.
import type { FloatRows } from '@sr/collab-rep';
import { type Matrix, multiply, norm, scale } from '@sr/linalg';
import { allPositions, spreadPositions } from '@sr/linalg/runtime';
import type { FeatureRows, FeatureTable } from './feature-table.ts';
import { toFloat64Matrix } from './principal-axes.ts';

/** One feature set within a distance. */
export interface Term {
  /** The name of the feature set. */
  features: string;
  /** Its fraction of the mean squared distance. */
  weight: number;
  /** `unit` scales each row to unit norm, `roots` takes signed square roots first, and `ranks` replaces each value by its rank in its column. */
  transform?: 'unit' | 'roots' | 'ranks';
  /** Scales all columns to the same variance. */
  standardise?: boolean;
  /** Skips centring and scaling. */
  unscaled?: boolean;
}

/** A term with the statistics of the training set. */
export interface FittedTerm extends Term {
  /** For `ranks`: evenly spaced quantiles, column after column. */
  quantiles?: Float64Array;
  mean: Float64Array;
  factors: Float64Array;
  /** The magnitude at which scaled values are clipped, so that one extreme value cannot dominate. */
  limit: number;
  /** A linear map of the scaled values, one output in each row. */
  directions?: Matrix;
}

const quantileCount = 17;
/** In standard deviations, for standardised columns. */
const standardisedLimit = 8;
/** Far beyond any training value, and safe to square in float32. */
const defaultLimit = 1e6;
/** Rows that suffice to estimate the one factor of an unstandardised term. */
const maxFactorRows = 128;

function computeQuantiles({ rows, columns, data }: FeatureRows): Float64Array {
  const quantiles = new Float64Array(columns * quantileCount);
  const column = new Float64Array(rows);
  for (let j = 0; j < columns; j++) {
    for (let i = 0; i < rows; i++) column[i] = data[i * columns + j];
    column.sort();
    for (let q = 0; q < quantileCount; q++)
      quantiles[j * quantileCount + q] = column[Math.round((q * (rows - 1)) / (quantileCount - 1))];
  }
  return quantiles;
}

/** Interpolates between the quantiles from `start` on. A value equal to several gets their mean rank. */
function computeRank(value: number, quantiles: Float64Array, start: number): number {
  let [below, equal] = [0, 0];
  for (let q = start; q < start + quantileCount; q++) {
    below += Number(quantiles[q] < value);
    equal += Number(quantiles[q] === value);
  }
  if (equal > 0) return below + (equal - 1) / 2;
  if (below === 0 || below === quantileCount) return Math.max(below - 1, 0);
  const next = start + below;
  return below - (quantiles[next] - value) / (quantiles[next] - quantiles[next - 1]);
}

/** Writes row `index`, dequantised and transformed, to `row`. */
function readRow(
  { columns, data, scales }: FeatureRows,
  index: number,
  { transform, quantiles }: Pick<FittedTerm, 'transform' | 'quantiles'>,
  row: Float64Array,
): Float64Array {
  const [start, factor] = [index * columns, scales?.[index] ?? 1];
  for (let j = 0; j < columns; j++) row[j] = data[start + j] * factor;
  if (quantiles)
    for (let j = 0; j < columns; j++) row[j] = computeRank(row[j], quantiles, j * quantileCount);
  if (transform === 'roots')
    for (let j = 0; j < columns; j++) row[j] = Math.sign(row[j]) * Math.sqrt(Math.abs(row[j]));
  if (transform === 'roots' || transform === 'unit') scale(row, 1 / Math.max(norm(row), 1e-300));
  return row;
}

/** The mean and standard deviation of each column: safe from overflow, and exact for a constant column. */
function computeMoments(
  read: (index: number) => Float64Array,
  indices: Int32Array,
  mayOverflow: boolean,
): [Float64Array, Float64Array] {
  const first = read(indices[0]).slice();
  const [sums, squares, units] = [0, 1, 2].map(() => new Float64Array(first.length));
  if (!mayOverflow) units.fill(1);
  for (const index of mayOverflow ? indices : []) {
    const row = read(index);
    for (let j = 0; j < row.length; j++) units[j] += Math.abs(row[j] - first[j]);
  }
  const factors = units.map((unit) => (unit > 1e-300 ? 1 / unit : 0));
  for (const index of indices) {
    const row = read(index);
    for (let j = 0; j < row.length; j++) {
      const offset = (row[j] - first[j]) * factors[j];
      sums[j] += offset;
      squares[j] += offset * offset;
    }
  }
  const count = indices.length;
  return [
    sums.map((sum, j) => first[j] + (units[j] * sum) / count),
    sums.map(
      (sum, j) => units[j] * Math.sqrt(Math.max(squares[j] / count - (sum / count) ** 2, 0)),
    ),
  ];
}

/** Returns `term` with a scaling that leaves its `columnCount` columns unchanged. */
export function createIdentityTerm(term: Term, columnCount: number): FittedTerm {
  const mean = new Float64Array(columnCount);
  return { ...term, mean, factors: mean.map(() => 1), limit: defaultLimit };
}

export function fitTerm(term: Term, table: FeatureTable): FittedTerm {
  const features = table[term.features];
  const { rows, columns } = features;
  if (term.unscaled) return createIdentityTerm(term, columns);
  const quantiles = term.transform === 'ranks' ? computeQuantiles(features) : undefined;
  const [ranked, row] = [{ ...term, quantiles }, new Float64Array(columns)];
  const [mean, deviations] = computeMoments(
    (index) => readRow(features, index, ranked, row),
    spreadPositions(rows, term.standardise ? rows : maxFactorRows),
    features.data instanceof Float64Array,
  );
  const meanDeviation = deviations.reduce((sum, deviation) => sum + deviation / columns, 0);
  const divisors = deviations.map(
    (deviation) => (term.standardise ? deviation : meanDeviation) || Infinity,
  );
  const variance = deviations.reduce(
    (sum, deviation, j) => sum + (deviation / divisors[j]) ** 2,
    0,
  );
  const gain = 1 / Math.sqrt(2 * variance || 1);
  return {
    ...ranked,
    mean,
    factors: divisors.map((divisor) => gain / divisor),
    limit: term.standardise ? standardisedLimit * gain : defaultLimit,
  };
}

export function countColumns(terms: readonly FittedTerm[]): number {
  return terms.reduce((sum, { directions, mean }) => sum + (directions?.rows ?? mean.length), 0);
}

/** Writes the scaled and weighted `row` to `output`. */
function scaleRow(
  row: Float64Array,
  { mean, factors, limit, weight }: FittedTerm,
  output: Float32Array,
): void {
  const gain = Math.sqrt(weight);
  for (let j = 0; j < row.length; j++) {
    const value = (row[j] - mean[j]) * factors[j];
    output[j] = gain * (value > limit ? limit : value < -limit ? -limit : value);
  }
}

/** Concatenates the scaled, weighted terms in float32, for the rows `indices` of `table` (all by default). */
export function applyTerms(
  terms: readonly FittedTerm[],
  table: FeatureTable,
  indices = allPositions(table[terms[0].features].rows),
): FloatRows {
  const columns = countColumns(terms);
  const data = new Float32Array(indices.length * columns);
  let offset = 0;
  for (const { directions, ...term } of terms) {
    if (directions) {
      const scaled = toFloat64Matrix(applyTerms([term], table, indices));
      const projected = multiply(scaled, directions, { transposeRight: true });
      indices.forEach((_, i) => data.set(projected.row(i), i * columns + offset));
    } else {
      const row = new Float64Array(term.mean.length);
      indices.forEach((index, i) =>
        scaleRow(
          readRow(table[term.features], index, term, row),
          term,
          data.subarray(i * columns + offset),
        ),
      );
    }
    offset += directions?.rows ?? term.mean.length;
  }
  return { rows: indices.length, columns, data };
}
