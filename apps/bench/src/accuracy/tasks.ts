// The classification tasks of the accuracy table, with their targets.
import { basename } from 'node:path';
import type { Protocol } from '@sr/classifiers';
import { addNoise, type ImageShape, occlude } from '@sr/dictionaries';
import { dataPath, mnistFolder } from '../data.ts';
import { type Baseline, seriesBaselines } from './baselines.ts';
import { type Corruption, createGaussianBlur, dilateImages, erodeImages } from './corruptions.ts';
import {
  generateGaussianClasses,
  loadFashionMnist,
  loadPermutedPixels,
  loadTaskData,
  loadWarpedCoil,
  splitInOrder,
  type TaskData,
} from './datasets.ts';

/** One row of the table: the test samples of a task, optionally corrupted. */
export interface TestCondition {
  title?: string;
  corrupt?: Corruption;
  /** The minimum mean accuracy of `auto`, in %. */
  target?: number;
}

export interface Task {
  name: string;
  title: string;
  load(): Promise<TaskData> | TaskData;
  /** By default, the test split of the data, or 5 folds if it has none. */
  protocol?: Protocol;
  conditions: TestCondition[];
  /** The shape of the images in flat rows. Only the baselines receive it: `auto` must detect it. */
  imageShape?: ImageShape;
  /** Replaces the default baselines. */
  baselines?: Baseline[];
  /** Extends the default baselines. */
  extraBaselines?: Baseline[];
  maxDrawCount?: number;
  /** Tests on a random subset of at most this size. */
  maxTestCount?: number;
  /** Tests on this many copies of each sample, to average over a random corruption. */
  testCopyCount?: number;
}

const createLoader = (path: string) => () => loadTaskData(dataPath(path));
const loadMnist = (): Promise<TaskData> => loadTaskData(mnistFolder);
const loadOrl = createLoader('orl');
const loadYale = createLoader('mat/YaleB_32x32.mat');
const loadCoil = createLoader('mat/COIL20.mat');
const imageShape = { width: 32, height: 32, channels: 1 } as const;

function createPerClassTask(
  name: string,
  title: string,
  load: Task['load'],
  perClass: number,
  { target, ...overrides }: Partial<Task> & { target?: number } = {},
): Task {
  return {
    name,
    title: `${title}, ${perClass} per class`,
    load,
    protocol: { perClass },
    conditions: [{ target }],
    ...overrides,
  };
}

function createGaussianTask(classCount: number, noiseDeviation: number): Task {
  return {
    name: `gaussian-${classCount}`,
    title: `${classCount.toLocaleString('en')} Gaussian classes, 5 per class`,
    load: () => generateGaussianClasses(classCount, noiseDeviation),
    conditions: [{}],
    baselines: [{ method: 'lda' }],
    maxDrawCount: 1,
  };
}

