import {
  encodeModel,
  type EncodeModelOptions,
  type Model,
  type ModelDescription,
} from '@sr/classifiers';
import { listed } from '@sr/datasets/runtime';
import { textTable } from '../text-table.ts';
import { counted, percent, showShape } from '../wording.ts';
import { formatSeries, showChoices, showClasses, showPipeline } from './wording.ts';

function formatAccuracy(description: ModelDescription): string {
  const { expectedAccuracy, expectedAccuracyInterval, heldOutAccuracy } = description;
  const interval = expectedAccuracyInterval
    ? ` (90% interval: ${expectedAccuracyInterval.map(percent).join(' to ')})`
    : '';
  if (expectedAccuracy !== undefined) return `expect about ${percent(expectedAccuracy)}${interval}`;
  if (heldOutAccuracy !== undefined)
    return `${percent(heldOutAccuracy)} on held-out training samples${interval}`;
  return 'unknown, and confidences are guesses: no class has two distinct samples';
}

/** Returns the sentences that follow the table: what limits the model, and what its file reveals. */
function listNotes({ betterThanChance, classes, holdsSamples }: ModelDescription): string[] {
  const weakClasses = classes
    .filter(({ needsMoreSamples }) => needsMoreSamples)
    .map(({ label, samples, heldOutAccuracy }) => {
      const accuracy = heldOutAccuracy === undefined ? '' : `, ${percent(heldOutAccuracy)} correct`;
      return `${label} (${counted(samples, 'sample')}${accuracy})`;
    });
  return [
    betterThanChance === false &&
      'On held-out samples this model is no better than guessing, within the interval. Add examples, and check the labels.',
    weakClasses.length > 0 && `More examples are needed for ${listed(weakClasses, 10)}.`,
    holdsSamples
      ? 'The model file holds its training samples, so share it only as you would share them.'
      : 'The model file holds features of its training samples, but not the samples or their names.',
  ].filter((note) => note !== false);
}

function formatInput({ backbone, shape, seriesChannels, features }: ModelDescription): string {
  if (backbone) {
    const { size } = backbone.preprocessing;
    return `images, cropped to ${size}×${size} for ${backbone.name} (SHA-256 ${backbone.sha256.slice(0, 12)}…)`;
  }
  if (seriesChannels) return formatSeries(seriesChannels, features);
  return shape ? `images, brought to ${showShape(shape)}` : `rows of ${features} values`;
}

/** What `train`, `update` and `info` say of a model, as JSON values and as text. */
export function summariseModel(description: ModelDescription): { fields: object; text: string } {
  const { samples, classes, backbone } = description;
  const rows = [
    ['Pipeline', showPipeline(description)],
    ...showChoices(description).map((choice, i) => [i === 0 ? 'Chosen' : '', choice]),
    ['Input', formatInput(description)],
    ['Samples', String(samples)],
    ['Classes', showClasses(classes)],
    ['Accuracy', formatAccuracy(description)],
  ];
  return {
    fields: {
      ...description,
      classes: classes.length,
      classCounts: classes,
      backbone: backbone?.name ?? null,
      backboneSpec: backbone,
    },
    text: [textTable(rows, 2), ...listNotes(description)].join('\n'),
  };
}

/** Returns the bytes of a model file, with the summary of what that file holds. */
export function encodeWithSummary(
  model: Model,
  options: EncodeModelOptions,
): { bytes: Uint8Array; fields: object; text: string } {
  const bytes = encodeModel(model, options);
  const description = model.describe();
  description.holdsSamples ||= options.keepSamples === true;
  return { bytes, ...summariseModel(description) };
}
