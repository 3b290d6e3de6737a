import type { Matrix, RunOptions } from '@sr/linalg';
import type * as z from 'zod/mini';
import type { HeldOutSummary } from '../confidence/held-out-summary.ts';
import { type Estimator, pipeline } from '../model/pipeline.ts';
import {
  checkDefinition,
  type Configure,
  type Declaration,
  type OptionsSchema,
  parseOptions,
} from './options.ts';
import type { FitContext, Labelling, TrainingSet } from './training-set.ts';

/** Why a classifier scored one query as it did. Each part is given by the methods that have it. */
export interface Evidence {
  /** Each training sample's weight in the representation of the query, in training order. */
  coefficients?: Float64Array;
  /** How strongly each training sample speaks for its own class. By default, its coefficient. */
  contributions?: Float64Array;
  /** For each class, how far its part of the representation is from the query. */
  residuals?: Float64Array;
  /** The query as the best class rebuilds it, on the query's own scale. */
  reconstruction?: Float64Array;
  /** For each feature of the query, how far it was ignored: from 0 (trusted) to 1. */
  discounted?: Float64Array;
}

/** What a classifier settled on while it was fitted. */
export interface Choices {
  /** The values chosen from the training data, such as `{ lambda: 0.01 }`. JSON values only. */
  chosen?: Record<string, unknown>;
  /** The accuracy to expect on new samples, from 0 to 1, not flattered by the choosing. */
  expectedAccuracy?: number;
  /** The held-out predictions behind `expectedAccuracy`. */
  heldOut?: HeldOutSummary;
  /** For a method with `update`: whether the training rows can be read from its state. */
  revealsSamples?: boolean;
}

/** The scores and the familiarity of the same queries. */
export interface Assessment {
  /** One row for each query and one column for each class. */
  scores: Matrix;
  /** How much each query resembles the training data. */
  familiarity: Float64Array;
}

/** A change to a training set. The new set is the kept samples, in order, and then the added ones. */
export interface SampleChange {
  /** The indices of the samples that stay. */
  keptRows: Int32Array;
  /** The new samples. */
  added: Matrix;
}

/** Scores of training samples, each from a fit that did not see that sample. */
export interface HeldOutScores {
  /** One row for each sample held out, and one column for each class. */
  scores: Matrix;
  /** The true class of each row. */
  classOf: Int32Array;
  /** The familiarity of each row. A method that defines its own must give it. */
  familiarity?: Float64Array;
}

/**
 * A classification method.
 *
 * `State` is plain data, so that any model can be saved: JSON values, typed arrays and `Matrix`
 * objects, in arrays and plain objects. Keep what can be derived from it in a {@link perState} cache.
 */
export interface ClassifierDefinition<
  Schema extends OptionsSchema = OptionsSchema,
  State = unknown,
> extends Declaration<Schema> {
  /** Learns from two or more classes. The state may refer to the arrays of `training`. */
  fit(training: TrainingSet, options: z.output<Schema>, context: FitContext): State;
  /**
   * One row for each query and one column for each class. The highest score wins (so negate a
   * residual), ties go to the first class, and `-Infinity` rules a class out. A row must not depend
   * on the other queries.
   */
  scores(state: State, queries: Matrix, run: RunOptions): Matrix;
  /**
   * For each query, how much it resembles the training data: rejection puts a threshold on this. By
   * default it is the best score, so give it if scores are votes, or sum to a constant.
   */
  familiarity?(state: State, queries: Matrix, run: RunOptions): Float64Array;
  /** The scores and the familiarity at once, in place of `familiarity`, where they share their work. */
  assess?(state: State, queries: Matrix, run: RunOptions): Assessment;
  /** A familiarity that `reject: true` accepts, however high the held-out samples scored. */
  familiarEnough?: number;
  /** The class of highest score for each query, where that is found sooner than the scores. */
  predict?(state: State, queries: Matrix, run: RunOptions): ArrayLike<number>;
  /** The evidence behind the scores of one query. */
  explain?(state: State, query: Float64Array): Evidence;
  /** What was chosen from the training data. */
  describe?(state: State): Choices;
  /**
   * Held-out scores, where they are known in closed form. They are asked for only when confidences
   * are needed. Without them, the model gets them by cross-validation.
   */
  heldOutScores?(state: State, training: TrainingSet, run: RunOptions): HeldOutScores | undefined;
  /**
   * Learns from other samples and classes with the settings that `state` chose. By default, `fit` is
   * called with each `chosen` value that is named as an option.
   */
  refit?(
    state: State,
    training: TrainingSet,
    options: z.output<Schema>,
    context: FitContext,
  ): State;
  /**
   * Learns a changed training set from `state` alone, or returns `undefined` to be refitted on the
   * samples. A model of such a method and no steps is saved without its training samples, so
   * `heldOutScores` must not read them either.
   */
  update?(
    state: State,
    change: SampleChange,
    labelling: Labelling,
    context: FitContext,
  ): State | undefined;
}

/** A method with its options set. Fit it alone, or put it last in a `pipeline`. */
export interface Classifier extends Estimator {
  /** Tells a classifier from a step. */
  readonly kind: 'classifier';
  /** The method. */
  readonly definition: ClassifierDefinition;
  /** Its options, with the defaults filled in. */
  readonly options: Readonly<Record<string, unknown>>;
}

/** Sets the options of a method. */
export interface ClassifierFactory<Options = Record<string, unknown>> extends Configure<
  Options,
  Classifier
> {
  /** Tells a classifier from a step. */
  readonly kind: 'classifier';
  /** The method. */
  readonly definition: ClassifierDefinition;
}

/**
 * Makes a classifier that works in pipelines, evaluation, saved models and the command line.
 *
 * @example
 * ```ts
 * import { defineClassifier } from '@sr/classifiers';
 * import { classScatter, Matrix } from '@sr/linalg';
 *
 * const nearestMean = defineClassifier({
 *   name: 'nearest-mean',
 *   summary: 'The class whose mean is nearest',
 *   fit: ({ samples, classOf }) => ({ means: classScatter(samples, classOf).means }),
 *   scores: ({ means }, queries) =>
 *     Matrix.from(queries.rows, means.rows, (i, c) => {
 *       return -Math.hypot(...queries.row(i).map((value, j) => value - means.get(c, j)));
 *     }),
 * });
 * nearestMean().fit([[0, 1], [5, 5]], ['a', 'b']).predict([[4, 4]]); // ['b']
 * ```
 */
export function defineClassifier<Schema extends OptionsSchema, State>(
  typed: ClassifierDefinition<Schema, State>,
): ClassifierFactory<z.input<Schema>> {
  const definition = typed as unknown as ClassifierDefinition;
  checkDefinition(definition, ['fit', 'scores']);
  const kind = 'classifier' as const;
  const factory = (given: object = {}): Classifier => {
    const classifier: Classifier = {
      kind,
      definition,
      options: parseOptions(definition, given),
      fit: (samples, labels, options) => pipeline(classifier).fit(samples, labels, options),
    };
    return classifier;
  };
  return Object.assign(factory, { kind, definition });
}
