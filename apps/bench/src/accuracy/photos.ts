// Measures the accuracy, the confidence and the outlier detection of `auto` on photos.
import { accuracy, type Model } from '@sr/classifiers';
import { Matrix, Random } from '@sr/linalg';
import { dataPath } from '../data.ts';
import { embeddingBaselines, formatBaseline } from './baselines.ts';
import { getClassIndices, selectSubset } from './datasets.ts';
import { fitModel, type RunSettings } from './measure.ts';
import { loadPhotoSet, loadQueries, type PhotoSet } from './photo-sets.ts';
import { computeMean, printAccuracyRow, printMetricRow } from './table.ts';

/** One model, and its results on the test split. */
interface DrawResult {
  trainIndices: Int32Array;
  model: Model;
  accuracy: number;
  meanConfidence: number;
  outlierFraction: number;
}

/** The sets whose mean accuracy has a target. */
const everydaySets = ['flowers', 'trashnet', 'plantdoc', 'fruits-360'];
const meanAccuracyTargets = new Map([
  [5, 84.5],
  [20, 89.5],
]);
const perClassCounts = [2, 3, 5, 10, 20];
const maxOrderedDrawCount = 4;
const randomDrawCount = 16;
const randomLabelDrawCount = 8;

const computeOutlierFraction = (model: Model, samples: Matrix): number =>
  computeMean(model.classify(samples).map(({ outlier }) => outlier));

function evaluateDraw({ data }: PhotoSet, indices: number[], seed: number): DrawResult {
  const trainIndices = Int32Array.from(indices).sort();
  const model = fitModel(selectSubset(data, trainIndices), seed);
  const predictions = model.classify(data.test.samples);
  return {
    trainIndices,
    model,
    accuracy: computeMean(predictions.map(({ label }, i) => label === data.test.labels[i])),
    meanConfidence: computeMean(predictions.map(({ confidence }) => confidence)),
    outlierFraction: computeMean(predictions.map(({ outlier }) => outlier)),
  };
}

/** Trains on disjoint runs of `perClass` consecutive images of each class, in file name order. */
function evaluateOrderedDraws(set: PhotoSet, perClass: number, seed: number): DrawResult[] {
  const classIndices = getClassIndices(set.data);
  const minClassSize = Math.min(...classIndices.map(({ length }) => length));
  if (minClassSize < perClass)
    throw new Error(
      `Expected at least ${perClass} training images per class in ${set.directory}, got ${minClassSize}.`,
    );
  const drawCount = Math.min(maxOrderedDrawCount, Math.floor(minClassSize / perClass));
  return Array.from({ length: drawCount }, (_, draw) =>
    evaluateDraw(
      set,
      classIndices.flatMap((indices) => indices.slice(draw * perClass, (draw + 1) * perClass)),
      seed,
    ),
  );
}

function evaluateRandomDraws(set: PhotoSet, perClass: number, seed: number): DrawResult[] {
  const random = new Random(seed);
  return Array.from({ length: randomDrawCount }, () => {
    const indices = getClassIndices(set.data).flatMap((members) =>
      Array.from(random.sample(members.length, perClass), (i) => members[i]),
    );
    return evaluateDraw(set, indices, seed);
  });
}

/** Returns the mean test confidence of models trained on 10 random images with 5 of each of two labels. */
function measureRandomLabelConfidence({ data }: PhotoSet, seed: number): number[] {
  const random = new Random(seed);
  return Array.from({ length: randomLabelDrawCount }, () => {
    const training = selectSubset(data, random.sample(data.samples.rows, 10));
    const model = fitModel({ ...training, labels: training.labels.map((_, i) => i % 2) }, seed);
    return computeMean(model.classify(data.test.samples).map(({ confidence }) => confidence));
  });
}

function isAccuracyCovered({ model, accuracy: testAccuracy }: DrawResult): boolean {
  const [lower, upper] = model.describe().expectedAccuracyInterval ?? [NaN, NaN];
  return lower <= testAccuracy && testAccuracy <= upper;
}

