// Measures `auto` and the baselines on one task.
import { accuracy, type Model, pipelineFrom, type Recipe, trials } from '@sr/classifiers';
import { Random } from '@sr/linalg';
import { type Baseline, formatBaseline, imageBaselines, prepareInput } from './baselines.ts';
import { selectSubset, type TaskData } from './datasets.ts';
import { type AccuracyRow, computeMean } from './table.ts';
import type { Task, TestCondition } from './tasks.ts';

export interface RunSettings {
  drawCount: number;
  /** The number of leading draws on which the baselines run. 0 disables the comparison. */
  baselineDrawCount: number;
  /** The methods that are baselines on the raw values. */
  methods: string[];
  seed: number;
}

/** The maximum number of test samples per draw on which `auto` and the baselines are compared. */
const maxComparisonCount = 2000;

/** Fits `recipe`, which is `auto` by default. */
export function fitModel(training: TaskData, seed: number, recipe: Recipe = {}): Model {
  const { samples, labels, shape, seriesChannels, backbone, groups, names } = training;
  const { method, features, options } = recipe;
  const fitOptions = { shape, seriesChannels, backbone, groups, names, seed };
  return pipelineFrom({ method, features, options }).fit(samples, labels, fitOptions);
}

function getBaselines(task: Task, data: TaskData, methods: string[]): Baseline[] {
  return (
    task.baselines ?? [
      ...methods.map((method) => ({ method })),
      ...((task.imageShape ?? data.shape) ? imageBaselines : []),
      ...(task.extraBaselines ?? []),
    ]
  );
}

function applyCondition(test: TaskData, { corrupt }: TestCondition, seed: number): TaskData {
  if (!corrupt) return test;
  if (!test.shape) throw new Error('A corruption requires test data with an image shape.');
  return { ...test, samples: corrupt(test.samples, test.shape, seed) };
}

/** Returns at most `maxCount` random indices below `count`, in increasing order. */
const sampleIndices = (count: number, maxCount: number, seed: number): Int32Array =>
  new Random(seed, 1).sample(count, Math.min(count, maxCount)).sort();

/** Returns one row per test condition. Each model is fitted once and tested under every condition. */
export async function measureTask(task: Task, settings: RunSettings): Promise<AccuracyRow[]> {
  const { conditions, maxDrawCount = Infinity, maxTestCount = Infinity, testCopyCount = 1 } = task;
  const data = await task.load();
  const imageShape = task.imageShape ?? data.shape;
  const baselines = settings.baselineDrawCount ? getBaselines(task, data, settings.methods) : [];
  const drawCount = Math.min(settings.drawCount, maxDrawCount);
  const allTrials = trials(data, { ...task.protocol, repeats: drawCount, seed: settings.seed });
  const maxCountPerTrial = Math.ceil((maxComparisonCount * drawCount) / allTrials.length);
  const results = conditions.map(() => ({
    accuraciesByDraw: Array.from({ length: drawCount }, (): number[] => []),
    autoAccuracies: [] as number[],
    baselines: baselines.map((baseline) => ({
      name: formatBaseline(baseline),
      accuracies: [] as number[],
    })),
  }));
  const expectedAccuracies: number[] = [];

  for (const { train, test, repeat, seed } of allTrials) {
    const training = selectSubset(data, train);
    const testIndices = sampleIndices(test.length * testCopyCount, maxTestCount, seed).map(
      (index) => test[index % test.length],
    );
    const cleanTest = { ...selectSubset(data.test ?? data, testIndices), shape: data.shape };
    const comparedCount = Math.min(maxCountPerTrial, test.length);
    const comparedIndices = sampleIndices(testIndices.length, comparedCount, seed);
    const isCompared = repeat < settings.baselineDrawCount;
    const model = fitModel(training, seed);
    expectedAccuracies.push(model.describe().expectedAccuracy ?? NaN);

    const comparedTests = conditions.map((condition, index) => {
      const testData = applyCondition(cleanTest, condition, seed);
      const isCorrect = model
        .predict(testData.samples)
        .map((label, i) => label === testData.labels[i]);
      results[index].accuraciesByDraw[repeat].push(computeMean(isCorrect));
      if (isCompared)
        results[index].autoAccuracies.push(
          computeMean(comparedIndices.map((i) => Number(isCorrect[i]))),
        );
      return selectSubset(testData, comparedIndices);
    });

    for (const [baselineIndex, baseline] of isCompared ? baselines.entries() : []) {
      const baselineModel = fitModel(prepareInput(baseline, training, imageShape), seed, baseline);
      comparedTests.forEach((testData, index) => {
        const { samples, labels } = prepareInput(baseline, testData, imageShape);
        results[index].baselines[baselineIndex].accuracies.push(
          accuracy(labels, baselineModel.predict(samples)),
        );
      });
    }
  }
  return conditions.map(({ title, corrupt, target }, index) => ({
    title: title ? `${task.title}, ${title}` : task.title,
    accuracies: results[index].accuraciesByDraw.map(computeMean),
    expectedAccuracy:
      corrupt || expectedAccuracies.some(Number.isNaN)
        ? undefined
        : computeMean(expectedAccuracies),
    comparison: results[index],
    target,
  }));
}
