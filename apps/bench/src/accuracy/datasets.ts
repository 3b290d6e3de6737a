// Loads the data sets of the accuracy table, and derives or generates the others.
import { existsSync } from 'node:fs';
import type { LabelledData } from '@sr/classifiers';
import { loadDataset } from '@sr/datasets/node';
import { warpImages } from '@sr/dictionaries';
import { type Label, Matrix, Random } from '@sr/linalg';
import { dataPath } from '../data.ts';
import { Unavailable } from '../harness/row.ts';

/** A labelled data set whose samples are a `Matrix`. */
export interface TaskData extends LabelledData {
  samples: Matrix;
  labels: Label[];
  test?: TaskData;
}

/** Where Debian's `dataset-fashion-mnist` installs its files. */
const fashionDirectory = '/usr/share/datasets/fashion-mnist';

/** Loads a data set, and throws if it or its test split has no labels. */
export async function loadTaskData(...args: Parameters<typeof loadDataset>): Promise<TaskData> {
  const data = await loadDataset(...args);
  if (data.labels && (data.test ?? data).labels) return data as TaskData;
  throw new Error(`Expected labels in ${args[0]}, found none.`);
}

/** Returns the samples at `indices`, with the row layout of `data` and no test split. */
export function selectSubset(data: TaskData, indices: Int32Array): TaskData {
  const { samples, labels, groups, names, shape, seriesChannels, backbone } = data;
  const select = <Value>(values: ArrayLike<Value>): Value[] =>
    Array.from(indices, (index) => values[index]);
  const isIdentity = indices.length === samples.rows && indices.every((index, i) => index === i);
  return {
    samples: isIdentity ? samples : samples.selectRows(indices),
    labels: select(labels),
    groups: groups && select(groups),
    names: names && select(names),
    shape,
    seriesChannels,
    backbone,
  };
}

/** Returns the sample indices of each class, in file name order if there are names, else in row order. */
export function getClassIndices({ labels, names }: TaskData): number[][] {
  const indices = [...labels.keys()];
  if (names) indices.sort((a, b) => (names[a] < names[b] ? -1 : 1));
  return [...new Set(labels)].map((label) => indices.filter((index) => labels[index] === label));
}

/** Trains on the first `trainCount` samples of each class, and tests on every `testStride`-th of the rest. */
export function splitInOrder(data: TaskData, trainCount: number, testStride = 1): TaskData {
  const selectWhere = (predicate: (rank: number) => boolean): TaskData =>
    selectSubset(
      data,
      Int32Array.from(
        getClassIndices(data).flatMap((indices) => indices.filter((_, rank) => predicate(rank))),
      ),
    );
  return {
    ...selectWhere((rank) => rank < trainCount),
    test: selectWhere((rank) => rank >= trainCount && (rank - trainCount) % testStride === 0),
  };
}

export function loadFashionMnist(): Promise<TaskData> {
  if (existsSync(fashionDirectory)) return loadTaskData(fashionDirectory);
  throw new Unavailable(`Install Fashion-MNIST in ${fashionDirectory}.`);
}

/** Each 32×32 COIL-20 image on a black 64×64 canvas, randomly rotated and translated by up to 10 pixels per axis. */
export async function loadWarpedCoil(): Promise<TaskData> {
  const { samples, labels } = await loadTaskData(dataPath('mat/COIL20.mat'));
  const shape = { width: 64, height: 64, channels: 1 } as const;
  const random = new Random(1);
  const images = Array.from({ length: samples.rows }, (_, i) => {
    const canvas = new Matrix(64, 64);
    for (let y = 0; y < 32; y++)
      canvas.row(16 + y).set(samples.row(i).subarray(32 * y, 32 * y + 32), 16);
    const shift = [random.integer(21) - 10, random.integer(21) - 10] as const;
    return warpImages(canvas.data, shape, { angle: 360 * random.uniform(), shift });
  });
  return { samples: Matrix.stack(images), labels, shape };
}

/** Permutes the pixels of a data set, so that its rows are feature vectors without image structure. */
export async function loadPermutedPixels(path: string): Promise<TaskData> {
  const { samples, labels } = await loadTaskData(dataPath(path));
  return { samples: samples.selectColumns(new Random(1).sample(samples.columns)), labels };
}

/** Standard normal class means in 128 dimensions, with 5 training samples per class and 2,000 test samples. */
export function generateGaussianClasses(classCount: number, noiseDeviation: number): TaskData {
  const random = new Random(1);
  const means = random.normalMatrix(classCount, 128);
  const generateSamples = (sampleCount: number): TaskData => ({
    samples: Matrix.from(
      sampleCount,
      means.columns,
      (i, j) => means.get(i % classCount, j) + noiseDeviation * random.normal(),
    ),
    labels: Array.from({ length: sampleCount }, (_, i) => i % classCount),
  });
  return { ...generateSamples(5 * classCount), test: generateSamples(2000) };
}
