import { existsSync } from 'node:fs';
import type { Estimator, Protocol } from '@sr/classifiers';
import { layoutOf } from '@sr/datasets';
import type { BackboneFlags } from '../backbone-options.ts';
import { type DataOptions, datasetOptions } from '../data-options.ts';
import { noteSkipped } from '../reading.ts';
import type { Terminal } from '../terminal.ts';
import {
  type LabelledDataset,
  readLabelled,
  readLike,
  spelledAs,
  whiteOf,
  withLabels,
} from './read-data.ts';

export interface SideOptions extends DataOptions, BackboneFlags, Protocol {
  test?: string;
  testLabels?: string;
}

async function readTest(
  path: string,
  training: LabelledDataset,
  options: SideOptions,
  terminal: Terminal,
): Promise<LabelledDataset> {
  // A column or a variable holds the labels in both, but a file of labels is the training data's own.
  const shared =
    options.labels !== undefined && existsSync(options.labels) ? undefined : options.labels;
  const reading = {
    ...datasetOptions(options),
    labels: options.testLabels ?? shared,
    onProgress: terminal.onProgress,
  };
  const data = await readLike(
    path,
    {
      ...layoutOf(training),
      features: training.samples.columns,
      white: whiteOf(training),
      embedder: training.embedder,
    },
    reading,
  );
  noteSkipped(data, terminal);
  if (data.test) terminal.note(`Testing on the test part of ${path}.`);
  return withLabels(
    data.test ?? data,
    path,
    'Put images in one subfolder for each class, or use --test-labels',
  );
}

/** The data with the test part that the options ask for, if any. */
export async function readSides(
  path: string,
  options: SideOptions,
  terminal: Terminal,
  estimator?: Estimator,
): Promise<LabelledDataset> {
  const data = await readLabelled(path, options, terminal, estimator);
  const crossValidates =
    options.folds !== undefined || (options.split !== undefined && options.perClass === undefined);
  let test = data.test;
  if (options.test !== undefined) test = await readTest(options.test, data, options, terminal);
  else if (test && (crossValidates || !test.labels)) {
    terminal.note(
      `Leaving out the test part of ${path}${test.labels ? '' : ', which has no labels'}.`,
    );
    test = undefined;
  }
  await data.embedder?.dispose();
  if (!test?.labels) return { ...data, test: undefined };
  const known = new Set(data.labels);
  const labels = spelledAs([...known], test.labels);
  const strangers = labels.filter((label) => !known.has(label));
  if (strangers.length > 0)
    terminal.note(
      `Test samples of classes that training lacks, such as "${strangers[0]}", count as wrong: ${strangers.length}.`,
    );
  return { ...data, test: { ...test, labels } };
}
