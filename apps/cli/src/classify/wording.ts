// How models and their answers are put in words.
import type { ModelDescription, StageDescription } from '@sr/classifiers';
import { listed } from '@sr/datasets/runtime';
import type { Label } from '@sr/linalg';
import { counted, showValue } from '../wording.ts';

const settingsOf = (values: Record<string, unknown>): string[] =>
  Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}=${showValue(value)}`);

/** The stages, with the options that they were given. */
export function showPipeline({ backbone, steps, method }: ModelDescription): string {
  const show = ({ name, options }: StageDescription): string => {
    const settings = settingsOf(options);
    return settings.length > 0 ? `${name} (${settings.join(', ')})` : name;
  };
  return [backbone?.name ?? [], [...steps, method].map(show)].flat().join(' → ');
}

/** Each value that the stages took from the data, other than those they were given. */
export function showChoices({ steps, method }: ModelDescription): string[] {
  return [...steps, method].flatMap((stage) => {
    const own = Object.entries(stage.chosen).filter(([key, value]) => value !== stage.options[key]);
    return settingsOf(Object.fromEntries(own)).map((text) =>
      stage === method ? text : `${stage.name}.${text}`,
    );
  });
}

export function showClasses(classes: { label: Label; samples: number }[]): string {
  return `${classes.length}: ${listed(
    classes.map(({ label, samples }) => `${label} (${samples})`),
    10,
  )}`;
}

export const formatSeries = (channelCount: number, rowLength: number): string =>
  `time series of ${counted(channelCount, 'channel')} × ${rowLength / channelCount} steps`;

export const showLabel = (label: Label | null): string =>
  label === null ? '(unknown)' : String(label);
