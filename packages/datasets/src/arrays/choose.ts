// Finds the samples and the labels among a file's variables, by name and by shape.
import type { Label } from '@sr/linalg';
import { isGroupsName, isSamplesName, isSideName, labelRank, likeliestLabels } from '../names.ts';
import type { DatasetOptions } from '../options.ts';
import { listed, unclear, unreadable } from '../refusals.ts';
import { checkLabels, labelsIn, looksLikeLabels } from './labels.ts';
import {
  describeVariables,
  extent,
  isNumeric,
  type NumericVariable,
  type Variable,
  type Variables,
} from './variables.ts';

export interface Chosen {
  /** The name of the variable that holds the samples. */
  key: string;
  samples: NumericVariable;
  labels?: Label[];
  groups?: string[];
  names?: string[];
}

const contents = (variables: Variables): string =>
  listed(describeVariables(variables), 12) || 'nothing';

function named(variables: Variables, key: string, name: string): Variable {
  const variable = variables.get(key);
  if (variable === undefined)
    throw unclear(name, `there is no variable ${key}`, `It holds ${contents(variables)}`);
  if (typeof variable === 'string') throw unreadable(name, `${key} holds ${variable}`);
  return variable;
}

/** The variables that could be a matrix of samples. Lists count only if there is nothing larger. */
export function matrixNames(variables: Variables): string[] {
  const withExtent = (least: number): string[] =>
    [...variables]
      .filter(
        ([, v]) =>
          typeof v === 'object' && isNumeric(v) && !v.shape.includes(0) && extent(v) >= least,
      )
      .map(([key]) => key);
  return [2, 1, 0].map(withExtent).find((keys) => keys.length > 0) ?? [];
}

/** Keeps those that pass each test in turn, unless none does. */
function narrowed(keys: string[], ...tests: ((key: string) => boolean)[]): string[] {
  return tests.reduce(
    (rest, test) => (rest.length > 1 && rest.some(test) ? rest.filter(test) : rest),
    keys,
  );
}

const fits = ({ shape }: Variable, count: number): boolean =>
  shape[0] === count || shape.at(-1) === count;

/** The variable that holds the samples. Those that could be labels come last. */
export function chooseSamples(
  variables: Variables,
  wanted: string | undefined,
  name: string,
): [string, NumericVariable] {
  const get = (key: string): Variable => variables.get(key) as Variable;
  let keys = wanted === undefined ? matrixNames(variables) : [wanted];
  if (wanted === undefined) {
    const others = new Map([...variables].filter(([key]) => !labelRank(key) && !isSideName(key)));
    // What is named as samples but cannot be read is reported, rather than replaced by something else.
    const refused = [...others.keys()].find(
      (key) => isSamplesName(key) && typeof others.get(key) === 'string',
    );
    const counts = likeliestLabels([...variables.keys()]).map(
      (key) => typeof get(key) === 'object' && labelsIn(get(key))?.length,
    );
    keys = narrowed(
      matrixNames(others).length > 0 ? matrixNames(others) : keys,
      (key) => counts.some((count) => count && fits(get(key), count)),
      isSamplesName,
      (key) => !labelsIn(get(key)),
    );
    if (refused && !keys.some(isSamplesName)) keys = [refused];
  }
  if (keys.length === 0)
    throw unreadable(name, `it has no array of real numbers. It holds ${contents(variables)}`);
  if (keys.length > 1) {
    const candidates = describeVariables(keys.map((key) => [key, get(key)]));
    throw unclear(name, `the samples could be ${listed(candidates)}`, 'Name one with --samples');
  }
  const samples = named(variables, keys[0], name);
  if (!isNumeric(samples)) throw unreadable(name, `${keys[0]} holds text, not numbers`);
  return [keys[0], samples];
}

function chooseLabels(
  others: Variables,
  samples: Variable,
  wanted: string | undefined,
  name: string,
): Label[] | undefined {
  const listOf = (key: string): Label[] | undefined => {
    const variable = others.get(key);
    const labels = typeof variable === 'object' ? labelsIn(variable) : undefined;
    return labels && (fits(samples, labels.length) || labels.length === 1) ? labels : undefined;
  };
  const all = [...others.keys()];
  const fitting = all.filter((key) => listOf(key) && (labelRank(key) || !isSideName(key)));
  let keys = wanted === undefined ? likeliestLabels(fitting) : [wanted];
  // Labels by name that do not fit are an error, and never a reason to take some other list.
  if (keys.length === 0) keys = likeliestLabels(all.filter((key) => key !== 'classes')).slice(0, 1);
  if (keys.length === 0) keys = fitting.filter((key) => looksLikeLabels(listOf(key) as Label[]));
  if (keys.length === 0) return undefined;
  if (keys.length > 1)
    throw unclear(name, `the labels could be ${listed(keys)}`, 'Name one with --labels');
  const { shape } = named(others, keys[0], name);
  const labels = listOf(keys[0]);
  if (!labels) {
    throw unclear(
      name,
      `${keys[0]} (${shape.join('×')}) is not one label or one one-hot row for each of the samples (${samples.shape.join('×')})`,
      'Name the labels with --labels, or pass --labels none',
    );
  }
  checkLabels(labels, keys[0], name);
  return labels;
}

/** Returns the list `names` that `sr embed` writes beside `embeddings`, with the same prefix. */
function findSampleNames(
  variables: Variables,
  key: string,
  samples: Variable,
): string[] | undefined {
  const names = key.endsWith('embeddings') && variables.get(key.replace(/embeddings$/, 'names'));
  const list = typeof names === 'object' ? labelsIn(names) : undefined;
  return list?.length === samples.shape[0] ? list.map(String) : undefined;
}

export function chooseVariables(
  variables: Variables,
  options: Pick<DatasetOptions, 'samples' | 'labels'>,
  name: string,
): Chosen {
  const wanted = options.labels === 'none' ? undefined : options.labels;
  if (wanted !== undefined) named(variables, wanted, name);
  const without = (left: string | undefined): Variables =>
    new Map([...variables].filter(([key]) => key !== left));
  const [key, samples] = chooseSamples(without(wanted), options.samples, name);
  const names = findSampleNames(variables, key, samples);
  if (options.labels === 'none') return { key, samples, names };
  const labels = chooseLabels(without(key), samples, wanted, name);
  const groups = [...without(wanted)].find(([other]) => isGroupsName(other))?.[1];
  const groupList = typeof groups === 'object' ? labelsIn(groups) : undefined;
  return {
    key,
    samples,
    labels,
    names,
    groups: groupList?.length === labels?.length ? groupList?.map(String) : undefined,
  };
}
