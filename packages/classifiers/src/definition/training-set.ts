import type { ImageShape } from '@sr/dictionaries';
import type { Matrix, RunOptions } from '@sr/linalg';
import type { BackboneSpec } from './backbone-spec.ts';

/** What the values of a row represent. At most one field is present; with none, rows are feature vectors. */
export interface RowLayout {
  /** The shape of the image that each row holds. */
  readonly shape?: ImageShape;
  /** The number of channels of the time series that each row holds, one channel after the other. */
  readonly seriesChannels?: number;
  /** The pretrained network whose embedding each row holds. */
  readonly backbone?: BackboneSpec;
}

/** Returns the layout fields of `source`, without its other fields. */
export function getRowLayout({ shape, seriesChannels, backbone }: RowLayout): RowLayout {
  return { shape, seriesChannels, backbone };
}

/** What a classifier or a step learns from. It has been checked, and must not be changed. */
export interface TrainingSet extends RowLayout {
  /** One row of finite numbers for each sample. */
  readonly samples: Matrix;
  /** Each sample's class, from 0. Every class has a sample, and they first appear in increasing order. */
  readonly classOf: Int32Array;
  /** The number of classes. */
  readonly classCount: number;
  /** Each sample's group, from 0. Validation keeps the samples of a group together. */
  readonly groups?: Int32Array;
}

/** The classes and groups of some samples. */
export type Labelling = Pick<TrainingSet, 'classOf' | 'classCount' | 'groups'>;

/** What `fit` is told beside its data. Hand `onProgress` and `timeLimit` on to long calls. */
export interface FitContext extends RunOptions {
  /** The seed for everything random. */
  readonly seed: number;
}

/** The elements at the given positions. */
export function pick(values: Int32Array, rows: Int32Array): Int32Array {
  return rows.map((row) => values[row]);
}

/** The training set of the given rows, such as the `train` part of one of the `innerFolds`. */
export function selectSamples(training: TrainingSet, rows: Int32Array): TrainingSet {
  const { samples, classOf, groups } = training;
  return {
    ...training,
    samples: samples.selectRows(rows),
    classOf: pick(classOf, rows),
    groups: groups && pick(groups, rows),
  };
}
