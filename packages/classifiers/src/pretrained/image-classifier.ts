import { InputError, type Label, type MatrixLike, type RunOptions } from '@sr/linalg';
import { Progress } from '@sr/linalg/runtime';
import type { Explanation } from '../confidence/explanation.ts';
import type { ClassifyOptions, Prediction } from '../confidence/predictions.ts';
import { encodeModel } from '../model-file/model-file.ts';
import type { ExplainOptions, Model } from '../model/model.ts';
import type { Addition } from '../model/update.ts';
import type { ImageEmbedder } from './image-embedder.ts';
import { createPixelConverter } from './image-pixels.ts';
import { computeRows, type Images, isImages, toImageLoaders } from './image-sources.ts';

/** The argument of {@link ImageClassifier.update}: as that of `Model.update`, with any {@link Images}. */
export interface ImageChange<Name extends Label = Label> {
  /** Images to learn, with their labels. */
  add?: Omit<Addition<Name>, 'samples'> & { samples: Images | MatrixLike };
  /** Classes to remove. */
  remove?: readonly Label[];
}

/**
 * A model together with its backbone, if it has one. Its methods take images of any size, or rows
 * like those that the model was fitted on. `trainImageClassifier` and `loadModel` return one.
 */
export class ImageClassifier<Name extends Label = Label> {
  /** The synchronous model, which takes the rows that {@link toRows} returns. */
  readonly model: Model<Name>;
  /** Converts images to the model's rows. Absent if the model has no backbone. */
  readonly embedder?: ImageEmbedder;

  /** @internal */
  constructor(model: Model<Name>, embedder?: ImageEmbedder) {
    this.model = model;
    this.embedder = embedder;
  }

  /** Converts images to the rows that {@link model} takes. Rows are returned unchanged. */
  async toRows(input: Images | MatrixLike, options: RunOptions = {}): Promise<MatrixLike> {
    if (!isImages(input)) return input;
    const { shape, white } = this.model;
    const converter = this.embedder ?? (shape && createPixelConverter(shape, white));
    if (!converter)
      throw new InputError('The model was trained on feature vectors, and cannot classify images.');
    return computeRows(toImageLoaders(input), converter, options);
  }

  /** Returns the label and confidence of each image, as `Model.classify` does. */
  async classify(
    images: Images | MatrixLike,
    options: ClassifyOptions = {},
  ): Promise<Prediction<Name>[]> {
    const progress = new Progress(options, 'predicting', 10);
    const rows = await this.toRows(images, progress.part(9));
    return this.model.classify(rows, { ...options, ...progress.part() });
  }

  /** Returns the evidence for the label of one image, as `Model.explain` does. */
  async explain(image: Images | MatrixLike, options?: ExplainOptions): Promise<Explanation<Name>> {
    return this.model.explain(await this.toRows(image), options);
  }

  /** Returns a classifier with images added or classes removed. It shares this one's backbone. */
  async update<Added extends Label = never>(
    change: ImageChange<Added>,
    options: RunOptions = {},
  ): Promise<ImageClassifier<Name | Added>> {
    const progress = new Progress(options, 'updating', 2);
    const add = change.add && {
      ...change.add,
      samples: await this.toRows(change.add.samples, progress.part()),
    };
    const model = this.model.update({ ...change, add }, { ...options, ...progress.part() });
    return new ImageClassifier(model, this.embedder);
  }

  /** Returns the bytes of the model file, as `encodeModel` does. They do not include the backbone's weights. */
  encode(options?: Parameters<typeof encodeModel>[1]): Uint8Array {
    return encodeModel(this.model, options);
  }

  /** Releases the backbone, also for the classifiers that {@link update} returned. */
  async dispose(): Promise<void> {
    await this.embedder?.dispose();
  }
}
