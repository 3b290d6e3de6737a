// One member of the ensemble: kernel ridge regression or LDA on a few weighted feature sets.
import type { FloatRows, KernelFunction, KernelModel } from '@sr/collab-rep';
import { kernelOutputs } from '@sr/collab-rep/runtime';
import { Matrix, NumericalError } from '@sr/linalg';
import { allPositions, concatenate, spreadPositions } from '@sr/linalg/runtime';
import { perState } from '../../definition/per-state.ts';
import {
  type FitContext,
  type Labelling,
  pick,
  type TrainingSet,
} from '../../definition/training-set.ts';
import type { Split } from '../../evaluation/fold-assignment.ts';
import { innerFolds } from '../../evaluation/inner-folds.ts';
import {
  type ClassRegression,
  fitClassRegression,
  maxCentres,
  sampleCoefficients,
} from '../../kernel/class-regression.ts';
import {
  computeLogPosteriors,
  fitLinearDiscriminant,
  type LinearDiscriminant,
} from '../../lda/linear-discriminant.ts';
import { augmentations, getAugmentedName } from './augmentations.ts';
import type { FeatureTable } from './feature-table.ts';
import { toFloat64Matrix } from './principal-axes.ts';
import { fitRelevance } from './relevance.ts';
import { applyTerms, countColumns, fitTerm, type FittedTerm, type Term } from './scaling.ts';
import { combineScores } from './stacking.ts';

/** The hyperparameters of a member. */
export interface MemberSpec {
  name: string;
  /** The shape parameter of the gamma prior on its weight. */
  prior: number;
  terms: Term[];
  /** RBF kernel ridge regression by default. `relevance` is the same after learning column weights. */
  model?: 'quadratic' | 'relevance' | 'lda';
  gamma: number;
  lambda: number;
  /** Whether it also learns from noisy and occluded images. */
  augmented?: boolean;
}

/** Kernel ridge regression whose centres are derived from the stored features. */
interface Regression {
  kernel: KernelFunction;
  lambda: number;
  weights: Matrix;
  /** The training sample of each centre. */
  sampleIndices: Int32Array;
  /** The stored features whose rows are the centres: the samples', then those of each augmentation. */
  sources: FeatureTable[];
  /** The rows of those sets that are centres, if not all are. */
  centreRows?: Int32Array;
}

/** A fitted member. It has `regression` or `discriminant`. */
export interface Member {
  name: string;
  /** Its weight in the mean of the members' scores. */
  weight: number;
  terms: FittedTerm[];
  regression?: Regression;
  discriminant?: LinearDiscriminant;
}

/** A member, with scores of training samples from fits that saw neither them nor their group. */
export interface MemberFit {
  member: Member;
  heldOut: ClassRegression['heldOut'];
}

/** Column weights are learned on at most this many samples, since each iteration factors their kernel matrix. */
const maxRelevanceRows = 500;
/** Bounds the memory of held-out scores when there are many classes. */
const maxHeldOutScores = 2 ** 21;

/** Returns the augmentations that `spec` trains on: none if an exact fit has no room for them. */
function getAugmentations({ augmented }: MemberSpec, sampleCount: number): string[] {
  const names = Object.keys(augmentations);
  return augmented && (1 + names.length) * sampleCount <= maxCentres ? names : [];
}

/** Returns the names of the feature sets that training `spec` on `sampleCount` samples reads. */
export function listFeatureNames(spec: MemberSpec, sampleCount: number): string[] {
  return spec.terms.flatMap(({ features }) => [
    features,
    ...getAugmentations(spec, sampleCount).map((name) => getAugmentedName(features, name)),
  ]);
}

function computeCentres(
  terms: FittedTerm[],
  sources: FeatureTable[],
  rows?: Int32Array,
): FloatRows {
  const parts = sources.map((source) => applyTerms(terms, source, rows));
  if (parts.length === 1) return parts[0];
  const data = concatenate(parts.map((part) => part.data));
  return { rows: parts.length * parts[0].rows, columns: parts[0].columns, data };
}

const getKernelModel = /* @__PURE__ */ perState(({ terms, regression }: Member): KernelModel => {
  const { kernel, lambda, weights, sources, centreRows } = regression as Regression;
  const origin = new Float64Array(countColumns(terms));
  return { kernel, lambda, weights, origin, centres: computeCentres(terms, sources, centreRows) };
});

/** Returns class scores for the rows `indices` of `table`, near 1 for the right class and near 0 for the others. */
function scoreMember(member: Member, table: FeatureTable, indices?: Int32Array): Matrix {
  const features = applyTerms(member.terms, table, indices);
  if (!member.discriminant) return kernelOutputs(getKernelModel(member), features);
  const scores = computeLogPosteriors(member.discriminant, toFloat64Matrix(features));
  for (let i = 0; i < scores.data.length; i++) scores.data[i] = 1 / (1 - scores.data[i] / 10);
  return scores;
}

/** Returns the weighted sum of the scores of `members`. */
export function scoreMembers(members: Member[], table: FeatureTable, indices?: Int32Array): Matrix {
  return combineScores(
    members.map((member) => scoreMember(member, table, indices)),
    members.map(({ weight }) => weight),
  );
}

