import { type Label, type RunOptions, ShapeError, toMatrix } from '@sr/linalg';
import { Progress, timed } from '@sr/linalg/runtime';
import { getRowLayout } from '../definition/training-set.ts';
import type { StageDescription } from '../model/description.ts';
import type { Estimator } from '../model/pipeline.ts';
import { accuracy, type Confusion, confusionMatrix, meanAndSpread } from './metrics.ts';
import type { LabelledData, Protocol } from './protocol.ts';
import { testPart, trainingPart } from './trial-data.ts';
import { labelsOf, type Trial, trials } from './trials.ts';

/** What one trial gave. */
export interface TrialResult extends Trial {
  /** The share of its test samples that were labelled rightly. */
  accuracy: number;
  /** The label given to each test sample. */
  predicted: Label[];
  /** The steps and then the method, with what each chose from this trial's training samples. */
  stages: StageDescription[];
  /** The time that fitting took. */
  fitSeconds: number;
  /** The time that labelling the test samples took. */
  predictSeconds: number;
}

/** A test sample that got a wrong label. */
export interface Mistake {
  /** Its position in the data, or in the test part. */
  index: number;
  /** Its name, if the data has names. */
  name?: string;
  /** Its class. */
  label: Label;
  /** The class that it was given. */
  predicted: Label;
  /** In how many trials that happened. */
  times: number;
}

/** The outcome of {@link evaluate}. */
export interface Evaluation {
  /** The mean of the trials' accuracies, from 0 to 1. */
  accuracy: number;
  /** Their sample standard deviation: 0 for a single trial. */
  spread: number;
  /** The mean over classes of the share labelled rightly, which a large class cannot dominate. */
  balancedAccuracy: number;
  /** The counts over all trials. */
  confusion: Confusion;
  /** The wrong labels, in the order of the data. */
  mistakes: Mistake[];
  /** Each trial. */
  trials: TrialResult[];
}

/** Fits on one of the {@link trials}' training samples, and labels its test samples. */
export function runTrial(
  estimator: Estimator,
  data: LabelledData,
  trial: Trial,
  options: Protocol & RunOptions = {},
): TrialResult {
  const progress = new Progress(options, 'evaluating', 2);
  const { samples, labels, groups, names } = trainingPart(data, trial, options);
  const { value: model, seconds: fitSeconds } = timed(() =>
    estimator.fit(samples, labels, {
      ...getRowLayout(data),
      groups,
      names,
      seed: trial.seed,
      ...progress.part(),
    }),
  );
  const test = testPart(data, trial, options);
  const { value: predicted, seconds: predictSeconds } = timed(() =>
    model.predict(test.samples, progress.part()),
  );
  const { steps, method } = model.describe();
  const stages = [...steps, method];
  return {
    ...trial,
    accuracy: accuracy(test.labels, predicted),
    predicted,
    stages,
    fitSeconds,
    predictSeconds,
  };
}

/** Gathers the results of {@link runTrial}. */
export function summariseTrials(data: LabelledData, results: TrialResult[]): Evaluation {
  const tested = data.test ?? data;
  const labels = labelsOf(tested);
  const answers = results
    .flatMap(({ test, predicted }) =>
      predicted.map((given, i) => ({ index: test[i], predicted: given })),
    )
    .sort((a, b) => a.index - b.index);
  const mistakes = new Map<string, Mistake>();
  for (const { index, predicted } of answers) {
    if (predicted === labels[index]) continue;
    const key = JSON.stringify([index, predicted]);
    const times = (mistakes.get(key)?.times ?? 0) + 1;
    mistakes.set(key, {
      index,
      name: tested.names?.[index],
      label: labels[index],
      predicted,
      times,
    });
  }
  const confusion = confusionMatrix(
    answers.map(({ index }) => labels[index]),
    answers.map(({ predicted }) => predicted),
  );
  const { classes, counts } = confusion;
  const recalls = classes.map(
    (_, c) => counts.get(c, c) / counts.row(c).reduce((sum, count) => sum + count),
  );
  const { mean, spread } = meanAndSpread(results.map((result) => result.accuracy));
  return {
    accuracy: mean,
    spread,
    balancedAccuracy: meanAndSpread(recalls.filter(Number.isFinite)).mean,
    confusion,
    mistakes: [...mistakes.values()],
    trials: results,
  };
}

/** The data with its samples checked once, so that a fault is reported by its own row. */
export function checkedData(data: LabelledData): LabelledData {
  const samples = toMatrix(data.samples, 'the samples');
  const test = data.test && {
    ...data.test,
    samples: toMatrix(data.test.samples, 'the test samples'),
  };
  if (test && test.samples.columns !== samples.columns) {
    throw new ShapeError(
      `Expected ${samples.columns} values in each test sample, as in training, got ${test.samples.columns}.`,
    );
  }
  return { ...data, samples, test };
}

/**
 * Measures accuracy under a protocol. In each trial the whole estimator, with its steps and any
 * search, is fitted anew and is handed the training samples alone.
 *
 * @example
 * ```ts
 * import { evaluate, nn } from '@sr/classifiers';
 *
 * const samples = [[9, 1], [8, 2], [9, 2], [1, 9], [2, 7], [1, 8]];
 * const labels = ['wide', 'wide', 'wide', 'tall', 'tall', 'tall'];
 * evaluate(nn(), { samples, labels }, { folds: 3 }).accuracy; // 1
 * ```
 */
export function evaluate(
  estimator: Estimator,
  input: LabelledData,
  options: Protocol & RunOptions = {},
): Evaluation {
  const { onProgress, timeLimit, ...protocol } = options;
  const data = checkedData(input);
  const planned = trials(data, protocol);
  const progress = new Progress({ onProgress, timeLimit }, 'evaluating', planned.length);
  const results = planned.map((trial) =>
    runTrial(estimator, data, trial, { ...protocol, ...progress.part() }),
  );
  return summariseTrials(data, results);
}
