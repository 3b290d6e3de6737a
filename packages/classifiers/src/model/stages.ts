import { InputError, Matrix, NumericalError, type RunOptions } from '@sr/linalg';
import { Progress } from '@sr/linalg/runtime';
import type { Assessment, Classifier } from '../definition/classifier.ts';
import { optionNames } from '../definition/options.ts';
import type { Step } from '../definition/step.ts';
import { type FitContext, getRowLayout, type TrainingSet } from '../definition/training-set.ts';
import { bestClasses } from '../evaluation/best-classes.ts';

/** A step or a classifier, with what it learned. */
export interface Fitted<Stage extends Step | Classifier> {
  stage: Stage;
  state: unknown;
}

/** Takes a stage's result by its fields, since a plugin may bring its own copy of `Matrix`. */
function resultOf(name: string, result: Matrix, rows: number, columns?: number): Matrix {
  const fits = result?.rows === rows && result.columns === (columns ?? (result.columns || 1));
  if (!fits || !(result.data instanceof Float64Array)) {
    const found = result?.data ? `${result.rows}×${result.columns}` : typeof result;
    throw new InputError(
      `Expected ${name} to return a ${rows}×${columns ?? 'n'} Matrix, got ${found}.`,
    );
  }
  return result instanceof Matrix
    ? result
    : new Matrix(rows, (result as Matrix).columns, (result as Matrix).data);
}

/** Runs samples through fitted steps. */
export function applySteps(steps: Fitted<Step>[], samples: Matrix, run: RunOptions): Matrix {
  const progress = new Progress(run, 'extracting features', steps.length);
  return steps.reduce((rows, { stage: { definition }, state }) => {
    const features = definition.transform(state, rows, progress.part());
    return resultOf(definition.name, features, rows.rows);
  }, samples);
}

/** The training set as the stage after `steps` sees it. */
export function featuresOf(
  steps: Fitted<Step>[],
  training: TrainingSet,
  run: RunOptions,
): TrainingSet {
  const keepsShape = steps.every(({ stage }) => stage.definition.keepsShape);
  const samples = applySteps(steps, training.samples, run);
  return { ...training, samples, ...getRowLayout(keepsShape ? training : {}) };
}

/** Fits one step or classifier. */
export function fitStage<Stage extends Step | Classifier>(
  stage: Stage,
  training: TrainingSet,
  context: FitContext,
): Fitted<Stage> {
  return { stage, state: stage.definition.fit(training, stage.options, context) };
}

/** Fits each step on the output of the one before. */
export function fitSteps(
  steps: readonly Step[],
  training: TrainingSet,
  { seed, ...run }: FitContext,
): { fitted: Fitted<Step>[]; features: TrainingSet } {
  const progress = new Progress(run, 'fitting steps', 3 * steps.length);
  let features = training;
  const fitted = steps.map((step) => {
    const next = fitStage(step, features, { seed, ...progress.part(2) });
    features = featuresOf([next], features, progress.part());
    return next;
  });
  return { fitted, features };
}

/** Fits a classifier on other samples, with the settings that it chose before. */
export function refitClassifier(
  { stage, state }: Fitted<Classifier>,
  features: TrainingSet,
  context: FitContext,
): Fitted<Classifier> {
  const { definition, options } = stage;
  if (definition.refit)
    return { stage, state: definition.refit(state, features, options, context) };
  const chosen = Object.entries(definition.describe?.(state).chosen ?? {});
  const settled = chosen.filter(([name]) => optionNames(definition).includes(name));
  const pinned = { ...options, ...Object.fromEntries(settled) };
  return { stage, state: definition.fit(features, pinned, context) };
}

function checkScores(name: string, result: Matrix, queryCount: number, classCount: number): Matrix {
  const scores = resultOf(name, result, queryCount, classCount);
  const at = scores.data.findIndex((score) => !(score < Infinity));
  if (at < 0) return scores;
  throw new NumericalError(
    `${name} gave query ${Math.floor(at / classCount)} a score of ${scores.data[at]}.`,
  );
}

/** The class scores of features, checked. */
export function scoreFeatures(
  { stage: { definition }, state }: Fitted<Classifier>,
  features: Matrix,
  classCount: number,
  run: RunOptions,
): Matrix {
  return checkScores(
    definition.name,
    definition.scores(state, features, run),
    features.rows,
    classCount,
  );
}

/** The highest score of each row. */
export function bestScores(scores: Matrix): Float64Array {
  return Float64Array.from(bestClasses(scores), (best, i) => scores.get(i, best));
}

/** The class scores and the familiarity of features, checked. */
export function assessFeatures(
  { stage: { definition }, state }: Fitted<Classifier>,
  features: Matrix,
  classCount: number,
  run: RunOptions,
): Assessment {
  const progress = new Progress(run, 'predicting', 1);
  const scoring = progress.part();
  const assessment = definition.assess?.(state, features, scoring);
  const scores = checkScores(
    definition.name,
    assessment?.scores ?? definition.scores(state, features, scoring),
    features.rows,
    classCount,
  );
  const familiarity =
    assessment?.familiarity ??
    definition.familiarity?.(state, features, progress.part(0)) ??
    bestScores(scores);
  if (familiarity.length === features.rows && familiarity.every((value) => value < Infinity))
    return { scores, familiarity };
  throw new NumericalError(`Expected ${definition.name} to give a familiarity for each query.`);
}
