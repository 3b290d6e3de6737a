import type { Contributor, Model } from '@sr/classifiers';
import type { Terminal } from '../../terminal.ts';
import type { Queries } from '../read-queries.ts';

/** The name and row of training samples, by their index in the model. */
export type TrainingSamples = Map<number, Pick<Contributor, 'name' | 'sample'>>;

/** Matches `--training-data` to the model's samples by content, and notes any that a report cannot show. */
export function matchTrainingSamples(
  model: Model,
  training: Queries | undefined,
  terminal: Terminal,
): TrainingSamples {
  const { samples: sampleCount, holdsSamples, shape, backbone } = model.describe();
  const matches: TrainingSamples = new Map();
  if (!training) {
    const holdsImages = holdsSamples && (shape ?? backbone?.thumbnail);
    if ((shape ?? backbone) && !holdsImages)
      terminal.note(
        'The model holds no training images. Pass --training-data to show them in the report.',
      );
    return matches;
  }
  model.findTrainingSamples(training.samples).forEach((index, row) => {
    if (index >= 0 && !matches.has(index))
      matches.set(index, { name: training.inputs[row], sample: training.fullRows.row(row) });
  });
  if (matches.size < sampleCount)
    terminal.note(
      `--training-data matches ${matches.size} of the model's ${sampleCount} training samples.`,
    );
  return matches;
}
