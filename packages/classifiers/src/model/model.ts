import type { ImageShape } from '@sr/dictionaries';
import { type Label, Matrix, type RunOptions, ShapeError } from '@sr/linalg';
import { checkInteger, checkOptionNames, Progress, runOptionNames } from '@sr/linalg/runtime';
import { calibrate, type Calibration } from '../confidence/calibration.ts';
import { explainQuery, type Explanation } from '../confidence/explanation.ts';
import {
  checkClassifyOptions,
  type ClassifyOptions,
  type Prediction,
  rejectionThreshold,
  toPredictions,
} from '../confidence/predictions.ts';
import { softmax } from '../confidence/softmax.ts';
import type { BackboneSpec } from '../definition/backbone-spec.ts';
import { computeFingerprints, findOriginals } from '../duplicates/fingerprints.ts';
import { bestClasses } from '../evaluation/best-classes.ts';
import type { FlatImages } from './fit-options.ts';
import { describeParts, type ModelDescription } from './description.ts';
import { type Samples, toModelRows } from './inputs.ts';
import { getFingerprints, type ModelParts } from './parts.ts';
import { applySteps, assessFeatures, scoreFeatures } from './stages.ts';
import { type Change, updateParts } from './update.ts';

/** Options of `Model.explain`. */
export interface ExplainOptions {
  /** The most training samples to list. 5 by default. */
  contributors?: number;
}

/**
 * A fitted pipeline. Its queries are rows like those it learned from or, if it has a `shape`, images
 * of any size.
 *
 * @example
 * ```ts
 * import { crc } from '@sr/classifiers';
 *
 * const model = crc().fit([[9, 1], [8, 2], [1, 9], [2, 7]], ['wide', 'wide', 'tall', 'tall']);
 * model.predict([[7, 1]]); // ['wide']
 * model.classify([[7, 1]], { top: 2 })[0].top; // both classes, with their probabilities
 * ```
 */
export class Model<Name extends Label = Label> {
  /** The labels, in order of first appearance. Columns of scores follow this order. */
  readonly classes: readonly Name[];
  /** The number of values in a row. */
  readonly features: number;
  /** The shape that images are brought to, if the rows are images. */
  readonly shape?: ImageShape;
  /** The number of channels, if the rows are time series. */
  readonly seriesChannels?: number;
  /** The pretrained network that produces the rows, if any. */
  readonly backbone?: BackboneSpec;
  /** The value of a white pixel in a row. */
  readonly white: number;
  /** The name of each value in a row, if names were given. */
  readonly featureNames?: readonly string[];
  /** How the training images lay in the rows of their file, if that was given. */
  readonly flatImages?: FlatImages;
  readonly #parts: ModelParts<Name>;

  /** @internal */
  constructor(parts: ModelParts<Name>) {
    this.#parts = parts;
    this.classes = parts.classes;
    this.features = parts.features;
    this.shape = parts.shape;
    this.seriesChannels = parts.seriesChannels;
    this.backbone = parts.backbone;
    this.white = parts.white;
    this.featureNames = parts.featureNames;
    this.flatImages = parts.flatImages;
  }

  /** @internal */
  get parts(): ModelParts<Name> {
    return this.#parts;
  }

  /** The features that the steps give the classifier, one row for each query. */
  transform(queries: Samples, options: RunOptions = {}): Matrix {
    checkOptionNames('transform', options, runOptionNames);
    return applySteps(this.#parts.steps, toModelRows(queries, this, 'the queries'), options);
  }

  /** One row for each query and one column for each class. The highest score wins. */
  scores(queries: Samples, options: RunOptions = {}): Matrix {
    checkOptionNames('prediction', options, runOptionNames);
    return this.#score(queries, options);
  }

  /** The label of each query. */
  predict(queries: Samples, options: RunOptions = {}): Name[] {
    checkOptionNames('prediction', options, runOptionNames);
    const { classifier, classes } = this.#parts;
    const best = this.#answer(
      queries,
      options,
      (features, run) =>
        classifier.stage.definition.predict?.(classifier.state, features, run) ??
        bestClasses(scoreFeatures(classifier, features, classes.length, run)),
    );
    return Array.from(best, (position) => classes[position]);
  }