/** Returns the collaborative code of the one query in `table`, summed by training sample. LDA has none. */
export function computeCoefficients(
  member: Member,
  table: FeatureTable,
  sampleCount: number,
): Float64Array {
  if (!member.regression) return new Float64Array(sampleCount);
  const fitted = { model: getKernelModel(member), sampleOf: member.regression.sampleIndices };
  return sampleCoefficients(fitted, applyTerms(member.terms, table), sampleCount);
}

/** Fits on the rows `indices` of `table`, or on all. `labelling` describes those rows. */
function fitRegression(
  spec: MemberSpec,
  terms: FittedTerm[],
  table: FeatureTable,
  labelling: Labelling,
  context: FitContext,
  indices?: Int32Array,
): MemberFit {
  const sampleCount = labelling.classOf.length;
  const sources = [undefined, ...getAugmentations(spec, sampleCount)].map((augmentation) =>
    Object.fromEntries(
      terms.map(({ features: name }) => [
        name,
        table[augmentation ? getAugmentedName(name, augmentation) : name],
      ]),
    ),
  );
  const rows = {
    rows: sources.length * sampleCount,
    // An exact fit selects all rows at once, and only an exact fit has augmentations or `indices`.
    selectRows: (selected: Int32Array) =>
      computeCentres(terms, sources, sampleCount > maxCentres ? selected : indices),
  };
  const kernel: KernelFunction =
    spec.model === 'quadratic'
      ? { kernel: 'polynomial', gamma: 1, degree: 2, offset: 0 }
      : { kernel: 'rbf', gamma: spec.gamma, degree: 1, offset: 0 };
  // With many similar samples, a small lambda leaves the kernel matrix indefinite in float32.
  for (let { lambda } = spec; ; lambda *= 4) {
    try {
      const { model, sampleOf, heldOut } = fitClassRegression(
        rows,
        labelling,
        { kernel, lambda },
        context,
      );
      const centreRows = sampleCount > maxCentres ? sampleOf : indices;
      const regression = {
        kernel,
        lambda,
        weights: model.weights,
        sampleIndices: sampleOf,
        sources,
        centreRows,
      };
      return { member: { name: spec.name, weight: 1, terms, regression }, heldOut };
    } catch (error) {
      if (!(error instanceof NumericalError) || lambda > 1) throw error;
    }
  }
}

/** Fits a member that has no closed form for its held-out scores, on the rows `indices` of `table`. */
function fitSupervised(
  spec: MemberSpec,
  terms: FittedTerm[],
  table: FeatureTable,
  { classOf, classCount }: Labelling,
  context: FitContext,
  indices: Int32Array,
): Member {
  const selectTraining = (rows: Int32Array): TrainingSet => ({
    samples: toFloat64Matrix(applyTerms(terms, table, rows)),
    classOf: pick(classOf, rows),
    classCount,
  });
  if (spec.model === 'lda')
    return {
      name: spec.name,
      weight: 1,
      terms,
      discriminant: fitLinearDiscriminant(selectTraining(indices)),
    };
  const directions = fitRelevance(
    selectTraining(pick(indices, spreadPositions(indices.length, maxRelevanceRows))),
  );
  const labelling = { classOf: pick(classOf, indices), classCount };
  return fitRegression(spec, [{ ...terms[0], directions }], table, labelling, context, indices)
    .member;
}

/** Returns up to 5 folds. Small classes get fewer, so that every fold takes a sample from each and none is at a disadvantage. */
export function createBalancedFolds(labelling: Labelling, seed: number): Split[] {
  const meanClassSize = Math.round(labelling.classOf.length / labelling.classCount);
  return innerFolds(labelling, {
    folds: Math.min(Math.max(meanClassSize, 2), 5),
    maxHeldOut: Math.max(1500, Math.floor(maxHeldOutScores / labelling.classCount)),
    seed,
  });
}

export function fitMember(
  spec: MemberSpec,
  table: FeatureTable,
  labelling: Labelling,
  context: FitContext,
): MemberFit {
  const terms = spec.terms.map((term) => fitTerm(term, table));
  if (spec.model !== 'lda' && spec.model !== 'relevance')
    return fitRegression(spec, terms, table, labelling, context);
  const fit = (indices: Int32Array): Member =>
    fitSupervised(spec, terms, table, labelling, context, indices);
  const folds = createBalancedFolds(labelling, context.seed);
  const scores = folds.map(({ train, test }) => scoreMember(fit(train), table, test));
  return {
    member: fit(allPositions(labelling.classOf.length)),
    heldOut: {
      rows: Int32Array.from(folds.flatMap(({ test }) => [...test])),
      scores: scores.length > 0 ? Matrix.stack(scores) : new Matrix(0, labelling.classCount),
    },
  };
}

/** Returns the terms of the members with at least `minFraction` of the largest weight, weighted to sum to 1. */
export function mergeTerms(members: Member[], minFraction = 0.5): FittedTerm[] {
  const maxWeight = Math.max(...members.map(({ weight }) => weight));
  const kept = members.filter(({ weight }) => weight >= minFraction * maxWeight);
  const total = kept.reduce((sum, { weight }) => sum + weight, 0);
  return kept.flatMap(({ terms, weight }) =>
    terms.map((term) => ({ ...term, weight: (term.weight * weight) / total })),
  );
}
