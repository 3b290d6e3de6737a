// Scores of training samples from member weights that never saw their labels.
import { Matrix, Random } from '@sr/linalg';
import { concatenate } from '@sr/linalg/runtime';
import { type FitContext, type Labelling, pick } from '../../definition/training-set.ts';
import { bestClasses } from '../../evaluation/best-classes.ts';
import { groupAssignment } from '../../evaluation/fold-assignment.ts';
import { LeaveOneOutScorer } from '../../kernel/leave-one-out-scorer.ts';
import { type FeatureTable, selectTableRows } from './feature-table.ts';
import { fitMembers, type FittedMembers } from './fit-members.ts';
import { createBalancedFolds, type MemberSpec, mergeTerms, scoreMembers } from './member.ts';
import { computeResiduals } from './residuals.ts';
import { crossFitScores } from './stacking.ts';

const foldCount = 5;

/** Held-out scores of the samples `rows`. Their residuals are computed only if calibration asks for them. */
interface Validation {
  rows: Int32Array;
  scores: Matrix;
  computeResiduals(indices: Int32Array): Float64Array;
}

/** Fits the whole ensemble again without each fold. */
export function validateNested(
  specs: MemberSpec[],
  features: FeatureTable,
  labelling: Labelling,
  context: FitContext,
): Validation {
  const { classOf, classCount, groups } = labelling;
  const folds = createBalancedFolds(labelling, context.seed).map(({ train, test }) => {
    const inner = {
      classOf: pick(classOf, train),
      classCount,
      groups: groups && pick(groups, train),
    };
    const innerFeatures = selectTableRows(features, train);
    const { members } = fitMembers(specs, innerFeatures, inner, { seed: context.seed });
    const scores = scoreMembers(members, features, test);
    const references = {
      features: innerFeatures,
      classOf: inner.classOf,
      terms: mergeTerms(members),
    };
    return { test, scores, references };
  });
  return {
    rows: concatenate(folds.map(({ test }) => test)),
    scores: Matrix.stack(folds.map(({ scores }) => scores)),
    computeResiduals: () =>
      concatenate(
        folds.map(({ test, scores, references }) =>
          computeResiduals(references, {
            table: features,
            rows: test,
            predicted: bestClasses(scores),
          }),
        ),
      ),
  };
}

/** Combines the members' held-out scores with weights that were fitted without each fold. */
export function validateCrossFitted(
  specs: MemberSpec[],
  features: FeatureTable,
  labelling: Labelling,
  { members, rows, heldOut }: FittedMembers,
  seed: number,
): Validation {
  const { classOf, classCount } = labelling;
  const { groupOf } = new LeaveOneOutScorer(labelling);
  const foldOf = groupAssignment(classOf, classCount, groupOf, foldCount, new Random(seed, 5));
  const priors = specs.map(({ prior }) => prior);
  const scores =
    members.length > 1 ? crossFitScores(heldOut, pick(foldOf, rows), priors) : heldOut.scores[0];
  return {
    rows,
    scores,
    computeResiduals: (indices) =>
      computeResiduals(
        { features, classOf, terms: mergeTerms(members) },
        {
          table: features,
          rows: pick(rows, indices),
          predicted: pick(bestClasses(scores), indices),
          foldOf,
        },
      ),
  };
}
