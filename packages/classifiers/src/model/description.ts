import type { ImageShape } from '@sr/dictionaries';
import { classMembers, type Label } from '@sr/linalg';
import { computeAccuracyInterval } from '../confidence/held-out-summary.ts';
import type { BackboneSpec } from '../definition/backbone-spec.ts';
import type { Choices } from '../definition/classifier.ts';
import { type ModelParts, needsSamples } from './parts.ts';

/** One stage of a fitted pipeline. */
export interface StageDescription {
  /** The step or method. */
  name: string;
  /** The options that it was given, with defaults filled in. */
  options: Record<string, unknown>;
  /** What it chose from the training data. */
  chosen: Record<string, unknown>;
}

/** One class of a model. */
export interface ClassDescription<Name extends Label = Label> {
  /** The class. */
  label: Name;
  /** Its number of training samples. */
  samples: number;
  /** The fraction of its held-out samples that were predicted correctly. Absent if none was held out. */
  heldOutAccuracy?: number;
  /** Whether it has fewer than 3 samples, or fewer than 20 of which under 60% were predicted correctly. */
  needsMoreSamples: boolean;
}

/** A model in JSON values. */
export interface ModelDescription<Name extends Label = Label> {
  /** The feature steps, in order. */
  steps: StageDescription[];
  /** The classifier. */
  method: StageDescription;
  /** The number of training samples. */
  samples: number;
  /** The number of values in a row. */
  features: number;
  /** The shape that images are brought to. */
  shape?: ImageShape;
  /** The number of channels, if the rows are time series. */
  seriesChannels?: number;
  /** The pretrained network that produces the rows, if any. */
  backbone?: BackboneSpec;
  /** Each class, with its number of training samples. */
  classes: ClassDescription<Name>[];
  /** The method's own estimate of its accuracy on new samples, if it makes one. */
  expectedAccuracy?: number;
  /** A 90% interval for the accuracy on new samples. Absent until held-out samples have been scored. */
  expectedAccuracyInterval?: [number, number];
  /** Whether that interval lies above the accuracy of always answering the largest class. */
  betterThanChance?: boolean;
  /** Whether the training samples can be read from the file that `encodeModel` writes by default. */
  holdsSamples: boolean;
  /**
   * The accuracy on the training samples that calibration held out. Absent before calibration, and if
   * none could be held out. The settings were chosen with these samples, so it can be a little high.
   */
  heldOutAccuracy?: number;
}

export function describeParts<Name extends Label>(parts: ModelParts<Name>): ModelDescription<Name> {
  const { classes, classOf, features, shape, classifier } = parts;
  const { definition, options } = classifier.stage;
  const choices = definition.describe?.(classifier.state) ?? {};
  const members = classMembers(classOf, classes.length);
  const calibrated = parts.calibration?.heldOut;
  // A step that read the labels has seen those that the method held out; calibration refits such steps.
  const isUnbiased = parts.steps.every(({ stage }) => stage.definition.unsupervised);
  const own = isUnbiased
    ? choices
    : { expectedAccuracy: choices.expectedAccuracy && calibrated?.summary?.expectedAccuracy };
  const { expectedAccuracy, heldOut: summary = calibrated?.summary }: Choices = own;
  const accuracy = summary
    ? summary.correctCounts.reduce((sum, count) => sum + count) /
      summary.sampleCounts.reduce((sum, count) => sum + count)
    : (expectedAccuracy ?? calibrated?.accuracy);
  const count = summary?.effectiveCount ?? calibrated?.samples;
  const interval =
    accuracy === undefined || !count ? undefined : computeAccuracyInterval(accuracy, count);
  const chance = members.reduce((max, { length }) => Math.max(max, length), 0) / classOf.length;
  return {
    steps: parts.steps.map(({ stage, state }) => ({
      name: stage.definition.name,
      options: stage.options,
      chosen: stage.definition.describe?.(state) ?? {},
    })),
    method: { name: definition.name, options, chosen: choices.chosen ?? {} },
    samples: classOf.length,
    features,
    shape,
    seriesChannels: parts.seriesChannels,
    backbone: parts.backbone,
    classes: classes.map((label, c) => {
      const samples = members[c].length;
      const heldOutAccuracy = summary?.sampleCounts[c]
        ? summary.correctCounts[c] / summary.sampleCounts[c]
        : undefined;
      return {
        label,
        samples,
        heldOutAccuracy,
        needsMoreSamples: samples < 3 || (samples < 20 && (heldOutAccuracy ?? 1) < 0.6),
      };
    }),
    expectedAccuracy,
    expectedAccuracyInterval: interval,
    betterThanChance: interval && interval[0] > chance,
    heldOutAccuracy: calibrated?.accuracy,
    holdsSamples: Boolean(parts.keepSamples || needsSamples(parts) || choices.revealsSamples),
  };
}
