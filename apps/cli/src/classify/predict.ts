import type { Prediction } from '@sr/classifiers';
import { InputError } from '@sr/linalg';
import { checkNumber } from '@sr/linalg/runtime';
import type { BackboneFlags } from '../backbone-options.ts';
import type { Action } from '../command.ts';
import { type DataOptions, datasetOptions } from '../data-options.ts';
import { checkOutput, writeOutput } from '../output.ts';
import type { PluginOptions } from '../pipeline-options.ts';
import { textTable } from '../text-table.ts';
import { percent } from '../wording.ts';
import { getModelLayout, readModel } from './read-model.ts';
import { type Queries, readQueries } from './read-queries.ts';
import { showLabel } from './wording.ts';

interface Options extends PluginOptions, DataOptions, BackboneFlags {
  top?: number;
  reject?: boolean;
  rejectRate?: number;
  report?: string;
  trainingData?: string;
}

function cellsOf({ label, confidence, outlier, top }: Prediction): string[] {
  const others = label === null ? top : top.slice(1);
  return [
    showLabel(label),
    label === null ? '' : percent(confidence).padStart(6),
    [
      outlier && 'outlier',
      others.map((other) => `${other.label} ${percent(other.probability)}`).join(', '),
    ]
      .filter(Boolean)
      .join('  '),
  ];
}

export const run: Action<[string, string[]], Options> = async (
  [path, paths],
  options,
  terminal,
) => {
  const { top, rejectRate, report, trainingData, plugin = [] } = options;
  const { onProgress } = terminal;
  if (rejectRate !== undefined) checkNumber('--reject-rate', rejectRate, { atLeast: 0, atMost: 1 });
  if (trainingData !== undefined && report === undefined)
    throw new InputError('--training-data needs --report.');
  if (report !== undefined)
    checkOutput(report, [path, ...paths, trainingData, options.backbone, ...plugin]);
  const classifier = await readModel(path, options, terminal);
  const { model } = classifier;
  const layout = getModelLayout(classifier);
  // A report draws the images of a backbone model from their thumbnails.
  if (report !== undefined) layout.embedder = layout.embedder?.withThumbnail();
  const readInputs = (sources: string[]): Promise<Queries> =>
    readQueries(sources, layout, datasetOptions(options), terminal);
  const queries = await readInputs(paths);
  const { samples, inputs, failures } = queries;
  const reject = rejectRate ?? options.reject;
  const answers = model.classify(samples, { top, reject, onProgress });

  if (report !== undefined) {
    const { reportPage } = await import('./report/page.ts');
    const training = trainingData === undefined ? undefined : await readInputs([trainingData]);
    const sources = { queries, training, embedder: layout.embedder };
    writeOutput(report, await reportPage(model, sources, answers, terminal));
  }
  const predictions = answers.map((answer, i) => ({
    input: inputs[i],
    ...answer,
    top: top && answer.top,
  }));
  terminal.result({ predictions, failures, backbone: model.backbone?.name ?? null }, () =>
    textTable(
      answers.map((answer, i) => [inputs[i], ...cellsOf(answer)]),
      4,
    ),
  );
  for (const { error } of failures) terminal.note(`sr predict: ${error}`);
  if (failures.length > 0) process.exitCode = 2;
};