function printPhotoAccuracy(
  title: string,
  { embeddings }: PhotoSet,
  draws: DrawResult[],
  { baselineDrawCount, seed }: RunSettings,
): void {
  const comparedDraws = draws.slice(0, baselineDrawCount);
  const baselines = (baselineDrawCount ? embeddingBaselines : []).map((baseline) => ({
    name: `backbone, ${formatBaseline(baseline)}`,
    accuracies: comparedDraws.map(({ trainIndices }) => {
      const model = fitModel(selectSubset(embeddings, trainIndices), seed, baseline);
      return accuracy(embeddings.test.labels, model.predict(embeddings.test.samples));
    }),
  }));
  printAccuracyRow({
    title,
    accuracies: draws.map((draw) => draw.accuracy),
    expectedAccuracy: computeMean(
      draws.map(({ model }) => model.describe().expectedAccuracy ?? NaN),
    ),
    comparison: { autoAccuracies: comparedDraws.map((draw) => draw.accuracy), baselines },
  });
}

/** Prints the rows of one set, and returns the values that are averaged over sets. */
async function printSetRows(
  fullSet: PhotoSet,
  otherSets: PhotoSet[],
  settings: RunSettings,
): Promise<{ accuracies: Map<number, number>; coverage: number; randomLabelConfidence: number }> {
  const { seed } = settings;
  const accuracies = new Map<number, number>();
  let coverage = NaN;
  const fewShotSet = await loadPhotoSet(
    fullSet.directory,
    5 * getClassIndices(fullSet.data).length,
  );
  for (const perClass of perClassCounts) {
    const set = perClass <= 5 ? fewShotSet : fullSet;
    const title = `${set.name}, ${perClass} per class`;
    const draws = evaluateOrderedDraws(set, perClass, seed);
    accuracies.set(perClass, computeMean(draws.map((draw) => draw.accuracy)));
    if (meanAccuracyTargets.has(perClass)) printPhotoAccuracy(title, set, draws, settings);
    const outlierFractions = draws.map(({ outlierFraction }) => outlierFraction);
    printMetricRow(`${title}: known images flagged`, outlierFractions, { max: 0.1 });
    if (perClass === 5) {
      const gaps = draws.map((draw) => draw.meanConfidence - draw.accuracy);
      printMetricRow(`${title}: confidence minus accuracy`, gaps, { max: 0.08 });
      const allDraws = [...draws, ...evaluateRandomDraws(set, perClass, seed)];
      coverage = computeMean(allDraws.map(isAccuracyCovered));
      printMetricRow(`${title}: interval coverage`, [coverage]);
    }
    if (perClass === 20) {
      const queries: Matrix[] = [];
      for (const otherSet of otherSets) queries.push(await loadQueries(otherSet, set));
      const measureFlagged = (samples: Matrix): number[] =>
        draws.map(({ model }) => computeOutlierFraction(model, samples));
      printMetricRow(`${title}: unrelated photos flagged`, measureFlagged(Matrix.stack(queries)), {
        min: 0.9,
      });
      printMetricRow(`${title}: black image flagged`, measureFlagged(set.blackImage), { min: 1 });
    }
  }
  const confidences = measureRandomLabelConfidence(fewShotSet, seed);
  printMetricRow(`${fullSet.name}, random labels: confidence`, confidences);
  return { accuracies, coverage, randomLabelConfidence: computeMean(confidences) };
}

/** Prints the rows of the sets under `photos/` and of `extraDirectories`, then the means over sets. */
export async function printPhotoRows(
  extraDirectories: string[],
  settings: RunSettings,
): Promise<void> {
  const directories = [...everydaySets, 'elpv-solar'].map((name) => dataPath(`photos/${name}`));
  const sets: PhotoSet[] = [];
  for (const directory of [...directories, ...extraDirectories])
    sets.push(await loadPhotoSet(directory, Infinity));
  const results: Awaited<ReturnType<typeof printSetRows>>[] = [];
  for (const set of sets) {
    const otherSets = sets.filter((otherSet) => otherSet !== set);
    results.push(await printSetRows(set, otherSets, settings));
  }
  for (const [perClass, target] of meanAccuracyTargets) {
    const setAccuracies = results
      .slice(0, everydaySets.length)
      .map(({ accuracies }) => accuracies.get(perClass) ?? NaN);
    const title = `Mean of ${everydaySets.join(', ')}, ${perClass} per class`;
    printAccuracyRow({ title, accuracies: [computeMean(setAccuracies)], target });
  }
  const coverages = results.map(({ coverage }) => coverage);
  printMetricRow('All photo sets, 5 per class: interval coverage', coverages, { min: 0.8 });
  const confidences = results.map(({ randomLabelConfidence }) => randomLabelConfidence);
  printMetricRow('All photo sets, random labels: confidence', confidences, { max: 0.65 });
}
