// Finds copies among the samples of a command, and reports them.
import { findDuplicates, type Model } from '@sr/classifiers';
import { listed } from '@sr/datasets/runtime';
import { type Label, Matrix } from '@sr/linalg';
import type { Terminal } from '../terminal.ts';
import { counted } from '../wording.ts';
import type { LabelledDataset } from './read-data.ts';

/** Samples that are copies of each other. */
export interface DuplicateSet {
  inputs: string[];
  /** The label of each input. */
  labels: Label[];
}

/** An added sample that `update` skipped as a copy. */
export interface SkippedDuplicate {
  input: string;
  label: Label;
  /** The label that the updated model gives it. */
  predicted: Label;
}

const maxListed = 5;

const getSampleName = (
  { names }: { names?: readonly string[] },
  index: number,
  prefix = '',
): string => names?.[index] || `${prefix}sample ${index + 1}`;

/**
 * Finds and notes the copies in `data`, its test part included. `testDuplicates` counts the test
 * samples that are copies of training samples.
 */
export function reportDuplicates(
  data: LabelledDataset,
  terminal: Terminal,
): { duplicates: DuplicateSet[]; testDuplicates?: number } {
  const { test } = data;
  const trainingCount = data.samples.rows;
  const samples = test ? Matrix.stack([data.samples, test.samples]) : data.samples;
  const labels = data.labels.concat(test?.labels ?? []);
  const indexSets = findDuplicates({ ...data, samples });
  const duplicates = indexSets.map((indices) => ({
    inputs: indices.map((i) =>
      test && i >= trainingCount
        ? getSampleName(test, i - trainingCount, 'test ')
        : getSampleName(data, i),
    ),
    labels: indices.map((i) => labels[i]),
  }));
  const noteSets = (isConflict: boolean, description: string): void => {
    const lines = duplicates
      .filter((set) => new Set(set.labels).size > 1 === isConflict)
      .map((set) =>
        listed(
          set.inputs.map((input, i) => `${input} (${set.labels[i]})`),
          maxListed,
        ),
      );
    if (lines.length === 0) return;
    const omitted = lines.length > maxListed ? ['--json lists them all.'] : [];
    const heading = `Found ${counted(lines.length, 'set')} of duplicates ${description}:`;
    terminal.note([heading, ...lines.slice(0, maxListed), ...omitted].join('\n  '));
  };
  noteSets(true, 'with different labels, which need correcting');
  noteSets(false, 'with the same label');

  const testDuplicates =
    test &&
    indexSets
      .filter(([first]) => first < trainingCount)
      .flat()
      .filter((i) => i >= trainingCount).length;
  if (testDuplicates)
    terminal.note(
      `Test samples that duplicate a training sample, and so bias the accuracy: ${testDuplicates} of ${test?.samples.rows}.`,
    );
  return { duplicates, testDuplicates };
}

/** Finds and notes the samples of `addition` that `updated` skipped, of which it learned `addedCount`. */
export function reportSkippedDuplicates(
  updated: Model,
  addition: { samples: Matrix; labels: Label[]; names?: string[] },
  addedCount: number,
  terminal: Terminal,
): SkippedDuplicate[] {
  if (addedCount === addition.labels.length) return [];
  // The learned samples are the model's last ones, in order. Any other maps to an earlier index.
  let nextIndex = updated.describe().samples - addedCount;
  const indices: number[] = [];
  updated.findTrainingSamples(addition.samples).forEach((trainingIndex, i) => {
    if (trainingIndex >= 0 && trainingIndex < nextIndex) indices.push(i);
    else nextIndex++;
  });
  if (indices.length === 0) return [];
  const predictions = updated.predict(addition.samples.selectRows(indices));
  const skipped = indices.map((i, k) => ({
    input: getSampleName(addition, i),
    label: addition.labels[i],
    predicted: predictions[k],
  }));
  const inputs = skipped.map(({ input }) => input);
  terminal.note(
    `Skipped ${counted(inputs.length, 'duplicate')} of training samples: ${listed(inputs, maxListed)}.`,
  );
  const conflicts = skipped
    .filter(({ label, predicted }) => label !== predicted)
    .map(({ input, label, predicted }) => `${input} (given ${label}, predicted ${predicted})`);
  if (conflicts.length > 0)
    terminal.note(
      `The model has a different label for ${listed(conflicts, maxListed)}. To replace a class, --remove it and --add its samples.`,
    );
  return skipped;
}
