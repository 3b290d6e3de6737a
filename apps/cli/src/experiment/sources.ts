// The parts of an experiment file that name other files: its data sets and plugins.
import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { checkAt, type Experiment, ExperimentError } from '@sr/classifiers/experiments';
import { InputError } from '@sr/linalg';
import { checkChoice, nearestWord } from '@sr/linalg/runtime';
import { Command, type CommanderError } from 'commander';
import { addBackboneOptions } from '../backbone-options.ts';
import { isWeightsSource, requiresBackbone } from '../classify/backbone.ts';
import type { SideOptions } from '../classify/read-sides.ts';
import { addDataOptions } from '../data-options.ts';
import type { ExperimentFile } from './experiment-file.ts';

export interface DataSource {
  name: string;
  path: string;
  options: SideOptions;
}

export interface Sources {
  /** The experiment as the library takes it, which checks the rest. */
  experiment: Experiment;
  data: DataSource[];
  plugins: string[];
}

const listOf = (value: unknown): unknown[] => (value === undefined ? [] : [value].flat());

/** A path relative to the experiment file, with `${NAME}` taken from the environment. */
function locate(file: ExperimentFile, value: unknown): string {
  if (typeof value !== 'string')
    throw new InputError(`Expected a path, got ${JSON.stringify(value) ?? 'none'}.`);
  const path = value.replace(/\$\{(\w+)\}/g, (_, name: string) => {
    if (process.env[name]) return process.env[name];
    throw new InputError(`The environment variable ${name} is not set.`);
  });
  return resolve(dirname(file.path), path);
}

/** Reads one key through the command line's own declaration of it, so that both take the same values. */
function dataOption(key: string, value: unknown, otherKeys: string[]): object {
  const command = addDataOptions(
    addBackboneOptions(
      new Command().exitOverride().configureOutput({ outputError: () => undefined }),
    ),
  );
  checkChoice('key', key, [
    ...otherKeys,
    ...new Set(command.options.map((option) => option.attributeName())),
  ]);
  const forms = command.options.filter((option) => option.attributeName() === key);
  const form = forms.find(({ negate }) => negate === (value === false));
  if (!form && !forms[0].required) return { [key]: false };
  if (!form || form.required === (typeof value === 'boolean'))
    throw new InputError(`The value of ${key} cannot be ${JSON.stringify(value)}.`);
  const flag = form.long as string;
  // A list of channel values is one argument, and any other list repeats the option.
  const items = form.flags.includes('<r,g,b>') ? [value] : listOf(value);
  try {
    command.parse(form.required ? items.map((item) => `${flag}=${String(item)}`) : [flag], {
      from: 'user',
    });
  } catch (error) {
    const nearest = nearestWord(String(value), form.argChoices ?? []);
    const cause = (error as CommanderError).message.replace(/^.*is invalid\. /, '');
    throw new InputError(
      `The value of ${key} cannot be ${JSON.stringify(value)}. ${nearest ? `Did you mean "${nearest}"? ` : ''}${cause}`,
    );
  }
  return { [key]: command.getOptionValue(key) as unknown };
}

/** Returns the `backbone` of a data entry, with a path to weights resolved against the file. */
function locateBackbone(file: ExperimentFile, backbone: string): string {
  if (backbone === 'auto')
    throw new InputError(
      'backbone must be none, dinov2-small or a file of weights, since all methods share the rows; got auto.',
    );
  return isWeightsSource(backbone) && !/^https?:/i.test(backbone)
    ? locate(file, backbone)
    : backbone;
}

function dataSource(
  file: ExperimentFile,
  given: unknown,
  index: number,
): DataSource & { protocol: unknown } {
  const entry = (typeof given === 'object' && given !== null ? given : { path: given }) as Record<
    string,
    unknown
  >;
  const { name, path, protocol, test, testLabels, ...reading } = entry;
  const at = <Result>(key: string, check: () => Result): Result =>
    checkAt(['data', index, key], check);
  const options: SideOptions = {};
  for (const [key, value] of Object.entries(reading)) {
    Object.assign(
      options,
      at(key, () => dataOption(key, value, ['name', 'path', 'protocol', 'test', 'testLabels'])),
    );
  }
  if (test !== undefined) options.test = at('test', () => locate(file, test));
  if (testLabels !== undefined) options.testLabels = String(testLabels);
  if (typeof options.masks === 'string')
    options.masks = at('masks', () => locate(file, options.masks));
  const { backbone } = options;
  if (backbone !== undefined)
    options.backbone = at('backbone', () => locateBackbone(file, backbone));
  // Labels are named by a column, a variable or a file.
  for (const key of ['labels', 'testLabels'] as const) {
    const beside = options[key] && at(key, () => locate(file, options[key]));
    if (beside && existsSync(beside)) options[key] = beside;
  }
  const located = at('path', () => locate(file, path));
  return {
    name: name === undefined ? basename(located) : String(name),
    path: located,
    options,
    protocol,
  };
}

export function sourcesOf(file: ExperimentFile): Sources {
  const { plugins, data, ...rest } = file.content;
  const misspelt = Object.keys(rest).find((key) => nearestWord(key, ['plugins']));
  if (misspelt) checkAt([misspelt], () => checkChoice('key', misspelt, ['plugins']));
  const sources = listOf(data).map((entry, index) => dataSource(file, entry, index));
  const hasDamage = listOf(rest.damage).some((entry) => entry !== 'none');
  if (hasDamage && sources.some(({ options }) => requiresBackbone(options)))
    throw new ExperimentError(
      ['damage'],
      'damage operates on pixels, so it cannot be combined with a backbone. Remove one of the two.',
    );
  const entries =
    data === undefined ? undefined : sources.map(({ name, protocol }) => ({ name, protocol }));
  return {
    experiment: { ...rest, data: entries } as Experiment,
    data: sources,
    plugins: listOf(plugins).map((path, index) =>
      checkAt(['plugins', index], () => locate(file, path)),
    ),
  };
}
