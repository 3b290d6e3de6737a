// Kernel ridge regression on one-hot targets, at any number of samples.
import type { FloatRows, KernelFunction, KernelModel } from '@sr/collab-rep';
import { fitKernelRidge, kernelCodes, type RowStream } from '@sr/collab-rep/runtime';
import { classMembers, type Matrix, Random } from '@sr/linalg';
import type { FitContext, Labelling } from '../definition/training-set.ts';
import { groupAssignment, stratifiedAssignment } from '../evaluation/fold-assignment.ts';
import { LeaveOneOutScorer, oneHot } from './leave-one-out-scorer.ts';
import { evenSubset } from './subset.ts';

/** Up to this many rows the fit is exact. Beyond, this many of them are the centres. */
export const maxCentres = 4000;
/** What an approximate fit holds out at most. */
const maxHeldOut = 4000;

/**
 * A score this near the target of 1 is of a known class. `LeaveOneOutScorer.select` lifts held-out scores by about
 * 1/n, which for a few samples that are much alike puts them above the score of any new sample.
 */
export const familiarEnough = 0.9;

/** A fitted regression. Row r of its training rows is a copy of sample r mod n. */
export interface ClassRegression {
  model: KernelModel;
  /** The sample that each centre is, or is a copy of. */
  sampleOf: Int32Array;
  /** Scores of some samples, from fits that saw neither them, nor their copies, nor their group. */
  heldOut: { rows: Int32Array; scores: Matrix };
}

/** At most a tenth of the samples, in whole groups, and never the last of a class. */
function validationRows(
  { classOf, classCount }: Labelling,
  scorer: LeaveOneOutScorer,
  grouped: boolean,
  random: Random,
): Int32Array {
  const folds = Math.max(10, Math.ceil(classOf.length / maxHeldOut));
  const foldOf = grouped
    ? groupAssignment(classOf, classCount, scorer.groupOf, folds, random)
    : stratifiedAssignment(classOf, classCount, folds, random);
  const staying = new Set(classOf.filter((_, i) => foldOf[i] > 0));
  return scorer.rows.filter((i) => foldOf[i] === 0 && staying.has(classOf[i]));
}

/** `rows` holds the samples, and then any number of whole sets of copies. Only an exact fit takes copies. */
export function fitClassRegression(
  rows: RowStream,
  labelling: Labelling,
  { kernel, lambda }: { kernel: KernelFunction; lambda: number },
  { seed, ...run }: FitContext,
): ClassRegression {
  const { classOf, classCount, groups } = labelling;
  const scorer = new LeaveOneOutScorer(labelling);
  const sampleOf = new Int32Array(rows.rows).map((_, row) => row % classOf.length);
  const targets = {
    rows: rows.rows,
    selectRows: (indices: Int32Array) =>
      oneHot(
        indices.map((row) => classOf[sampleOf[row]]),
        classCount,
      ),
  };
  if (rows.rows <= maxCentres) {
    const groupOf = sampleOf.map((i) => scorer.groupOf[i]);
    const { model, heldOut } = fitKernelRidge(rows, targets, { kernel, lambda, groupOf }, run);
    return {
      model,
      sampleOf,
      heldOut: { rows: scorer.rows, scores: scorer.select(heldOut as Matrix) },
    };
  }
  const random = new Random(seed, 1);
  const late = validationRows(labelling, scorer, scorer.groupOf === groups, random);
  const isLate = new Set(late);
  const others = classMembers(classOf, classCount).map((own) => own.filter((i) => !isLate.has(i)));
  const centres = evenSubset(others, maxCentres, random);
  const plan = { kernel, lambda, nystrom: { centres, heldOut: late } };
  const { model, heldOut = targets.selectRows(late) } = fitKernelRidge(rows, targets, plan, run);
  return { model, sampleOf: centres, heldOut: { rows: late, scores: heldOut } };
}

/**
 * Each sample's coefficient in the collaborative code of one query, copies included. In an exact fit,
 * a class's score is the sum of its coefficients.
 */
export function sampleCoefficients(
  { model, sampleOf }: Pick<ClassRegression, 'model' | 'sampleOf'>,
  query: FloatRows,
  samples: number,
): Float64Array {
  const coefficients = new Float64Array(samples);
  kernelCodes(model, query).data.forEach(
    (value, centre) => (coefficients[sampleOf[centre]] += value),
  );
  return coefficients;
}

/** The distance of a row of scores from each class's target. */
export function targetResiduals(scores: Float64Array): Float64Array {
  const energy = scores.reduce((sum, score) => sum + score * score, 0);
  return scores.map((score) => Math.sqrt(Math.max(0, energy - 2 * score + 1)));
}
