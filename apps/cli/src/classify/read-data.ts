import type { BackboneSpec, Estimator } from '@sr/classifiers';
import type { ImageEmbedder } from '@sr/classifiers/pretrained';
import type { Dataset, DatasetOptions, SampleLayout } from '@sr/datasets';
import { loadDataset } from '@sr/datasets/node';
import { detectWhiteLevel } from '@sr/datasets/runtime';
import { InputError, type Label, scale, ShapeError } from '@sr/linalg';
import { type DataOptions, datasetOptions } from '../data-options.ts';
import type { BackboneFlags } from '../backbone-options.ts';
import { noteSkipped } from '../reading.ts';
import type { Terminal } from '../terminal.ts';
import { createTrainingSelector, requiresBackbone } from './backbone.ts';

/** A data set whose rows may be the embeddings of a backbone. */
export type TrainingData = Dataset & { embedder?: ImageEmbedder; backbone?: BackboneSpec };

export type LabelledDataset = TrainingData & { labels: Label[] };

/** What samples must look like to go with a model or a training set. */
export interface Layout extends SampleLayout {
  features: number;
  /** The value of a white pixel. */
  white: number;
  /** Converts images to rows, if the rows are embeddings. */
  embedder?: ImageEmbedder;
}

const isFromImageFiles = ({ shape, names, flatImages, featureNames }: Dataset): boolean =>
  Boolean(shape && names && !flatImages && !featureNames);

/** Image files are read on the 0–255 scale, but an array of images may be on that of 0–1, or of 16 bits. */
export function whiteOf(data: Dataset): number {
  return !data.shape || isFromImageFiles(data) ? 255 : detectWhiteLevel(data.samples.data);
}

function assertEmbedded(data: TrainingData, path: string): TrainingData {
  if (data.embedder) return data;
  throw new InputError(
    `Cannot use ${path}: a backbone takes images, and it holds flat rows. If they are images, give their size with --shape WxH.`,
  );
}

/** Reads samples that must fit a layout, and brings image files to its scale. */
export async function readLike(
  path: string,
  layout: Layout,
  options: DatasetOptions,
): Promise<TrainingData> {
  const { white, embedder, ...like } = layout;
  const data = (await loadDataset(path, { ...options, like, embedder })) as TrainingData;
  if (embedder) return assertEmbedded(data, path);
  const isImages = isFromImageFiles(data);
  if (isImages && !like.shape) {
    throw new InputError(
      `Cannot use ${path}: it holds images, and the training data was flat rows, which do not say how their pixels run. Train with --shape WxH if they were images. If they were embeddings, convert these images with sr embed.`,
    );
  }
  // --shape turns column-major rows upright, which the training rows were not.
  if (data.flatImages && !like.shape) {
    throw new InputError(
      `Cannot use ${path} with --shape: the training data was read without it. Leave it out, or train with it too.`,
    );
  }
  if (data.samples.columns !== like.features) {
    throw new ShapeError(
      `Expected ${like.features} values in each sample of ${path}, as in training, got ${data.samples.columns}.`,
    );
  }
  for (const part of isImages && white !== 255 ? [data, data.test] : [])
    if (part) scale(part.samples.data, white / 255);
  return data;
}

export function withLabels(
  data: Dataset,
  path: string,
  remedy = 'Put images in one subfolder for each class, or use --labels or --name-pattern',
): LabelledDataset {
  if (data.labels) return data as LabelledDataset;
  throw new InputError(`Found no labels in ${path}. ${remedy}.`);
}

/** Reads data as pixels or as embeddings, as the flags and the `estimator` to be fitted decide. */
export async function readTrainingData(
  path: string,
  options: DataOptions & BackboneFlags,
  terminal: Terminal,
  estimator?: Estimator,
): Promise<TrainingData> {
  const data = (await loadDataset(path, {
    ...datasetOptions(options),
    embedder: createTrainingSelector(options, terminal, estimator),
    onProgress: terminal.onProgress,
  })) as TrainingData;
  if (requiresBackbone(options)) assertEmbedded(data, path);
  noteSkipped(data, terminal);
  return { ...data, backbone: data.embedder?.spec };
}

export async function readLabelled(
  ...[path, ...rest]: Parameters<typeof readTrainingData>
): Promise<LabelledDataset> {
  return withLabels(await readTrainingData(path, ...rest), path);
}

/** A folder named 7 and the number 7 in an array are one class: the known spelling is kept. */
export function spelledAs(known: readonly Label[], labels: readonly Label[]): Label[] {
  const byText = new Map(known.map((label) => [String(label), label]));
  return labels.map((label) => byText.get(String(label)) ?? label);
}
