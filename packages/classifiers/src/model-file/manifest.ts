import { imageLength } from '@sr/dictionaries';
import { FormatError, Matrix } from '@sr/linalg';
import type { NumericArray } from '@sr/linalg/runtime';
import * as z from 'zod/mini';
import type { Calibration } from '../confidence/calibration.ts';
import { parseWith } from '../definition/options.ts';
import type { ModelData } from '../model/parts.ts';

/** A step or a classifier by name. The name is looked up in a table, and never loaded as code. */
export interface SavedStage {
  name: string;
  options: Record<string, unknown>;
  state?: unknown;
}

/** A model's parts, with the stages by name. */
export interface Manifest extends ModelData {
  steps: SavedStage[];
  classifier: SavedStage;
  calibration: Calibration;
}

function manifestSchema(): z.ZodMiniType<Manifest> {
  const count = z.int().check(z.positive());
  const positive = z.number().check(z.positive());
  const share = z.number().check(z.minimum(0), z.maximum(1));
  const stage = z.object({
    name: z.string(),
    options: z.record(z.string(), z.unknown()),
    state: z.optional(z.unknown()),
  });
  const indices = z.instanceof<new () => Int32Array>(Int32Array);
  const percentiles = z.array(z.number()).check(z.length(101));
  const shape = z.object({ width: count, height: count, channels: z.literal([1, 3]) });
  const rgb = z.tuple([z.number(), z.number(), z.number()]);
  const counts = z.array(z.int());
  const summary = z.object({
    expectedAccuracy: share,
    effectiveCount: positive,
    sampleCounts: counts,
    correctCounts: counts,
  });
  return z.object({
    classes: z.array(z.union([z.string(), z.number()])).check(z.minLength(2)),
    features: count,
    featureNames: z.optional(z.array(z.string())),
    shape: z.optional(shape),
    seriesChannels: z.optional(count),
    backbone: z.optional(
      z.object({
        name: z.string(),
        sha256: z.string(),
        preprocessing: z.object({ size: count, mean: rgb, std: rgb }),
        embeddingLength: count,
        thumbnail: z.optional(shape),
      }),
    ),
    flatImages: z.optional(
      z.object({ width: count, height: count, order: z.enum(['rows', 'columns']) }),
    ),
    white: positive,
    seed: z.int(),
    samples: z.optional(z.custom<NumericArray>((value) => ArrayBuffer.isView(value))),
    keepSamples: z.optional(z.boolean()),
    fingerprints: z.optional(z.instanceof(Matrix)),
    sampleUnit: positive,
    classOf: indices,
    groups: z.optional(indices),
    names: z.optional(z.array(z.string())),
    steps: z.array(stage),
    classifier: stage,
    calibration: z.object({
      softmax: z.object({
        link: z.enum(['difference', 'ratio']),
        inverseTemperatures: z.array(positive).check(z.minLength(1)),
        smoothing: share,
      }),
      heldOut: z.optional(
        z.object({ samples: count, accuracy: share, percentiles, summary: z.optional(summary) }),
      ),
    }),
  });
}

/** Checks the type of every field, and that the fields agree with each other. */
export function checkManifest(value: unknown): Manifest {
  const manifest = parseWith(
    manifestSchema(),
    value,
    (path, fault) => new FormatError(`The field ${path} is wrong. ${fault}.`),
  );
  const { classes, features, featureNames, shape, samples, classOf, groups, names, fingerprints } =
    manifest;
  const count = classOf.length;
  const agreements = {
    classes: new Set(classes).size === classes.length && new Set(classOf).size === classes.length,
    classOf: classOf.every((position) => position >= 0 && position < classes.length),
    samples: samples ? samples.length === count * features : fingerprints !== undefined,
    fingerprints: !fingerprints || fingerprints.rows === count,
    shape: !shape || imageLength(shape) === features,
    featureNames: !featureNames || featureNames.length === features,
    groups:
      !groups || (groups.length === count && groups.every((group) => group >= 0 && group < count)),
    names: !names || names.length === count,
  };
  const odd = Object.entries(agreements).find(([, agrees]) => !agrees);
  if (odd) throw new FormatError(`The field ${odd[0]} does not agree with the others.`);
  return manifest;
}
