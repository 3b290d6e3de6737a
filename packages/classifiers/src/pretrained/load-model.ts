import { InputError } from '@sr/linalg';
import { checkOptionNames } from '@sr/linalg/runtime';
import { decodeModelFile, type DecodeModelOptions } from '../model-file/model-file.ts';
import { type BackboneChoice, resolveBackboneMode } from './image-backbone-choice.ts';
import { ImageClassifier } from './image-classifier.ts';
import { ImageEmbedder } from './image-embedder.ts';
import { loadBackbone } from './load-backbone.ts';

/** The options of {@link loadModel}. */
export interface LoadModelOptions
  extends DecodeModelOptions, Omit<BackboneChoice, 'preprocessing'> {
  /** The backbone that the model must have. `auto`, the default, accepts any or none. */
  backbone?: BackboneChoice['backbone'];
}

const optionNames = ['plugins', 'name', 'backbone', 'weights', 'runtime', 'onDownload', 'signal'];

/**
 * Opens any model file, and loads its backbone if it has one. A model that was trained with a custom
 * ONNX backbone needs that file as `weights`.
 *
 * @throws `BackboneUnavailableError` if the backbone cannot be obtained. No other features replace it.
 * @throws `FormatError` if the file is corrupt, or the weights differ from those used in training.
 * @example
 * ```ts
 * import { encodeModel, nn } from '@sr/classifiers';
 * import { loadModel } from '@sr/classifiers/pretrained';
 *
 * const bytes = encodeModel(nn().fit([[1, 0], [0, 1]], ['across', 'up']));
 * const classifier = await loadModel(bytes);
 * const [{ label }] = await classifier.classify([[0.1, 0.9]]); // 'up'
 * ```
 */
export async function loadModel(
  bytes: Uint8Array | ArrayBuffer,
  options: LoadModelOptions = {},
): Promise<ImageClassifier> {
  checkOptionNames('loadModel', options, optionNames);
  const { plugins, name = 'the model', backbone = 'auto', ...loading } = options;
  const mode = resolveBackboneMode(options);
  const model = decodeModelFile(bytes, { plugins, name });
  const expected = model.backbone;
  const matchesName = backbone === 'auto' || backbone === (expected?.name ?? 'none');
  if (!matchesName || (mode === 'required' && !expected)) {
    throw new InputError(
      `Cannot change the backbone of ${name}: it was trained with ${expected?.name ?? 'none'}. Train it again to use another.`,
    );
  }
  if (!expected) return new ImageClassifier(model);
  const loaded = await loadBackbone({ ...loading, expected });
  return new ImageClassifier(model, new ImageEmbedder(loaded, expected.thumbnail));
}
