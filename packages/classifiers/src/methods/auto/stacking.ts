// Non-negative member weights from held-out scores: stacked generalisation (Wolpert, Neural Networks
// 5(2), 1992) under a prior, so that the weights leave their defaults only as far as the evidence goes.
import { addScaled, cholesky, Matrix, scale } from '@sr/linalg';
import { spreadPositions } from '@sr/linalg/runtime';

/** The prior mean of the sum of the weights: the inverse temperature of scores that aim at 0 and 1. */
const priorInverseTemperature = 10;
/** The prior never lets a weight reach zero, so one below this fraction of the largest is dropped. */
const minWeightFraction = 0.05;
/** Bounds the cost of a Newton step, in class scores for each member. */
const maxScoreCount = 100_000;

/** Each member's held-out scores of the same samples, and the class of each sample. */
export interface StackingData {
  scores: Matrix[];
  classOf: Int32Array;
}

/** Returns Σ weights[m] · scores[m]. */
export function combineScores(scores: Matrix[], weights: ArrayLike<number>): Matrix {
  const combined = new Matrix(scores[0].rows, scores[0].columns);
  scores.forEach(({ data }, m) => addScaled(combined.data, weights[m], data));
  return combined;
}

/** The cross-entropy of softmax(Σ wₘsₘ) over `rows` plus Σ (rate·wₘ − priorₘ·log wₘ), with its derivatives. */
function evaluateObjective(
  { scores, classOf }: StackingData,
  rows: Int32Array,
  priors: number[],
  weights: Float64Array,
): { loss: number; gradient: Float64Array; hessian: Matrix } {
  const [memberCount, classCount] = [scores.length, scores[0].columns];
  const rate = priors.reduce((sum, prior) => sum + prior) / priorInverseTemperature;
  let loss = weights.reduce(
    (sum, weight, m) => sum + rate * weight - priors[m] * Math.log(weight),
    0,
  );
  const gradient = weights.map((weight, m) => rate - priors[m] / weight);
  const hessian = Matrix.from(memberCount, memberCount, (a, b) =>
    a === b ? priors[a] / weights[a] ** 2 : 0,
  );
  const data = scores.map((matrix) => matrix.data);
  const probabilities = new Float64Array(classCount);
  const means = new Float64Array(memberCount);
  for (const row of rows) {
    const start = row * classCount;
    let [max, total] = [-Infinity, 0];
    for (let c = 0; c < classCount; c++) {
      let logit = 0;
      for (let m = 0; m < memberCount; m++) logit += weights[m] * data[m][start + c];
      max = Math.max(max, (probabilities[c] = logit));
    }
    loss += max - probabilities[classOf[row]];
    for (let c = 0; c < classCount; c++)
      total += probabilities[c] = Math.exp(probabilities[c] - max);
    loss += Math.log(total);
    for (let a = 0; a < memberCount; a++) {
      const first = data[a];
      let mean = 0;
      for (let c = 0; c < classCount; c++) mean += probabilities[c] * first[start + c];
      means[a] = mean / total;
      gradient[a] += means[a] - first[start + classOf[row]];
      for (let b = 0; b <= a; b++) {
        const second = data[b];
        let moment = 0;
        for (let c = 0; c < classCount; c++)
          moment += probabilities[c] * first[start + c] * second[start + c];
        hessian.data[a * memberCount + b] += moment / total - means[a] * means[b];
        hessian.data[b * memberCount + a] = hessian.data[a * memberCount + b];
      }
    }
  }
  return { loss, gradient, hessian };
}

/** Returns weights that sum to 1, fitted on `allRows` by damped Newton steps. With no rows they are the normalised `priors`. */
export function fitStackingWeights(
  data: StackingData,
  allRows: Int32Array,
  priors: number[],
): Float64Array {
  const rowCount = Math.max(300, Math.ceil(maxScoreCount / data.scores[0].columns));
  const rows = spreadPositions(allRows.length, rowCount).map((i) => allRows[i]);
  const normalise = (values: Float64Array, total: number): Float64Array =>
    scale(values, total / values.reduce((sum, value) => sum + value));
  let weights = normalise(Float64Array.from(priors), priorInverseTemperature);
  let current = evaluateObjective(data, rows, priors, weights);
  for (let iteration = 0, stepSize = 1; iteration < 60; iteration++) {
    const step = cholesky(current.hessian).solve(current.gradient).data;
    if (step.every((value, m) => Math.abs(value) < 1e-3 * weights[m])) break;
    // The step stops short of zero in every weight.
    const length = step.reduce(
      (min, value, m) => (value > 0 ? Math.min(min, (0.9 * weights[m]) / value) : min),
      stepSize,
    );
    const candidate = addScaled(weights.slice(), -length, step);
    const next = evaluateObjective(data, rows, priors, candidate);
    if (next.loss < current.loss) [weights, current, stepSize] = [candidate, next, 1];
    else stepSize = length / 2;
  }
  const minWeight = minWeightFraction * Math.max(...weights);
  return normalise(
    weights.map((weight) => (weight < minWeight ? 0 : weight)),
    1,
  );
}

/** Combines the scores of each row with weights that were fitted without its fold, so that the result is unbiased. */
export function crossFitScores(data: StackingData, foldOf: Int32Array, priors: number[]): Matrix {
  const combined = new Matrix(foldOf.length, data.scores[0].columns);
  const rows = foldOf.map((_, row) => row);
  for (const fold of new Set(foldOf)) {
    const weights = fitStackingWeights(
      data,
      rows.filter((row) => foldOf[row] !== fold),
      priors,
    );
    for (const row of rows.filter((row) => foldOf[row] === fold))
      data.scores.forEach((scores, m) => addScaled(combined.row(row), weights[m], scores.row(row)));
  }
  return combined;
}
