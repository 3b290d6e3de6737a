import { type Label, Matrix, scale } from '@sr/linalg';
import type { NumericArray } from '@sr/linalg/runtime';
import type { Calibration } from '../confidence/calibration.ts';
import type { Classifier } from '../definition/classifier.ts';
import type { Step } from '../definition/step.ts';
import { getRowLayout, type RowLayout, type TrainingSet } from '../definition/training-set.ts';
import { computeFingerprints } from '../duplicates/fingerprints.ts';
import type { Preparation } from './inputs.ts';
import type { Fitted } from './stages.ts';
import type { FlatImages } from './fit-options.ts';

/** What a model records of its training data. */
export interface ModelData<Name extends Label = Label>
  extends Preparation, Omit<RowLayout, 'shape'> {
  classes: Name[];
  features: number;
  featureNames?: string[];
  flatImages?: FlatImages;
  seed: number;
  /** Row after row, if the model has them. A loaded model leaves them in their stored type. */
  samples?: NumericArray;
  /** Whether the model came from a file that was saved with `keepSamples`. */
  keepSamples?: boolean;
  /** One row for each sample, to recognise its copies. Absent in a model from format 1. */
  fingerprints?: Matrix;
  /** The value that 1 stands for in `samples`. */
  sampleUnit: number;
  classOf: Int32Array;
  groups?: Int32Array;
  names?: string[];
}

/** Everything in a model. */
export interface ModelParts<Name extends Label = Label> extends ModelData<Name> {
  steps: Fitted<Step>[];
  classifier: Fitted<Classifier>;
  /** Made when first needed. */
  calibration?: Calibration;
}

/** Whether updates and calibration read the training samples, so that a model file must hold them. */
export function needsSamples({ steps, classifier, fingerprints }: ModelParts): boolean {
  // A model from format 1 has neither fingerprints nor features to update from.
  return steps.length > 0 || !classifier.stage.definition.update || !fingerprints;
}

export function getFingerprints(data: ModelData): Matrix {
  return data.fingerprints ?? computeFingerprints(keptTraining(data).samples, data);
}

/** Rows `start` up to `end` of the training samples. They may share the model's memory. There are no rows if it has no samples. */
export function keptRows(
  { samples, sampleUnit, features }: ModelData,
  start: number,
  end: number,
): Matrix {
  if (!samples) return new Matrix(0, features);
  const stored = samples.subarray(start * features, end * features);
  const isPlain = stored instanceof Float64Array && sampleUnit === 1;
  return new Matrix(
    end - start,
    features,
    isPlain ? stored : scale(new Float64Array(stored), sampleUnit),
  );
}

/** The training set that a model keeps, before any step. */
export function keptTraining(data: ModelData): TrainingSet {
  const { classOf, classes, groups } = data;
  return {
    samples: keptRows(data, 0, classOf.length),
    classOf,
    classCount: classes.length,
    ...getRowLayout(data),
    groups,
  };
}
