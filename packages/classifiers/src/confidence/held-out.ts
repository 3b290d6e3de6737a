import { Matrix, type RunOptions } from '@sr/linalg';
import { Progress } from '@sr/linalg/runtime';
import type { HeldOutScores } from '../definition/classifier.ts';
import { pick, selectSamples, type TrainingSet } from '../definition/training-set.ts';
import { innerFolds } from '../evaluation/inner-folds.ts';
import { keptTraining, type ModelParts } from '../model/parts.ts';
import {
  applySteps,
  assessFeatures,
  featuresOf,
  fitSteps,
  refitClassifier,
} from '../model/stages.ts';

/** Enough to fix a temperature and a threshold. From 5,000 samples on, it costs one more fit. */
const maxHeldOut = 1000;

function closedForm(
  { steps, classifier }: ModelParts,
  training: TrainingSet,
  run: RunOptions,
): HeldOutScores | undefined {
  const { definition } = classifier.stage;
  // A step that read the labels has seen those of the held-out samples too.
  if (!definition.heldOutScores || !steps.every(({ stage }) => stage.definition.unsupervised))
    return undefined;
  const known = definition.heldOutScores(classifier.state, featuresOf(steps, training, {}), run);
  return (definition.familiarity ?? definition.assess) && !known?.familiarity ? undefined : known;
}

/**
 * Scores of training samples from fits that did not see their labels: in closed form where the method
 * has one, else by cross-validation. There are none if no class has a sample to spare.
 */
export function heldOutScores(parts: ModelParts, run: RunOptions): HeldOutScores | undefined {
  const { classifier, seed } = parts;
  const training = keptTraining(parts);
  const splits = innerFolds(training, { maxHeldOut, seed });
  if (splits.length === 0) return undefined;
  const progress = new Progress(run, 'calibrating', 3 * splits.length);
  const known = closedForm(parts, training, progress.part(0));
  if (known || !parts.samples) return known;

  // Even principal axes favour the samples that they came from, enough to misplace the threshold.
  const steps = parts.steps.map(({ stage }) => stage);
  const folds = splits.map(({ train, test }) => {
    const { fitted, features } = fitSteps(steps, selectSamples(training, train), {
      seed,
      ...progress.part(),
    });
    const inner = refitClassifier(classifier, features, { seed, ...progress.part() });
    const queries = applySteps(fitted, training.samples.selectRows(test), progress.part(0));
    return { test, ...assessFeatures(inner, queries, training.classCount, progress.part()) };
  });
  return {
    scores: Matrix.stack(folds.map(({ scores }) => scores)),
    classOf: pick(training.classOf, Int32Array.from(folds.flatMap(({ test }) => [...test]))),
    familiarity: Float64Array.from(folds.flatMap(({ familiarity }) => [...familiarity])),
  };
}
