import type { ImageShape } from '@sr/dictionaries';
import { InputError, type RunOptions } from '@sr/linalg';
import { checkChoice, checkInteger, checkOptionNames } from '@sr/linalg/runtime';
import type { Dataset, FlatImages } from './dataset.ts';
import type { Embedder, EmbedderSelector } from './embedder.ts';
import { flagOf } from './refusals.ts';

/** What the samples must look like: a training set, or what a model recorded of one. */
export interface SampleLayout {
  /** Images are brought to this shape. */
  shape?: ImageShape;
  /** Flat rows of this length are such images. */
  flatImages?: FlatImages;
  /** Time series must have this number of channels. */
  seriesChannels?: number;
  /** A table's columns are matched to these by name. */
  featureNames?: string[];
  /** The length of a sample. It tells features from labels, and rows from columns. */
  features?: number;
}

/** How to read a data set. Ordinary files need none of these; an error names the one that is missing. */
export interface DatasetOptions extends RunOptions {
  /** The `[width, height]` that images are stretched to. By default their own, if that is small. */
  size?: readonly [number, number];
  /** Whether images keep three channels. By default they do if they have colour and no `size` is given. */
  colour?: boolean;
  /** Says that flat rows are images of this `[width, height]`. */
  shape?: readonly [number, number];
  /** Whether a flat image runs along its rows or down its columns: `columns` in MAT files, else `rows`. */
  order?: 'rows' | 'columns';
  /** Whether an array's first axis (`rows`) or its last (`columns`) counts the samples. */
  samplesIn?: 'rows' | 'columns';
  /** The variable that holds the samples, in a MAT or npz file. */
  samples?: string;
  /**
   * Where the labels are: a variable; a column, by name, by number from 1, `first` or `last`; or a
   * file of its own. `none` says that there are none.
   */
  labels?: string;
  /** Whether a table's first row names its columns. */
  header?: boolean;
  /** A table's decimal mark. */
  decimal?: 'point' | 'comma';
  /** Columns of a table to leave out, by name or by number from 1. */
  ignore?: readonly string[];
  /** A folder of masks, or `false` to leave a `masks` folder unused. Pixels outside a mask become 0. */
  masks?: string | false;
  /** A regular expression for image paths, whose groups `(?<label>…)` and `(?<group>…)` give those. */
  namePattern?: string | RegExp;
  /** Leave out images that fail to decode, and list them in `skipped`. By default they are an error. */
  skipUnreadable?: boolean;
  /**
   * Converts each image to its row, after any mask, in place of resizing it to the working size. A
   * function selects the embedder from the training images. Data that holds no images is not affected.
   */
  embedder?: Embedder | EmbedderSelector;
  /** Read the samples to fit a training set or a model. `size` and `colour` then come from it. */
  like?: SampleLayout;
}

/** The options that each kind of data has a use for, beside those that all have. */
const optionsOf = {
  images: ['masks', 'namePattern', 'skipUnreadable'],
  arrays: ['shape', 'order', 'samplesIn', 'samples'],
  'a table': ['shape', 'order', 'samplesIn', 'header', 'decimal', 'ignore'],
  'a list of images': ['masks', 'namePattern', 'skipUnreadable', 'header', 'ignore'],
  'LIBSVM text': ['shape', 'order'],
  'time series': [],
} as const;
const sharedOptions = ['size', 'colour', 'labels', 'like', 'embedder', 'onProgress', 'timeLimit'];

export function checkOptions(options: DatasetOptions): void {
  const specific = new Set(Object.values(optionsOf).flat());
  checkOptionNames('data set', options, [...sharedOptions, ...specific]);
  for (const name of ['size', 'shape'] as const) {
    if (options[name] === undefined) continue;
    checkInteger(`the width in ${name}`, options[name][0], { atLeast: 1 });
    checkInteger(`the height in ${name}`, options[name][1], { atLeast: 1 });
  }
  for (const name of ['order', 'samplesIn'] as const)
    if (options[name] !== undefined) checkChoice(name, options[name], ['rows', 'columns']);
  if (options.decimal !== undefined) checkChoice('decimal', options.decimal, ['point', 'comma']);
  if (options.labels !== undefined && typeof options.labels !== 'string')
    throw new InputError(
      `Expected labels to be text, such as "last" or "3", got ${options.labels}.`,
    );
}

/**
 * Refuses an option that would have no effect on this kind of data. Data read `like` other data
 * shares its options, which may be meant for that other data.
 */
export function checkOptionsApply(
  kind: keyof typeof optionsOf,
  options: DatasetOptions,
  name: string,
): void {
  if (options.like) return;
  const usable: readonly string[] = [...sharedOptions, ...optionsOf[kind]];
  const idle = Object.entries(options).find(
    ([key, value]) => value !== undefined && !usable.includes(key),
  );
  if (!idle) return;
  throw new InputError(`${flagOf(idle[0])} does not apply to ${name}, which holds ${kind}.`);
}

/**
 * What other data must look like to be used with this data set: pass it as the option `like`.
 *
 * @example
 * ```ts
 * import { layoutOf } from '@sr/datasets';
 * import { Matrix } from '@sr/linalg';
 *
 * layoutOf({ samples: new Matrix(5, 2), featureNames: ['a', 'b'], skipped: [] }).features; // 2
 * ```
 */
export function layoutOf(dataset: Dataset): SampleLayout {
  const { shape, flatImages, seriesChannels, featureNames, samples } = dataset;
  return { shape, flatImages, seriesChannels, featureNames, features: samples.columns };
}

/** The length of a flat sample in the file, if the options tell it. */
export function expectedLength({ shape, like }: DatasetOptions): number | undefined {
  if (shape) return shape[0] * shape[1];
  return like?.flatImages
    ? like.flatImages.width * like.flatImages.height * (like.shape?.channels ?? 1)
    : like?.features;
}

export const optionsForTest = (options: DatasetOptions, training: Dataset): DatasetOptions => ({
  ...options,
  like: layoutOf(training),
  embedder: training.embedder,
});
