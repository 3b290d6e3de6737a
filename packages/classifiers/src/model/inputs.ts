import { type Image, imageLength, type ImageShape, prepareImage } from '@sr/dictionaries';
import { checkRowLength } from '@sr/dictionaries/runtime';
import {
  encodeLabels,
  InputError,
  type Label,
  Matrix,
  type MatrixLike,
  scale,
  ShapeError,
  toMatrix,
} from '@sr/linalg';
import { checkInteger } from '@sr/linalg/runtime';
import type { RowLayout, TrainingSet } from '../definition/training-set.ts';

/** One row for each sample, or images of any size. */
export type Samples = MatrixLike | Image | readonly Image[];

/** How a model turns an image into a row. */
export interface Preparation {
  /** The shape that images are brought to. Absent if the rows are not known to be images. */
  shape?: ImageShape;
  /** The value of a white pixel in the rows. */
  white: number;
}

const isImage = (value: unknown): value is Image =>
  typeof value === 'object' && value !== null && 'width' in value && 'data' in value;

function imagesIn(input: Samples): readonly Image[] | undefined {
  if (isImage(input)) return [input];
  return Array.isArray(input) && isImage(input[0]) ? input : undefined;
}

/** The shape to train at when none is given: that of the images, if they agree. */
export function commonShape(input: Samples): ImageShape | undefined {
  const images = imagesIn(input);
  if (!images) return undefined;
  const [{ width, height }] = images;
  if (images.some((image) => image?.width !== width || image.height !== height))
    throw new ShapeError('The images differ in size. Give the shape to bring them to.');
  return { width, height, channels: images.some(({ channels }) => channels === 3) ? 3 : 1 };
}

/** Checked rows, from rows or from images. */
export function toRows(input: Samples, { shape, white }: Preparation, name: string): Matrix {
  const images = imagesIn(input);
  if (!images) return toMatrix(input as MatrixLike, name);
  if (!shape) {
    throw new InputError(
      'This model learned from plain rows and cannot prepare images. Train it with their shape.',
    );
  }
  const rows = new Matrix(images.length, imageLength(shape));
  images.forEach((image, i) => prepareImage(image, shape, rows.row(i)));
  if (white !== 255) scale(rows.data, white / 255);
  return toMatrix(rows, name);
}

/** Rows for a model that learned from `features` values. */
export function toModelRows(
  input: Samples,
  model: Preparation & { features: number },
  name: string,
): Matrix {
  const rows = toRows(input, model, name);
  if (rows.columns === model.features) return rows;
  throw new ShapeError(
    `Expected ${model.features} values in each of ${name}, as in training, got ${rows.columns}.`,
  );
}

/** A copy of a list that must hold `count` strings. */
export function checkTexts(
  name: string,
  texts: readonly string[] | undefined,
  count: number,
): string[] | undefined {
  if (texts === undefined) return undefined;
  if (texts.length === count && texts.every((text) => typeof text === 'string')) return [...texts];
  throw new ShapeError(`Expected ${name} to be ${count} strings, got ${texts.length} values.`);
}

/** Numbers the classes and groups of checked rows. */
export function toTrainingSet<Name extends Label>(
  samples: Matrix,
  labels: ArrayLike<Name>,
  { shape: given, seriesChannels, backbone, groups }: RowLayout & { groups?: ArrayLike<Label> },
): { classes: Name[]; training: TrainingSet } {
  const { classes, classOf } = encodeLabels(labels, samples.rows);
  if (given) checkRowLength(samples.columns, given);
  const shape = given && { width: given.width, height: given.height, channels: given.channels };
  if (
    seriesChannels !== undefined &&
    samples.columns % checkInteger('seriesChannels', seriesChannels, { atLeast: 1 }) !== 0
  )
    throw new ShapeError(
      `Expected a row length that is a multiple of seriesChannels (${seriesChannels}), got ${samples.columns}.`,
    );
  if (groups && groups.length !== samples.rows)
    throw new ShapeError(
      `Expected ${samples.rows} groups, one for each sample, got ${groups.length}.`,
    );
  const groupOf = groups && encodeLabels(groups).classOf;
  return {
    classes,
    training: {
      samples,
      classOf,
      classCount: classes.length,
      shape,
      seriesChannels,
      backbone,
      groups: groupOf,
    },
  };
}

/** Throws unless there is something to tell apart. */
export function checkClassCount(classes: readonly Label[]): void {
  if (classes.length >= 2) return;
  const found = classes.length === 1 ? `only "${classes[0]}"` : 'none';
  throw new InputError(`Expected at least two classes, got ${found}.`);
}
