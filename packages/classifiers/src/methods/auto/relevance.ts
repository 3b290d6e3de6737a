// Column weights that suppress noise columns: the diagonal form of the recursive feature machine
// (Radhakrishnan et al., Science 383, 2024).
import { kernelMatrix } from '@sr/collab-rep';
import { addScaled, cholesky, dot, Matrix, meanRow, multiply, norm, scale } from '@sr/linalg';
import { addToDiagonal } from '@sr/linalg/runtime';
import type { TrainingSet } from '../../definition/training-set.ts';
import { oneHot } from '../../kernel/leave-one-out-scorer.ts';

const iterations = 3;
const lambda = 0.3;

/** For each column, the root sum of squares of the gradient of a kernel ridge fit at the samples. */
function computeGradientNorms(samples: Matrix, targets: Matrix): Float64Array {
  const { rows, columns } = samples;
  const kernel = kernelMatrix(samples, samples, {
    gamma: rows / (2 * dot(samples.data, samples.data) || 1),
  });
  const weights = cholesky(addToDiagonal(kernel.clone(), lambda)).solve(targets.transpose());
  const squares = new Float64Array(columns);
  for (let c = 0; c < weights.rows; c++) {
    // The gradient at xᵢ is proportional to Σₖ Kᵢₖ wₖ (xₖ − xᵢ). A last column gives Σₖ Kᵢₖ wₖ.
    const weighted = Matrix.from(
      rows,
      columns + 1,
      (k, j) => weights.get(c, k) * (j < columns ? samples.get(k, j) : 1),
    );
    const sums = multiply(kernel, weighted);
    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < columns; j++)
        squares[j] += (sums.get(i, j) - sums.get(i, columns) * samples.get(i, j)) ** 2;
    }
  }
  return squares.map(Math.sqrt);
}

/** Returns a diagonal matrix of column weights, under which centred `samples` have a mean squared distance of 1. */
export function fitRelevance({ samples, classOf, classCount }: TrainingSet): Matrix {
  const { rows, columns } = samples;
  const targets = oneHot(classOf, classCount);
  const frequencies = meanRow(targets);
  for (let i = 0; i < rows; i++) addScaled(targets.row(i), -1, frequencies);
  let weights: Float64Array = new Float64Array(columns).fill(1);
  const weighColumns = (): Matrix =>
    Matrix.from(rows, columns, (i, j) => weights[j] * samples.get(i, j));
  for (let iteration = 0; iteration < iterations; iteration++) {
    const next = computeGradientNorms(weighColumns(), targets).map(
      (value, j) => value * weights[j],
    );
    if (norm(next) > 0) weights = scale(next, 1 / norm(next));
  }
  scale(weights, Math.sqrt(rows / 2) / (norm(weighColumns().data) || 1));
  return Matrix.from(columns, columns, (i, j) => (i === j ? weights[j] : 0));
}
