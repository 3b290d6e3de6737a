import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { describeModelFile, isModelFile } from '@sr/classifiers';
import type { Dataset } from '@sr/datasets';
import { loadDataset, readBytes } from '@sr/datasets/node';
import { listed } from '@sr/datasets/runtime';
import { classMembers, encodeLabels, InputError } from '@sr/linalg';
import type { Action } from '../command.ts';
import { type DataOptions, datasetOptions } from '../data-options.ts';
import type { PluginOptions } from '../pipeline-options.ts';
import { loadPlugins } from '../plugins.ts';
import { textTable } from '../text-table.ts';
import { showShape } from '../wording.ts';
import { summariseModel } from './model-summary.ts';
import { formatSeries, showClasses } from './wording.ts';

function isModel(path: string): boolean {
  try {
    if (!statSync(path).isFile()) return false;
    const [file, start] = [openSync(path, 'r'), new Uint8Array(64)];
    readSync(file, start);
    closeSync(file);
    return isModelFile(start) || path.endsWith('.sr');
  } catch {
    // The reader of data sets says what is wrong.
    return false;
  }
}

function summariseData(data: Dataset): { fields: object; text: string } {
  const { samples, shape, seriesChannels, featureNames, skipped } = data;
  const { classes, classOf } = encodeLabels(data.labels ?? []);
  const classCounts = classMembers(classOf, classes.length).map(({ length }, c) => ({
    label: classes[c],
    samples: length,
  }));
  const groups = data.groups && new Set(data.groups).size;
  const testSamples = data.test?.samples.rows;
  const detail = shape
    ? `: ${showShape(shape)} images`
    : seriesChannels
      ? `: ${formatSeries(seriesChannels, samples.columns)}`
      : featureNames
        ? `: ${listed(featureNames, 10)}`
        : '';
  const rows = [
    [
      'Samples',
      `${samples.rows}${testSamples ? ` for training and ${testSamples} for testing` : ''}`,
    ],
    ['Features', `${samples.columns}${detail}`],
    ['Classes', classes.length > 0 ? showClasses(classCounts) : 'none'],
    ...(groups ? [['Groups', String(groups)]] : []),
    ...skipped.map(({ name, reason }, i) => [i === 0 ? 'Left out' : '', `${name}: ${reason}`]),
  ];
  const counts = { samples: samples.rows, features: samples.columns, classes: classes.length };
  return {
    fields: {
      ...counts,
      classCounts,
      shape,
      seriesChannels,
      featureNames,
      groups,
      testSamples,
      skipped,
    },
    text: textTable(rows, 2),
  };
}

export const run: Action<[string], PluginOptions & DataOptions> = async (
  [path],
  options,
  terminal,
) => {
  const reading = datasetOptions(options);
  const kind = isModel(path) ? 'model' : 'data';
  if (kind === 'model' && Object.values(reading).some((value) => value !== undefined))
    throw new InputError(
      `${path} is a model, and the options for reading data do not apply to it.`,
    );
  const { fields, text } =
    kind === 'model'
      ? summariseModel(
          describeModelFile(readBytes(path), {
            plugins: await loadPlugins(options.plugin),
            name: path,
          }),
        )
      : summariseData(await loadDataset(path, { ...reading, onProgress: terminal.onProgress }));
  terminal.result({ kind, ...fields }, () => text);
};
