// Fisher's linear discriminants, with the within-class covariance of the standardised features
// shrunk towards a multiple of the identity.
import {
  addScaled,
  cholesky,
  classScatter,
  dot,
  gram,
  Matrix,
  multiply,
  type RunOptions,
  scale,
  symmetricEigen,
} from '@sr/linalg';
import { addToDiagonal, Progress } from '@sr/linalg/runtime';
import type { TrainingSet } from '../definition/training-set.ts';
import { projectAround } from '../steps/projection.ts';

/** A projection in which the shrunk within-class covariance is the identity. */
export interface Discriminants {
  /** One direction per row, the most discriminative first. */
  directions: Matrix;
  /** The projection of the mean training sample. */
  centre: Float64Array;
  shrinkage: number;
}

/** Keeps the covariance invertible whatever was asked for. */
const leastShrinkage = 1e-8;
/** A feature's unit is its spread within classes, with this much of that between them in case there is none. */
const betweenShare = 0.05;

/**
 * The shrinkage of Ledoit and Wolf, "A well-conditioned estimator for large-dimensional covariance
 * matrices", 2004. Either Gram matrix of the deviations gives the norm that it needs.
 */
function ledoitWolf(deviations: Matrix, products: Matrix): number {
  const { rows, columns } = deviations;
  let trace = 0;
  let fourthPowers = 0;
  for (let i = 0; i < rows; i++) {
    const square = dot(deviations.row(i), deviations.row(i));
    trace += square;
    fourthPowers += square * square;
  }
  const squaredNorm = dot(products.data, products.data);
  const distance = squaredNorm - trace ** 2 / columns;
  return distance > 0 ? Math.min(1, Math.max(0, fourthPowers - squaredNorm / rows) / distance) : 1;
}

/** Each row of `sides` times (weight·DᵀD + ridge·I)⁻¹, through the smaller Gram matrix of D, which is overwritten. */
function solveShrunk(
  deviations: Matrix,
  products: Matrix,
  weight: number,
  ridge: number,
  sides: Matrix,
): Matrix {
  scale(products.data, weight);
  const factor = cholesky(addToDiagonal(products, ridge));
  if (products.rows === deviations.columns) return factor.solve(sides);
  // Woodbury's identity.
  const solution = multiply(
    factor.solve(multiply(sides, deviations, { transposeRight: true })),
    deviations,
  );
  addScaled(scale(solution.data, -weight / ridge), 1 / ridge, sides.data);
  return solution;
}

function standardise(
  target: Float64Array,
  values: Float64Array,
  centre: Float64Array,
  factors: Float64Array,
): void {
  for (let j = 0; j < target.length; j++) target[j] = (values[j] - centre[j]) * factors[j];
}

/** The standardised class means, each centred and scaled by the root of its class's frequency. */
export interface SolvedClassMeans {
  means: Matrix;
  /** `means` times the inverse of the shrunk within-class covariance. */
  solved: Matrix;
  counts: Int32Array;
  /** The factor that standardises each feature. */
  factors: Float64Array;
  /** The mean training sample. */
  mean: Float64Array;
  shrinkage: number;
}

/** Without `givenShrinkage`, it is estimated from the data. */
export function solveClassMeans(
  { samples, classOf }: TrainingSet,
  givenShrinkage: number | undefined,
  run: RunOptions,
): SolvedClassMeans {
  const { rows, columns } = samples;
  const { means, counts, within, between } = classScatter(samples, classOf);
  // Features are standardised, or shrinkage would drown those of a small scale. Constant ones drop out.
  const factors = within.map((value, j) => {
    const scatter = value + betweenShare * between[j];
    return scatter > 0 ? Math.sqrt(rows / scatter) : 0;
  });
  const deviations = new Matrix(rows, columns);
  classOf.forEach((position, i) =>
    standardise(deviations.row(i), samples.row(i), means.row(position), factors),
  );
  const mean = new Float64Array(columns);
  counts.forEach((size, c) => addScaled(mean, size / rows, means.row(c)));
  counts.forEach((size, c) => {
    standardise(means.row(c), means.row(c), mean, factors);
    scale(means.row(c), Math.sqrt(size / rows));
  });

  const products = gram(deviations, {
    ...run,
    of: columns <= rows ? 'columns' : 'rows',
  });
  // That estimate suits the covariance. Its inverse needs more, and the root classifies better.
  const shrinkage = Math.max(
    givenShrinkage ?? Math.sqrt(ledoitWolf(deviations, products)),
    leastShrinkage,
  );
  const variance = dot(deviations.data, deviations.data) / (rows * columns);
  // Without any variation within classes, the covariance is taken to be the identity.
  const solved = solveShrunk(
    deviations,
    products,
    (1 - shrinkage) / rows,
    shrinkage * variance || 1,
    means,
  );
  return { means, solved, counts, factors, mean, shrinkage };
}

/** At most `count` discriminants, and never more than the class means span. */
export function findDiscriminants(
  training: TrainingSet,
  { count = Infinity, shrinkage: given }: { count?: number; shrinkage?: number },
  run: RunOptions,
): Discriminants {
  const { columns } = training.samples;
  const progress = new Progress(run, 'finding discriminants', 2);
  const { means, solved, counts, factors, mean, shrinkage } = solveClassMeans(
    training,
    given,
    progress.part(),
  );
  // The directions lie in the span of `solved`, which leaves an eigenproblem with one row per class.
  const overlap = multiply(solved, means, { transposeRight: true });
  addScaled(overlap.data, 1, overlap.transpose().data);
  const { values, vectors } = symmetricEigen(overlap, {
    count: Math.max(1, Math.min(count, counts.length - 1, columns)),
  });
  const rank = values.filter((value) => value > 1e-12 * values[0]).length;
  const directions = multiply(vectors.rowRange(0, Math.max(1, rank)), solved);
  for (let k = 0; k < rank; k++) {
    const direction = directions.row(k);
    factors.forEach((factor, j) => (direction[j] *= factor * Math.sqrt(2 / values[k])));
  }
  progress.advance();
  return {
    directions,
    centre: multiply(mean, directions, { transposeRight: true }).data,
    shrinkage,
  };
}

/** The coordinates of each sample, measured from the mean training sample. */
export function discriminantFeatures(
  { directions, centre }: Discriminants,
  samples: Matrix,
  run: RunOptions,
): Matrix {
  return projectAround(samples, directions, centre, run);
}