  /** Calibrated probabilities: one row for each query and one column for each class. */
  probabilities(queries: Samples, options: RunOptions = {}): Matrix {
    checkOptionNames('probabilities', options, runOptionNames);
    const progress = new Progress(options, 'predicting', this.#parts.calibration ? 1 : 2);
    const scores = this.#score(queries, progress.part());
    return softmax(scores, this.#calibration(progress.part()).softmax);
  }

  /** The label of each query with its confidence, the leading classes, and whether it is an outlier. */
  classify(queries: Samples, options: ClassifyOptions = {}): Prediction<Name>[] {
    const settings = checkClassifyOptions(options);
    const { classifier, classes } = this.#parts;
    const progress = new Progress(options, 'predicting', this.#parts.calibration ? 1 : 2);
    const assessment = this.#answer(queries, progress.part(), (features, run) =>
      assessFeatures(classifier, features, classes.length, run),
    );
    const calibration = this.#calibration(progress.part());
    const threshold = rejectionThreshold(
      calibration,
      settings,
      classifier.stage.definition.familiarEnough,
    );
    return toPredictions(assessment, classes, calibration, { ...settings, threshold });
  }

  /** For each query, the index of the training sample that it is a copy of, or −1. See {@link findDuplicates}. */
  findTrainingSamples(queries: Samples): Int32Array {
    const known = getFingerprints(this.#parts);
    const fingerprints = computeFingerprints(toModelRows(queries, this, 'the queries'), this);
    return findOriginals(Matrix.stack([known, fingerprints]))
      .slice(known.rows)
      .map((index) => (index < known.rows ? index : -1));
  }

  /** The training samples, residuals and pixels behind the answer for one query. */
  explain(query: Samples, options: ExplainOptions = {}): Explanation<Name> {
    checkOptionNames('explain', options, ['contributors']);
    const count = checkInteger('contributors', options.contributors ?? 5, { atLeast: 0 });
    const row = toModelRows(query, this, 'the queries');
    if (row.rows !== 1) throw new ShapeError(`Expected one query to explain, got ${row.rows}.`);
    return explainQuery(this.#parts, row, count);
  }

  /**
   * A new model with samples added or classes removed. The fitted steps are kept, and the classifier
   * is refitted with the settings that it chose before. This model stays as it is.
   */
  update<Added extends Label = never>(
    change: Change<Added>,
    options: RunOptions = {},
  ): Model<Name | Added> {
    checkOptionNames('update', options, runOptionNames);
    return new Model(updateParts(this.#parts, change, options));
  }

  /**
   * Fits the probabilities and the rejection threshold on held-out training samples, and returns the
   * model. Whatever needs them does this once by itself; `predict` and `scores` never do.
   */
  calibrate(options: RunOptions = {}): this {
    checkOptionNames('calibrate', options, runOptionNames);
    this.#calibration(options);
    return this;
  }

  /** The pipeline, what it chose, its classes and the accuracy to expect. */
  describe(): ModelDescription<Name> {
    return describeParts(this.#parts);
  }

  #calibration(run: RunOptions): Calibration {
    return (this.#parts.calibration ??= calibrate(this.#parts, run));
  }

  #score(queries: Samples, run: RunOptions): Matrix {
    const { classifier, classes } = this.#parts;
    return this.#answer(queries, run, (features, part) =>
      scoreFeatures(classifier, features, classes.length, part),
    );
  }

  #answer<Answer>(
    queries: Samples,
    run: RunOptions,
    ask: (features: Matrix, run: RunOptions) => Answer,
  ): Answer {
    const { steps } = this.#parts;
    const progress = new Progress(run, 'predicting', steps.length + 4);
    const answer = ask(this.transform(queries, progress.part(steps.length)), progress.part(4));
    progress.advance(0);
    return answer;
  }
}
