import type { ImageShape } from '@sr/dictionaries';
import type { Label, RunOptions } from '@sr/linalg';
import {
  checkChoice,
  checkInteger,
  checkNumber,
  checkOptionNames,
  runOptionNames,
} from '@sr/linalg/runtime';
import { getRowLayout, type RowLayout, type TrainingSet } from '../definition/training-set.ts';
import { joinDuplicateGroups } from '../duplicates/find-duplicates.ts';
import { computeFingerprints } from '../duplicates/fingerprints.ts';
import { checkTexts, commonShape, type Samples, toRows, toTrainingSet } from './inputs.ts';
import type { ModelData } from './parts.ts';

/** Images as the flat rows of a file. */
export interface FlatImages {
  /** Pixels in a row of each image, before any resizing. */
  width: number;
  /** Its rows. */
  height: number;
  /** Whether the values run along the rows or down the columns. */
  order: 'rows' | 'columns';
}

/** Options of `fit`. */
export interface FitOptions extends RunOptions, RowLayout {
  /** The shape of the image that each row holds, or that images are brought to. */
  shape?: ImageShape;
  /** The value of a white pixel in the rows: 255 by default. The model scales images to match. */
  white?: number;
  /** Each sample's group, such as the object shown. Inner validation keeps a group together. */
  groups?: ArrayLike<Label>;
  /** Each sample's name, such as its file, for explanations. */
  names?: readonly string[];
  /** Each column's name, so that a table's columns can be matched at prediction. */
  featureNames?: readonly string[];
  /** How the images lay in the rows of their file, so that a reader can take queries alike. */
  flatImages?: FlatImages;
  /** The seed for everything random. 0 by default. */
  seed?: number;
}

/** Stands for the labels of samples that are all of one class. */
export const unlabelled: ArrayLike<never> = [];

const ownNames = [
  'shape',
  'seriesChannels',
  'backbone',
  'white',
  'groups',
  'names',
  'featureNames',
  'flatImages',
  'seed',
];

/** Checks the arguments of `fit`, and returns the data as stages see it and as a model records it. */
export function checkFit<Name extends Label>(
  input: Samples,
  labels: ArrayLike<Name>,
  options: FitOptions,
): { training: TrainingSet; data: ModelData<Name> } {
  checkOptionNames('fit', options, [...ownNames, ...runOptionNames]);
  const white = checkNumber('white', options.white ?? 255, { above: 0 });
  const wanted = options.shape ?? commonShape(input);
  const samples = toRows(input, { shape: wanted, white }, 'the samples');
  const given = labels === unlabelled ? new Array<Name>(samples.rows).fill(0 as Name) : labels;
  const { classes, training: ungrouped } = toTrainingSet(samples, given, {
    ...options,
    shape: wanted,
    groups: options.groups,
  });
  const fingerprints = computeFingerprints(samples, ungrouped);
  const groups = joinDuplicateGroups(fingerprints, ungrouped.groups);
  const training = { ...ungrouped, groups };
  const { classOf } = training;
  const data = {
    classes,
    features: samples.columns,
    ...getRowLayout(training),
    white,
    seed: checkInteger('seed', options.seed ?? 0),
    samples: samples.data,
    sampleUnit: 1,
    fingerprints,
    classOf,
    groups,
    names: checkTexts('names', options.names, samples.rows),
    featureNames: checkTexts('featureNames', options.featureNames, samples.columns),
    flatImages: options.flatImages && {
      width: checkInteger('the flat width', options.flatImages.width, { atLeast: 1 }),
      height: checkInteger('the flat height', options.flatImages.height, { atLeast: 1 }),
      order: checkChoice('order', options.flatImages.order, ['rows', 'columns']),
    },
  };
  return { training, data };
}
