// Loads photo sets as `sr train` does with no options, and embeds each image once.
import { basename, join } from 'node:path';
import { auto } from '@sr/classifiers';
import { createEmbedderSelector, type ImageEmbedder } from '@sr/classifiers/pretrained';
import { type Dataset, type EmbedderSelector, layoutOf } from '@sr/datasets';
import { loadDataset } from '@sr/datasets/node';
import { sampleEvenly } from '@sr/dictionaries/runtime';
import { Matrix } from '@sr/linalg';
import { Unavailable } from '../harness/row.ts';
import { loadTaskData, type TaskData } from './datasets.ts';

type PhotoData = TaskData & Dataset & { test: TaskData; embedder?: ImageEmbedder };

export interface PhotoSet {
  name: string;
  directory: string;
  /** The input of `auto`: embeddings with thumbnails, or pixels if it selects no backbone. */
  data: PhotoData;
  /** The backbone embeddings alone, which are the input of the baselines. */
  embeddings: TaskData & { test: TaskData };
  /** The row of a black image. */
  blackImage: Matrix;
}

async function loadPhotoData(directory: string, selector: EmbedderSelector): Promise<PhotoData> {
  const data = (await loadTaskData(directory, { embedder: selector })) as PhotoData;
  if (!data.test) throw new Error(`Expected the subdirectories train and test in ${directory}.`);
  return { ...data, backbone: data.embedder?.spec };
}

/** Returns the embedder that `sr train` selects for `trainingCount` of the images. */
const createSelector =
  (trainingCount: number): EmbedderSelector =>
  (images) =>
    createEmbedderSelector({
      estimator: auto(),
      onFallback({ message }) {
        throw new Unavailable(message);
      },
    })(sampleEvenly(images, trainingCount));

/** Loads a set for training on `trainingCount` of its images. The backbone's resolution depends on that count. */
export async function loadPhotoSet(directory: string, trainingCount: number): Promise<PhotoSet> {
  const data = await loadPhotoData(directory, createSelector(trainingCount));
  const embedded = data.embedder
    ? data
    : await loadPhotoData(directory, createEmbedderSelector({ backbone: 'dinov2-small' }));
  const selectEmbeddings = ({ samples, labels }: TaskData): TaskData => ({
    samples: Matrix.from(samples.rows, embedded.backbone?.embeddingLength ?? 0, (i, j) =>
      samples.get(i, j),
    ),
    labels,
  });
  const blackImage = new Matrix(1, data.samples.columns);
  const image = {
    width: 224,
    height: 224,
    channels: 3,
    data: new Uint8Array(3 * 224 ** 2),
  } as const;
  if (data.embedder) blackImage.data.set(await data.embedder.computeRow(image));
  await embedded.embedder?.dispose();
  const embeddings = { ...selectEmbeddings(embedded), test: selectEmbeddings(embedded.test) };
  return { name: basename(directory), directory, data, embeddings, blackImage };
}

/** Returns the test images of `source` in the row layout of `target`. */
export async function loadQueries(source: PhotoSet, target: PhotoSet): Promise<Matrix> {
  const { backbone } = target.data;
  if (backbone && source.data.backbone?.preprocessing.size === backbone.preprocessing.size)
    return source.data.test.samples;
  const options = backbone
    ? {
        embedder: createEmbedderSelector({
          estimator: auto(),
          preprocessing: backbone.preprocessing,
        }),
      }
    : { like: layoutOf(target.data) };
  const { samples, embedder } = await loadDataset(join(source.directory, 'test'), options);
  await (embedder as ImageEmbedder | undefined)?.dispose();
  return samples;
}
