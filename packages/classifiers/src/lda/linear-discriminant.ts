// LDA as one linear function for each class. Unlike the discriminant directions, this needs no
// eigenproblem with a row for each class, so its cost is linear in the class count.
import { dot, type Matrix, multiply } from '@sr/linalg';
import type { TrainingSet } from '../definition/training-set.ts';
import { solveClassMeans } from './discriminants.ts';

/** The log posterior of class c is `weights[c] · x + offsets[c]`, up to a term that all classes share. */
export interface LinearDiscriminant {
  weights: Matrix;
  offsets: Float64Array;
}

export function fitLinearDiscriminant(training: TrainingSet): LinearDiscriminant {
  const {
    means,
    solved: weights,
    counts,
    factors,
    mean,
  } = solveClassMeans(training, undefined, {});
  const offsets = Float64Array.from(counts, (count, c) => {
    const frequency = count / training.samples.rows;
    const row = weights.row(c);
    const squaredDistance = dot(row, means.row(c)) / frequency;
    factors.forEach((factor, j) => (row[j] *= factor / Math.sqrt(frequency)));
    return Math.log(frequency) - squaredDistance / 2 - dot(row, mean);
  });
  return { weights, offsets };
}

/** Returns each class's log posterior minus that of the query's best class. */
export function computeLogPosteriors(
  { weights, offsets }: LinearDiscriminant,
  queries: Matrix,
): Matrix {
  const scores = multiply(queries, weights, { transposeRight: true });
  for (let i = 0; i < scores.rows; i++) {
    const row = scores.row(i);
    let max = -Infinity;
    for (let c = 0; c < row.length; c++) max = Math.max(max, (row[c] += offsets[c]));
    for (let c = 0; c < row.length; c++) row[c] -= max;
  }
  return scores;
}
