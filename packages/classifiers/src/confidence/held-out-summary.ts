// What held-out predictions say about the accuracy on new samples.
import type { HeldOutScores } from '../definition/classifier.ts';
import type { Labelling } from '../definition/training-set.ts';
import { bestClasses } from '../evaluation/best-classes.ts';

/** Counts of held-out predictions. */
export interface HeldOutSummary {
  /** The accuracy with half a success and half a failure added, so that a short run without errors promises no certainty. */
  expectedAccuracy: number;
  /** The number of independent predictions: the samples of a group count as one. */
  effectiveCount: number;
  /** For each class, the number of held-out samples. */
  sampleCounts: number[];
  /** For each class, the number of those that were predicted correctly. */
  correctCounts: number[];
}

export function summariseHeldOut(
  { scores, classOf }: HeldOutScores,
  { classCount, groups }: Labelling,
): HeldOutSummary {
  const [sampleCounts, correctCounts] = [0, 1].map(() => new Array<number>(classCount).fill(0));
  bestClasses(scores).forEach((predicted, i) => {
    sampleCounts[classOf[i]]++;
    correctCounts[classOf[i]] += Number(predicted === classOf[i]);
  });
  const effectiveCount = scores.rows * (groups ? new Set(groups).size / groups.length : 1);
  const accuracy = correctCounts.reduce((sum, count) => sum + count) / scores.rows;
  const expectedAccuracy = (accuracy * effectiveCount + 0.5) / (effectiveCount + 1);
  return { expectedAccuracy, effectiveCount, sampleCounts, correctCounts };
}

/** The 95th percentile of the standard normal distribution. */
const z = 1.6449;

/** Returns the 90% Wilson score interval, with continuity correction, of `accuracy` over `count` predictions. */
export function computeAccuracyInterval(accuracy: number, count: number): [number, number] {
  const computeBound = (sign: number): number => {
    const p = accuracy + sign / (2 * count);
    if (p <= 0 || p >= 1) return Math.min(Math.max(p, 0), 1);
    return (
      (2 * count * p + z * z + sign * z * Math.sqrt(z * z + 4 * count * p * (1 - p))) /
      (2 * (count + z * z))
    );
  };
  return [computeBound(-1), computeBound(1)];
}
