// Temperature scaling (Guo et al., ICML 2017), averaged over the posterior of the inverse temperature.
// With few held-out samples that posterior is wide and reaches zero, which keeps confidences modest.
import type { Matrix } from '@sr/linalg';
import type { HeldOutScores } from '../definition/classifier.ts';
import { quantile } from './quantile.ts';
import { gapsBelowBest, type Softmax } from './softmax.ts';

/** Half the prior is on scores that mean nothing. The other half is exponential, with this mean times the typical margin. */
const priorMean = 3;
/** The grid on that product: its logarithm runs from −5 to 5. */
const gridStep = 0.1;
const grid = /* @__PURE__ */ Array.from({ length: 101 }, (_, k) => Math.exp(k * gridStep - 5));
const posteriorSampleCount = 8;

/** The median gap between the two leading classes, which sets the scale of the scores. */
export function typicalMargin(gaps: Matrix): number {
  const margins = new Float64Array(gaps.rows).map((_, i) => gaps.row(i).toSorted()[1]);
  const usable = margins.filter((margin) => margin > 0 && margin < Infinity).sort();
  return usable.length > 0 ? quantile(usable, 0.5) : 1;
}

function computeLogLikelihood(
  { columns, data }: Matrix,
  classOf: Int32Array,
  beta: number,
  smoothing: number,
): number {
  return classOf.reduce((sum, own, i) => {
    let total = 0;
    for (let c = i * columns; c < (i + 1) * columns; c++) total += Math.exp(-beta * data[c]);
    return (
      sum +
      Math.log(
        ((1 - smoothing) * Math.exp(-beta * data[i * columns + own])) / total + smoothing / columns,
      )
    );
  }, 0);
}

function fitLink(
  { scores, classOf }: HeldOutScores,
  link: Softmax['link'],
): { softmax: Softmax; logEvidence: number } {
  const gaps = gapsBelowBest(scores, link);
  const smoothing = 1 / (scores.rows + 2);
  const margin = typicalMargin(gaps);
  const logMasses = grid.map((x, k) => {
    // The first cell stands for zero. The others have a width in proportion to their value.
    const logPrior = k === 0 ? 0 : Math.log((gridStep * x) / priorMean) - x / priorMean;
    return logPrior + computeLogLikelihood(gaps, classOf, x / margin, smoothing);
  });
  const max = Math.max(...logMasses);
  let total = 0;
  const cumulative = logMasses.map((logMass) => (total += Math.exp(logMass - max)));
  const inverseTemperatures = Array.from(
    { length: posteriorSampleCount },
    (_, k) =>
      grid[cumulative.findIndex((mass) => mass >= (total * (k + 0.5)) / posteriorSampleCount)] /
      margin,
  );
  return { softmax: { link, inverseTemperatures, smoothing }, logEvidence: max + Math.log(total) };
}

/** Fits the softmax on held-out scores. Where they are negated distances, the link with more evidence is used. */
export function fitTemperature(heldOut: HeldOutScores): Softmax {
  const byDifference = fitLink(heldOut, 'difference');
  if (heldOut.scores.data.some((score) => score > 0)) return byDifference.softmax;
  const byRatio = fitLink(heldOut, 'ratio');
  return (byRatio.logEvidence > byDifference.logEvidence ? byRatio : byDifference).softmax;
}
