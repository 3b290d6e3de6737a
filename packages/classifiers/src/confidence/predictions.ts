import { InputError, type Label, type Matrix, type RunOptions } from '@sr/linalg';
import {
  checkInteger,
  checkNumber,
  checkOptionNames,
  largestFirst,
  runOptionNames,
} from '@sr/linalg/runtime';
import { bestClasses } from '../evaluation/best-classes.ts';
import type { Calibration } from './calibration.ts';
import { quantile } from './quantile.ts';
import { softmax } from './softmax.ts';

/** Options of `Model.classify`. */
export interface ClassifyOptions extends RunOptions {
  /** How many classes to list in `top`. 1 by default. */
  top?: number;
  /**
   * Answer `null` for an outlier. A number is the fraction of queries of known classes that may count
   * as outliers, and `true` means 0.05.
   */
  reject?: boolean | number;
}

/** A class and its probability. */
export interface Candidate<Name extends Label = Label> {
  /** The class. */
  label: Name;
  /** Its probability, if the query is of a known class. */
  probability: number;
}

/** The answer for one query. */
export interface Prediction<Name extends Label = Label> {
  /** The best class, or `null` if the query was rejected. */
  label: Name | null;
  /** The probability of the best class, if the query is of a known class. */
  confidence: number;
  /** How much the query resembles the training data, on the method's own scale. Rejection puts a threshold on it. */
  familiarity: number;
  /** Whether the query is unlike the training data: its familiarity is below the rejection threshold. */
  outlier: boolean;
  /** The leading classes, best first. */
  top: Candidate<Name>[];
}

const defaultRate = 0.05;

/** Checks the options. `rate` is the fraction of known queries to flag as outliers. */
export function checkClassifyOptions(options: ClassifyOptions): {
  top: number;
  rate: number;
  reject: boolean;
} {
  checkOptionNames('classify', options, ['top', 'reject', ...runOptionNames]);
  const { top = 1, reject = false } = options;
  checkInteger('top', top, { atLeast: 1 });
  const rate =
    typeof reject === 'boolean'
      ? defaultRate
      : checkNumber('reject', reject, { atLeast: 0, atMost: 1 });
  return { top, rate, reject: reject !== false };
}

/**
 * The familiarity below which a query is rejected. If the default rate's threshold would lie above
 * `familiarEnough`, those of all rates are lowered by the excess.
 */
export function rejectionThreshold(
  { heldOut }: Calibration,
  { rate, reject }: { rate: number; reject: boolean },
  familiarEnough = Infinity,
): number {
  if (heldOut) {
    const excess = Math.max(0, quantile(heldOut.percentiles, defaultRate) - familiarEnough);
    return quantile(heldOut.percentiles, rate) - excess;
  }
  if (!reject) return -Infinity;
  throw new InputError(
    'This model cannot reject: setting a threshold needs a class with two or more samples.',
  );
}

/** Turns scores into answers. */
export function toPredictions<Name extends Label>(
  { scores, familiarity }: { scores: Matrix; familiarity: Float64Array },
  classes: readonly Name[],
  calibration: Calibration,
  { top, threshold, reject }: { top: number; threshold: number; reject: boolean },
): Prediction<Name>[] {
  const probabilities = softmax(scores, calibration.softmax);
  return Array.from(bestClasses(scores), (best, i) => {
    const order = top === 1 ? [best] : [...largestFirst(scores.row(i), top)];
    const outlier = familiarity[i] < threshold;
    return {
      label: reject && outlier ? null : classes[best],
      confidence: probabilities.get(i, best),
      familiarity: familiarity[i],
      outlier,
      top: order.map((c) => ({ label: classes[c], probability: probabilities.get(i, c) })),
    };
  });
}
