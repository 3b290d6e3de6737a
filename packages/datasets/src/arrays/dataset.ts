import type { Dataset } from '../dataset.ts';
import { labelRank, type Part, partOf } from '../names.ts';
import { type DatasetOptions, optionsForTest } from '../options.ts';
import type { Platform } from '../platform.ts';
import { toSamples } from '../rows.ts';
import { chooseVariables, matrixNames } from './choose.ts';
import { orientedRows } from './orient.ts';
import type { Variables } from './variables.ts';

async function readPart(
  variables: Variables,
  options: DatasetOptions,
  name: string,
  platform: Platform,
): Promise<Dataset> {
  const chosen = chooseVariables(variables, options, name);
  const { labels, groups, names } = chosen;
  const rows = orientedRows(chosen, options, name);
  return {
    ...(await toSamples(rows, options, name, platform)),
    labels,
    groups,
    names,
    skipped: [],
  };
}

/** The data set in a file's variables, with its test part if their names make a split. */
export async function datasetFromVariables(
  variables: Variables,
  options: DatasetOptions,
  name: string,
  platform: Platform,
): Promise<Dataset> {
  const inPart = (part: Part | undefined): Variables =>
    new Map([...variables].filter(([key]) => partOf(key) === part));
  const matrices = matrixNames(variables).filter((key) => !labelRank(key));
  const has = (part: Part): boolean => matrices.some((key) => partOf(key) === part);
  const testPart = (['test', 'validation'] as const).find(has);
  const trainPart = has('train') ? 'train' : undefined;
  const hasTraining = matrices.some((key) => partOf(key) === trainPart);
  const { samples, labels } = options;

  if (samples !== undefined) {
    // Named samples are read alone, with the labels of their own part.
    const own =
      labels === undefined && variables.has(samples) ? inPart(partOf(samples)) : variables;
    return readPart(own.size > 1 ? own : variables, options, name, platform);
  }
  if (!testPart || !hasTraining) return readPart(variables, options, name, platform);

  const isNamed = labels !== undefined && labels !== 'none';
  const training = inPart(trainPart);
  if (isNamed && variables.has(labels)) training.set(labels, variables.get(labels) as string);
  const dataset = await readPart(training, options, name, platform);
  const testLabels = isNamed ? labels.replace(/train/i, 'test').toLowerCase() : undefined;
  const testOptions = {
    ...optionsForTest(options, dataset),
    labels: isNamed
      ? [...inPart(testPart).keys()].find((key) => key.toLowerCase() === testLabels)
      : labels,
  };
  dataset.test = await readPart(inPart(testPart), testOptions, name, platform);
  for (const key of testPart === 'test' ? inPart('validation').keys() : [])
    dataset.skipped.push({ name: `${name}/${key}`, reason: 'validation data', unreadable: false });
  return dataset;
}