export const tasks: Task[] = [
  // First, so that the peak memory of the process is that of this task.
  {
    name: 'mnist-all',
    title: 'MNIST, all 60,000',
    load: loadMnist,
    conditions: [{ target: 99.2 }],
    baselines: [],
    maxDrawCount: 1,
  },
  createPerClassTask('mnist', 'MNIST', loadMnist, 50, { target: 98 }),
  createPerClassTask('fashion', 'Fashion-MNIST', loadFashionMnist, 50, { target: 85.3 }),
  createPerClassTask('orl', 'ORL', loadOrl, 5, { target: 99.7 }),
  createPerClassTask('orl-one', 'ORL', loadOrl, 1),
  createPerClassTask('orl-32', 'ORL at 32×32', createLoader('mat/ORL_32x32.mat'), 5, {
    target: 98.8,
    imageShape,
  }),
  createPerClassTask('yale', 'Yale B', loadYale, 10, { target: 98.8, imageShape }),
  createPerClassTask('coil', 'COIL-20', loadCoil, 10, { target: 98.6, imageShape }),
  createPerClassTask('coil-warped', 'COIL-20, translated and rotated', loadWarpedCoil, 15, {
    target: 99.3,
  }),
  {
    name: 'coil-corrupted',
    title: 'Coil-1 at 16×16, 12 block folds',
    load: () => loadTaskData(dataPath('coil20'), { size: [16, 16] }),
    protocol: { folds: 12, split: 'blocks' },
    extraBaselines: [{ method: 'alwcr' }, { method: 'robust-src' }],
    maxDrawCount: 1,
    testCopyCount: 10,
    conditions: [
      {},
      {
        title: '10 dB noise',
        corrupt: (images, _, seed) => addNoise(images, { snr: 10, seed }),
        target: 97,
      },
      {
        title: '7×7 occlusion',
        corrupt: (images, shape, seed) => occlude(images, shape, { size: 7, seed }),
        target: 89,
      },
    ],
  },
  {
    name: 'eth3',
    title: 'ETH-80 cars, cows and horses, 5 folds by object',
    load: () =>
      loadTaskData(dataPath('eth3'), {
        size: [64, 64],
        colour: true,
        namePattern: '^(?<label>[^/]+)/(?<group>[^-]+)-',
      }),
    protocol: { folds: 5, split: 'groups' },
    conditions: [{}],
  },
  createPerClassTask(
    'yale-permuted',
    'Yale B with permuted pixels',
    () => loadPermutedPixels('mat/YaleB_32x32.mat'),
    10,
  ),
  createPerClassTask(
    'coil-permuted',
    'COIL-20 with permuted pixels',
    () => loadPermutedPixels('mat/COIL20.mat'),
    10,
  ),
  {
    name: 'lighting',
    title: 'Yale B, first 7 per class, unseen lighting',
    load: async () => splitInOrder(await loadYale(), 7, 3),
    conditions: [{}],
    imageShape,
    maxDrawCount: 1,
  },
  {
    name: 'poses',
    title: 'COIL-20, first 18 per class, unseen poses',
    load: async () => splitInOrder(await loadCoil(), 18),
    conditions: [{}],
    imageShape,
    maxDrawCount: 1,
  },
  createPerClassTask('orl-blur', 'ORL', loadOrl, 5, {
    conditions: [{ title: 'blur of σ = 3', corrupt: createGaussianBlur(3) }],
    maxDrawCount: 4,
  }),
  createPerClassTask('mnist-shift', 'MNIST', loadMnist, 50, {
    conditions: [
      { title: 'blur of σ = 1.5', corrupt: createGaussianBlur(1.5) },
      { title: '3×3 dilation', corrupt: dilateImages },
      { title: '2×2 erosion', corrupt: erodeImages },
    ],
    maxDrawCount: 4,
    maxTestCount: 2000,
  }),
  createGaussianTask(500, 2),
  createGaussianTask(2000, 2.5),
];

/** The series whose mean accuracy has a target. */
export const univariateSeries = ['GunPoint', 'PigCVP', 'ArrowHead', 'ECG200', 'ItalyPowerDemand'];

/** A data set under `series/`, with its own split. Draws differ in the seed of the fit alone. */
export function createSeriesTask(name: string): Task {
  return {
    name,
    title: name,
    load: createLoader(`series/${name}`),
    conditions: [{}],
    extraBaselines: seriesBaselines,
    maxDrawCount: 3,
  };
}

/** The AR faces: a file with one session in each split, and one column-major 60×43 image per column. */
export function createArTask(path: string): Task {
  return {
    name: 'ar',
    title: 'AR faces, unseen session',
    load: () => loadTaskData(path, { shape: [43, 60], order: 'columns' }),
    conditions: [{}],
    maxDrawCount: 1,
  };
}

/** Any labelled file or directory, under 5-fold cross-validation. */
export function createCustomTask(path: string): Task {
  return {
    name: path,
    title: `${basename(path)}, 5 folds`,
    load: () => loadTaskData(path),
    protocol: { folds: 5 },
    conditions: [{}],
  };
}
