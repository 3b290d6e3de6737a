import { addScaled, classMembers, Matrix } from '@sr/linalg';
import { allPositions, positionsWhere } from '@sr/linalg/runtime';
import type { Labelling } from '../definition/training-set.ts';
import { bestClasses } from '../evaluation/best-classes.ts';

/** How well one candidate did on each sample that can be held out. */
export interface ValidationResult {
  losses: Float64Array;
  right: Uint8Array;
  /** The sum of the losses. */
  loss: number;
}

/** The softmax turns a margin of this much, on the scale of the targets, into a factor of e. */
const softness = 1 / 6;
/** The scores of too narrow a kernel are mostly rounding errors, which must not be scaled up. */
const maxScale = 30;

/** A row with a 1 in the column of its class, for each sample. */
export function oneHot(classOf: Int32Array, classCount: number): Matrix {
  const targets = new Matrix(classOf.length, classCount);
  classOf.forEach((own, i) => targets.set(i, own, 1));
  return targets;
}

/** The samples whose class has a sample outside their group. */
function sparable({ classOf, classCount }: Labelling, groupOf: Int32Array): Int32Array {
  const spread = classMembers(classOf, classCount).map((members) =>
    members.some((i) => groupOf[i] !== groupOf[members[0]]),
  );
  return positionsWhere(classOf.length, (i) => spread[classOf[i]]);
}

/**
 * Rates held-out scores of a regression on one-hot targets. Accuracy soon saturates, and squared
 * error favours candidates that shrink little, so the loss is the cross-entropy of a fixed softmax,
 * after the scores are given the one scale that fits the targets best.
 */
export class LeaveOneOutScorer {
  /** What is left out together. Groups that would leave nothing to judge are ignored. */
  readonly groupOf: Int32Array;
  /** The samples that can be held out. There are none with one sample of each class. */
  readonly rows: Int32Array;
  /** Their classes. */
  readonly classOf: Int32Array;
  /** Halfway, on a logarithmic scale, between counting all samples alike and all classes. */
  readonly #weights: Float64Array;
  /** Each class's share of all samples. */
  readonly #shares: Float64Array;
  /** The classes of the samples in each group. */
  readonly #groups = new Map<number, number[]>();

  /** With `rows`, it judges those samples only. */
  constructor(labelling: Labelling, rows?: Int32Array) {
    const { classOf, classCount, groups } = labelling;
    const grouped = groups && sparable(labelling, groups).length > 0;
    this.groupOf = grouped ? groups : allPositions(classOf.length);
    this.rows = rows ?? sparable(labelling, this.groupOf);
    this.classOf = this.rows.map((i) => classOf[i]);
    const members = classMembers(classOf, classCount);
    this.#weights = Float64Array.from(this.classOf, (own) => members[own].length ** -0.5);
    this.#shares = Float64Array.from(members, ({ length }) => length / classOf.length);
    this.groupOf.forEach((group, i) => {
      if (!this.#groups.get(group)?.push(classOf[i])) this.#groups.set(group, [classOf[i]]);
    });
  }

  /**
   * Takes the scores of {@link rows} from the leave-out scores of all samples. Leaving a sample out
   * makes its class the rarer one, which lowers that class's score enough to hide a weak signal. So
   * the part of the scores that follows the classes' shares is moved back to the shares in all samples.
   */
  select(all: Matrix): Matrix {
    const scores = all.selectRows(this.rows);
    this.rows.forEach((sample, i) => {
      const row = scores.row(i);
      const left = this.#groups.get(this.groupOf[sample]) as number[];
      const step = row.reduce((sum, score) => sum + score) / (this.groupOf.length - left.length);
      addScaled(row, -step * left.length, this.#shares);
      for (const own of left) row[own] += step;
    });
    return scores;
  }

  /** Rates one row of scores for each of {@link rows}. */
  rate(scores: Matrix): ValidationResult {
    const { rows, columns, data } = scores;
    let [agreement, energy] = [0, 0];
    for (let i = 0; i < rows; i++) {
      let sum = 0;
      for (let at = i * columns; at < (i + 1) * columns; at++) {
        sum += data[at];
        energy += data[at] * data[at];
      }
      energy -= (sum * sum) / columns;
      agreement += data[i * columns + this.classOf[i]] - sum / columns;
    }
    const sharpness =
      agreement > 0 && energy > 0 ? Math.min(agreement / energy, maxScale) / softness : 0;
    const best = bestClasses(scores);
    const losses = this.#weights.map((weight, i) => {
      const top = data[i * columns + best[i]];
      let total = 0;
      for (let at = i * columns; at < (i + 1) * columns; at++)
        total += Math.exp(sharpness * (data[at] - top));
      return weight * (Math.log(total) + sharpness * (top - data[i * columns + this.classOf[i]]));
    });
    const right = Uint8Array.from(best, (found, i) => Number(found === this.classOf[i]));
    return { losses, right, loss: losses.reduce((sum, loss) => sum + loss, 0) };
  }
}
