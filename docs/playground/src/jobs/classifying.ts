import { encodeModel, type Model, pipelineFrom } from '@sr/classifiers';
import { addNoise, type Image, type ImageShape, occlude, prepareImage } from '@sr/dictionaries';
import { InputError, Matrix, type RunOptions } from '@sr/linalg';
import type { Example } from './reading.ts';

export interface Damage {
  /** The signal-to-noise ratio in dB, if there is noise. */
  snr?: number;
  /** The side of the black square, as a share of the image's. */
  covered: number;
}

export interface Answer {
  seen: Image;
  label: string;
  confidence: number;
  outlier: boolean;
  contributors: { label: string; weight: number; image: Image }[];
  /** Each class's residual, for a method that has them, and else its probability. */
  bars: { kind: 'residual' | 'probability'; values: [string, number][] };
}

let model: Model<string> | undefined;

function trained(): { model: Model<string>; shape: ImageShape } {
  if (!model?.shape) throw new InputError('Train a model first.');
  return { model, shape: model.shape };
}

/** Returns the accuracy to expect, where that is known. */
export function train(examples: Example[], method: string, run: RunOptions): number | undefined {
  model = undefined;
  if (examples.length === 0) throw new InputError('Add examples of at least two classes first.');
  const { width, height } = examples[0].image;
  const shape: ImageShape = {
    width,
    height,
    channels: examples.some(({ image }) => image.channels === 3) ? 3 : 1,
  };
  const [images, labels] = [examples.map(({ image }) => image), examples.map(({ label }) => label)];
  model = pipelineFrom({ method })
    .fit(images, labels, { shape, ...run })
    .calibrate(run);
  const { expectedAccuracy, heldOutAccuracy } = model.describe();
  return expectedAccuracy ?? heldOutAccuracy;
}

export function answer(image: Image, { snr, covered }: Damage): Answer {
  const { model, shape } = trained();
  const pixels = prepareImage(image, shape);
  let query = new Matrix(1, pixels.length, pixels);
  if (snr !== undefined) query = addNoise(query, { snr });
  const size = Math.round(covered * Math.min(shape.width, shape.height));
  if (size > 0) query = occlude(query, shape, { size });

  const { label, contributors, residuals } = model.explain(query);
  const probabilities = model.probabilities(query).data;
  const values = residuals ?? probabilities;
  return {
    seen: { ...shape, data: query.data },
    label,
    confidence: probabilities[model.classes.indexOf(label)],
    outlier: model.classify(query)[0].outlier,
    contributors: contributors.map(({ label, weight, sample }) => ({
      label,
      weight,
      image: { ...shape, data: sample ?? new Float64Array(query.columns) },
    })),
    bars: {
      kind: residuals ? 'residual' : 'probability',
      values: model.classes.map((name, c) => [name, values[c]]),
    },
  };
}

export function modelBytes(): Uint8Array {
  return encodeModel(trained().model);
}
