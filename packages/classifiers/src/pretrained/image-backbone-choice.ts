// The one place that decides whether a set of images is given to a backbone.
import { InputError } from '@sr/linalg';
import { checkChoice } from '@sr/linalg/runtime';
import { auto } from '../methods/auto/index.ts';
import type { Estimator, Pipeline } from '../model/pipeline.ts';
import { BackboneUnavailableError } from './errors.ts';
import { ImageEmbedder } from './image-embedder.ts';
import { detectPhotos } from './image-kind.ts';
import type { ImageLoader } from './image-sources.ts';
import { type BackboneOptions, loadBackbone } from './load-backbone.ts';

/** `auto` embeds up to this many training images at `fewShotSize` pixels: they gain most from it, and take little time. */
const maxFewShotCount = 60;
const fewShotSize = 224;

/** Whether to use a backbone, and how to load it. */
export interface BackboneChoice extends Omit<BackboneOptions, 'expected'> {
  /**
   * `auto`, the default, uses DINOv2-small if the estimator is `auto()` without steps and the images
   * are photos. `none` uses pixels. `dinov2-small` requires the backbone, as does giving `weights`
   * or `preprocessing`.
   */
  backbone?: 'auto' | 'none' | 'dinov2-small';
}

/** The options of {@link createEmbedderSelector}. */
export interface EmbedderSelectorOptions extends BackboneChoice {
  /** What will be fitted to the rows. Without it, rows hold the embedding alone and `auto` means `none`. */
  estimator?: Estimator;
  /** The name of an option in use that operates on pixels, such as a resize. It excludes a backbone. */
  pixelOption?: string;
  /** Called if `auto` selects the backbone but cannot obtain it, and therefore uses pixels. */
  onFallback?: (error: BackboneUnavailableError) => void;
}

/** Validates `choice`, and returns whether the backbone is required, excluded or left to `auto`. */
export function resolveBackboneMode(choice: BackboneChoice): 'required' | 'none' | 'auto' {
  const { backbone = 'auto', weights, preprocessing } = choice;
  checkChoice('backbone', backbone, ['auto', 'none', 'dinov2-small']);
  const isConfigured = weights !== undefined || preprocessing !== undefined;
  if (backbone === 'none' && isConfigured)
    throw new InputError('Weights and preprocessing do not apply to the backbone "none".');
  return isConfigured || backbone === 'dinov2-small' ? 'required' : backbone;
}

function isPlainAuto(estimator: Estimator | undefined): boolean {
  const { steps = [], classifier = estimator } = (estimator ?? {}) as Partial<Pipeline>;
  const { definition } = (classifier ?? {}) as Partial<Pipeline['classifier']>;
  return steps.length === 0 && definition?.name === auto.definition.name;
}

/**
 * Validates `options`, and returns a function that selects the embedder of a set of images, or
 * `undefined` for pixels. That function decides without a download, and loads a backbone only if it
 * selects one. It can be passed as the `embedder` option of `loadDataset`.
 */
export function createEmbedderSelector(
  options: EmbedderSelectorOptions = {},
): (images: readonly ImageLoader[]) => Promise<ImageEmbedder | undefined> {
  const { backbone, estimator, pixelOption, onFallback, ...loading } = options;
  const mode = resolveBackboneMode({ backbone, ...loading });
  if (mode === 'required' && pixelOption)
    throw new InputError(
      `${pixelOption} operates on pixels, so it cannot be combined with a backbone. Remove one of the two.`,
    );
  const usesThumbnail = isPlainAuto(estimator);
  const detectsPhotos = mode === 'auto' && usesThumbnail && !pixelOption;
  return async (images) => {
    if (mode !== 'required' && !(detectsPhotos && (await detectPhotos(images)))) return undefined;
    try {
      const isFewShot = usesThumbnail && images.length <= maxFewShotCount;
      const preprocessing = {
        ...loading.preprocessing,
        size: loading.preprocessing?.size ?? (isFewShot ? fewShotSize : undefined),
      };
      const embedder = new ImageEmbedder(await loadBackbone({ ...loading, preprocessing }));
      return usesThumbnail ? embedder.withThumbnail() : embedder;
    } catch (error) {
      if (mode === 'required' || !(error instanceof BackboneUnavailableError)) throw error;
      onFallback?.(error);
      return undefined;
    }
  };
}
