import { FormatError, InputError, Matrix, type RunOptions } from '@sr/linalg';
import { checkOptionNames, runOptionNames } from '@sr/linalg/runtime';
import { catalogue, type Plugin } from '../catalogue.ts';
import type { Classifier } from '../definition/classifier.ts';
import type { Step } from '../definition/step.ts';
import type { ModelDescription } from '../model/description.ts';
import { Model } from '../model/model.ts';
import { keptRows, needsSamples } from '../model/parts.ts';
import type { Fitted } from '../model/stages.ts';
import { packArchive, unpackArchive, UnusableModel } from './archive.ts';
import { compactImages } from './compact-images.ts';
import { checkManifest, type SavedStage } from './manifest.ts';
import { migrateVersion1 } from './migrate-version-1.ts';
import { AsStored, decodePlainData, encodePlainData, holds } from './plain-data.ts';
import { makeNamesRelative } from './relative-names.ts';

/** Options of {@link encodeModel}. */
export interface EncodeModelOptions extends RunOptions {
  /**
   * Store the training samples and their names, relative to their common directory, for explanations.
   * False by default, unless the model came from a file that has them.
   */
  keepSamples?: boolean;
}

/** Options of {@link decodeModel}. */
export interface DecodeModelOptions {
  /** Methods and steps to know beside the built-in ones. A model file never names code to load. */
  plugins?: readonly Plugin[];
  /** What to call the file in an error message. */
  name?: string;
}

const byName = ({ stage, state }: Fitted<Step | Classifier>): SavedStage => ({
  name: stage.definition.name,
  options: stage.options,
  state,
});

/**
 * The bytes of a model file: a zip of a JSON manifest and `.npy` arrays, with nothing executable. The
 * model is calibrated first. A file of `auto` holds features of its training images, but neither the images
 * nor their names. Other pipelines need their training samples: see `holdsSamples` in `model.describe()`.
 *
 * @example
 * ```ts
 * import { decodeModel, encodeModel, nn } from '@sr/classifiers';
 *
 * const bytes = encodeModel(nn().fit([[1, 0], [0, 1]], ['across', 'up']));
 * decodeModel(bytes).predict([[0.1, 0.9]]); // ['up']
 * ```
 */
export function encodeModel(model: Model, options: EncodeModelOptions = {}): Uint8Array {
  checkOptionNames('encodeModel', options, ['keepSamples', ...runOptionNames]);
  const { keepSamples = model.parts.keepSamples ?? false, ...run } = options;
  if (keepSamples && !model.parts.samples)
    throw new InputError(
      'keepSamples needs the training samples, and this model was saved without them. Train it again with that option.',
    );
  const { steps, classifier, ...data } = model.calibrate(run).parts;
  const stages = { steps: steps.map(byName), classifier: byName(classifier) };
  if (!keepSamples && !needsSamples(model.parts)) data.samples = undefined;
  const { samples, sampleUnit } =
    data.samples && holds(stages, data.samples) ? data : compactImages(data);
  const { json, arrays } = encodePlainData({
    ...data,
    keepSamples,
    samples:
      samples && new AsStored({ shape: [data.classOf.length, data.features], data: samples }),
    sampleUnit,
    names: keepSamples && data.names ? makeNamesRelative(data.names) : undefined,
    ...stages,
  });
  return packArchive({ manifest: json, arrays });
}

function restore<Stage extends Step | Classifier>(
  table: (Plugin & ((options: Record<string, unknown>) => Stage))[],
  { name, options, state }: SavedStage,
): Fitted<Stage> {
  const factory = table.find(({ definition }) => definition.name === name);
  if (factory) return { stage: (factory as (options: object) => Stage)(options), state };
  throw new UnusableModel(
    `it uses "${name}", which is not built in. Give the plugin that defines it, or upgrade sr`,
  );
}

/** Only its stage knows what a state must hold, so each one is tried on one row. */
function tried(model: Model): Model {
  try {
    model.scores(model.parts.samples ? keptRows(model.parts, 0, 1) : new Matrix(1, model.features));
    model.describe();
    return model;
  } catch (cause) {
    const detail = (cause as Error).message;
    throw new FormatError(`A step or the method cannot use its saved state: ${detail}`, { cause });
  }
}

/** Reads a model file, whether or not it needs a backbone. */
export function decodeModelFile(
  bytes: Uint8Array | ArrayBuffer,
  options: DecodeModelOptions = {},
): Model {
  checkOptionNames('decodeModel', options, ['plugins', 'name']);
  const { plugins, name = 'the model' } = options;
  if (!ArrayBuffer.isView(bytes) && !(bytes instanceof ArrayBuffer))
    throw new InputError(`Expected the bytes of a model file, got ${typeof bytes}.`);
  const tables = catalogue(plugins);
  try {
    const archive = unpackArchive(bytes instanceof ArrayBuffer ? new Uint8Array(bytes) : bytes);
    const decoded = decodePlainData(archive.manifest, archive.arrays);
    const manifest = checkManifest(archive.version === 1 ? migrateVersion1(decoded) : decoded);
    const model = new Model({
      ...manifest,
      steps: manifest.steps.map((step) => restore<Step>(tables.step, step)),
      classifier: restore<Classifier>(tables.classifier, manifest.classifier),
    });
    return tried(model);
  } catch (cause) {
    const { message } = cause as Error;
    const reason = cause instanceof UnusableModel ? `${message}.` : `it is damaged. ${message}`;
    throw new FormatError(`Cannot read ${name}: ${reason}`, { cause });
  }
}

/**
 * Reads a model file that {@link encodeModel} wrote.
 *
 * @throws `FormatError` if the file is corrupt, truncated or of a newer format version.
 * @throws `InputError` if the model needs a pretrained backbone: open it with `loadModel` of
 * `@sr/classifiers/pretrained`.
 */
export function decodeModel(
  bytes: Uint8Array | ArrayBuffer,
  options: DecodeModelOptions = {},
): Model {
  const model = decodeModelFile(bytes, options);
  if (!model.backbone) return model;
  throw new InputError(
    `decodeModel cannot open ${options.name ?? 'the model'}: it needs the backbone ${model.backbone.name}, which runs asynchronously. Call \`await loadModel(bytes)\` from @sr/classifiers/pretrained.`,
  );
}

/** Returns the description of any model file, without loading its backbone. */
export function describeModelFile(
  bytes: Uint8Array | ArrayBuffer,
  options: DecodeModelOptions = {},
): ModelDescription {
  return decodeModelFile(bytes, options).describe();
}
