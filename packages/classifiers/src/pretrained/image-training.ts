import type { ImageShape } from '@sr/dictionaries';
import { encodeLabels, type Label } from '@sr/linalg';
import { checkOptionNames, Progress, runOptionNames } from '@sr/linalg/runtime';
import { auto } from '../methods/auto/index.ts';
import type { FitOptions } from '../model/fit-options.ts';
import { checkClassCount } from '../model/inputs.ts';
import type { Estimator } from '../model/pipeline.ts';
import { createEmbedderSelector, type EmbedderSelectorOptions } from './image-backbone-choice.ts';
import { ImageClassifier } from './image-classifier.ts';
import { createPixelConverter, selectWorkingShape } from './image-pixels.ts';
import { computeRows, type Images, toImageLoaders } from './image-sources.ts';

/** The options of {@link trainImageClassifier}. */
export interface ImageTrainingOptions
  extends
    Omit<EmbedderSelectorOptions, 'pixelOption'>,
    Pick<FitOptions, 'groups' | 'names' | 'seed' | 'onProgress' | 'timeLimit'> {
  /** The classifier, pipeline or grid search to fit. Default: `auto()`. */
  estimator?: Estimator;
  /** Resizes the images to this shape and fits on their pixels, without a backbone. */
  shape?: ImageShape;
}

const optionNames = [
  ...['estimator', 'shape', 'groups', 'names', 'seed', ...runOptionNames],
  ...['backbone', 'weights', 'preprocessing', 'runtime', 'onDownload', 'onFallback', 'signal'],
];

/**
 * Trains a classifier on images of any size, in Node or a browser. By default photos are embedded by
 * DINOv2-small, which is downloaded once, and digits and aligned faces need no download.
 *
 * @example
 * ```ts
 * import { trainImageClassifier } from '@sr/classifiers/pretrained';
 *
 * const drawStripes = (shift: number, phase: number) => {
 *   const data = new Uint8Array(256).map((_, i) => 128 + 99 * Math.sin(((i >> shift) % 16) + phase));
 *   return { width: 16, height: 16, channels: 1, data } as const;
 * };
 * const images = [0, 4].flatMap((shift) => [0, 1, 2].map((phase) => drawStripes(shift, phase)));
 * const classifier = await trainImageClassifier(images, ['|', '|', '|', '-', '-', '-']);
 * const [{ label }] = await classifier.classify(drawStripes(4, 0.5)); // '-'
 * ```
 */
export async function trainImageClassifier<Name extends Label>(
  images: Images,
  labels: ArrayLike<Name>,
  options: ImageTrainingOptions = {},
): Promise<ImageClassifier<Name>> {
  checkOptionNames('trainImageClassifier', options, optionNames);
  const {
    estimator = auto(),
    shape,
    groups,
    names,
    seed,
    onProgress,
    timeLimit,
    ...choice
  } = options;
  const loaders = toImageLoaders(images);
  checkClassCount(encodeLabels(labels, loaders.length).classes);
  const progress = new Progress({ onProgress, timeLimit }, 'training', 4);
  const selectEmbedder = createEmbedderSelector({
    ...choice,
    estimator,
    pixelOption: shape && 'shape',
  });
  const embedder = await selectEmbedder(loaders);
  try {
    const pixelShape = embedder ? undefined : (shape ?? (await selectWorkingShape(loaders)));
    const converter = embedder ?? createPixelConverter(pixelShape as ImageShape);
    const rows = await computeRows(loaders, converter, progress.part(3));
    const fitOptions = { shape: pixelShape, backbone: embedder?.spec, groups, names, seed };
    const model = estimator.fit(rows, labels, { ...fitOptions, ...progress.part() });
    return new ImageClassifier(model, embedder);
  } catch (error) {
    await embedder?.dispose();
    throw error;
  }
}
