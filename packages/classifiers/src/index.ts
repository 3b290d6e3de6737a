/**
 * Few-example classifiers, feature steps, pipelines, evaluation and saved models.
 *
 * @module
 */
export {
  type Assessment,
  type Choices,
  type Classifier,
  type ClassifierDefinition,
  type ClassifierFactory,
  defineClassifier,
  type Evidence,
  type HeldOutScores,
  type SampleChange,
} from './definition/classifier.ts';
export type { Configure, Declaration, OptionsSchema } from './definition/options.ts';
export { perState } from './definition/per-state.ts';
export { defineStep, type Step, type StepDefinition, type StepFactory } from './definition/step.ts';
export type { BackbonePreprocessing, BackboneSpec } from './definition/backbone-spec.ts';
export {
  type FitContext,
  type Labelling,
  type RowLayout,
  selectSamples,
  type TrainingSet,
} from './definition/training-set.ts';
export type { Split } from './evaluation/fold-assignment.ts';
export { type InnerFoldOptions, innerFolds } from './evaluation/inner-folds.ts';
export { catalogue, type Plugin } from './catalogue.ts';
export { pipelineFrom, type Recipe } from './recipe.ts';

// Models
export { sparsityConcentration } from './confidence/concentration.ts';
export type { Contributor, Explanation } from './confidence/explanation.ts';
export type { Candidate, ClassifyOptions, Prediction } from './confidence/predictions.ts';
export type { HeldOutSummary } from './confidence/held-out-summary.ts';
export { findDuplicates } from './duplicates/find-duplicates.ts';
export { isModelFile } from './model-file/archive.ts';
export {
  decodeModel,
  type DecodeModelOptions,
  describeModelFile,
  encodeModel,
  type EncodeModelOptions,
} from './model-file/model-file.ts';
export type { ClassDescription, ModelDescription, StageDescription } from './model/description.ts';
export type { FitOptions, FlatImages } from './model/fit-options.ts';
export type { FittedStep } from './model/fitted-step.ts';
export type { Samples } from './model/inputs.ts';
export { type ExplainOptions, Model } from './model/model.ts';
export { type Estimator, type Pipeline, pipeline } from './model/pipeline.ts';
export type { Addition, Change } from './model/update.ts';

// Evaluation
export {
  evaluate,
  type Evaluation,
  type Mistake,
  runTrial,
  type TrialResult,
} from './evaluation/evaluate.ts';
export { gridSearch, type GridSearchOptions } from './evaluation/grid-search.ts';
export {
  accuracy,
  calibrationError,
  type Confusion,
  confusionMatrix,
  meanAndSpread,
  rocArea,
} from './evaluation/metrics.ts';
export type { LabelledData, Protocol, SplitKind } from './evaluation/protocol.ts';
export { type Trial, trials } from './evaluation/trials.ts';

// Steps
export * from './steps/index.ts';

// Methods
export * from './methods/index.ts';
