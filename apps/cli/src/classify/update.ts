import type { Model } from '@sr/classifiers';
import { InputError, type Label, Matrix } from '@sr/linalg';
import type { BackboneFlags } from '../backbone-options.ts';
import type { Action } from '../command.ts';
import { type DataOptions, datasetOptions } from '../data-options.ts';
import { checkOutput, writeOutput } from '../output.ts';
import { find } from '../paths.ts';
import type { PluginOptions } from '../pipeline-options.ts';
import { everyImage, noteSkipped } from '../reading.ts';
import type { Terminal } from '../terminal.ts';
import { counted } from '../wording.ts';
import { reportSkippedDuplicates } from './duplicates.ts';
import { encodeWithSummary } from './model-summary.ts';
import { type LabelledDataset, type Layout, readLike, spelledAs, withLabels } from './read-data.ts';
import { getModelLayout, readModel } from './read-model.ts';

interface Options extends PluginOptions, DataOptions, BackboneFlags {
  add?: string[];
  label?: string;
  remove?: string[];
  output?: string;
  keepSamples?: boolean;
}

async function readPart(
  path: string,
  layout: Layout,
  options: Options,
  terminal: Terminal,
): Promise<LabelledDataset> {
  const { label } = options;
  const reading = {
    ...datasetOptions(options),
    ...(label === undefined ? {} : everyImage(path)),
    onProgress: terminal.onProgress,
  };
  const data = await readLike(path, layout, reading);
  noteSkipped(data, terminal);
  if (data.test) terminal.note(`Left out the ${data.test.samples.rows} test samples of ${path}.`);
  if (label !== undefined)
    return { ...data, labels: new Array<string>(data.samples.rows).fill(label) };
  return withLabels(
    data,
    path,
    'Name their class with --label, or put images in one subfolder for each class',
  );
}

function joinParts(
  parts: LabelledDataset[],
  model: Model,
): Pick<LabelledDataset, 'samples' | 'labels' | 'names' | 'groups'> {
  const labels = parts.flatMap((part) => part.labels);
  return {
    samples:
      parts.length === 1 ? parts[0].samples : Matrix.stack(parts.map((part) => part.samples)),
    labels: spelledAs([...labels, ...model.classes], labels),
    names: parts.some((part) => part.names)
      ? parts.flatMap((part) => part.names ?? part.labels.map(() => ''))
      : undefined,
    groups: parts.every((part) => part.groups)
      ? parts.flatMap((part) => part.groups ?? [])
      : undefined,
  };
}

const countSamples = (model: Model, excludedClasses: Label[] = []): number =>
  model
    .describe()
    .classes.reduce(
      (sum, { label, samples }) => sum + (excludedClasses.includes(label) ? 0 : samples),
      0,
    );

export const run: Action<[string], Options> = async ([path], options, terminal) => {
  const { add = [], remove = [], label, keepSamples, output = path, plugin = [] } = options;
  const { onProgress } = terminal;
  if (add.length + remove.length === 0) throw new InputError('Expected --add or --remove.');
  if (label !== undefined && add.length === 0) throw new InputError('--label needs --add.');
  // The model is read before inputs are recorded, since it is the one input that may be replaced.
  const mtimeMs = find(path)?.mtimeMs;
  const classifier = await readModel(path, options, terminal);
  const { model } = classifier;
  checkOutput(output, [...add, options.backbone, ...plugin]);
  const parts: LabelledDataset[] = [];
  for (const source of add)
    parts.push(await readPart(source, getModelLayout(classifier), options, terminal));

  const addition = parts.length > 0 ? joinParts(parts, model) : undefined;
  const removed = [...new Set(spelledAs(model.classes, remove))];
  const updated = model.update({ add: addition, remove: removed }, { onProgress });
  const { bytes, fields, text } = encodeWithSummary(updated, { keepSamples, onProgress });
  if (output === path && find(path)?.mtimeMs !== mtimeMs)
    throw new InputError(
      `${path} was changed by another program meanwhile, and is left as it is. Run the update again.`,
    );
  writeOutput(output, bytes);

  const added = countSamples(updated) - countSamples(model, removed);
  const skippedDuplicates = addition
    ? reportSkippedDuplicates(updated, addition, added, terminal)
    : [];
  terminal.result(
    { output, added, removed, skippedDuplicates, ...fields },
    () =>
      `Added ${counted(added, 'sample')}, removed ${counted(removed.length, 'class', 'classes')}, and wrote ${output}.\n${text}`,
  );
};
