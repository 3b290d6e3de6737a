import { type Image, imageLength, type ImageShape, prepareImage } from '@sr/dictionaries';
import type { Matrix, RunOptions } from '@sr/linalg';
import type { BackboneSpec } from '../definition/backbone-spec.ts';
import type { Backbone } from './backbone.ts';
import { computeRows, type Images, toImageLoaders } from './image-sources.ts';
import { type BackboneOptions, loadBackbone } from './load-backbone.ts';
import { cropCentre } from './preprocessing.ts';

const defaultThumbnail: ImageShape = { width: 48, height: 48, channels: 3 };

/**
 * Converts images to the rows of a backbone model: the embedding, then the thumbnail if `spec` has
 * one. It can be passed as the `embedder` option of `loadDataset`.
 */
export class ImageEmbedder {
  /** What the rows hold. Pass it to `fit` or `evaluate` as `backbone`. */
  readonly spec: BackboneSpec;
  /** The number of values in a row. */
  readonly rowLength: number;
  /** The shorter side, in pixels, that an image may be reduced to with no material change to its row. */
  readonly minSide: number;
  readonly #backbone: Backbone;

  /** Wraps a loaded backbone. Without `thumbnail`, rows hold the embedding alone. */
  constructor(backbone: Backbone, thumbnail?: ImageShape) {
    this.#backbone = backbone;
    this.spec = thumbnail ? { ...backbone.spec, thumbnail } : backbone.spec;
    this.rowLength = this.spec.embeddingLength + (thumbnail ? imageLength(thumbnail) : 0);
    this.minSide = Math.ceil(1.5 * this.spec.preprocessing.size);
  }

  /** Returns an embedder on the same backbone whose rows end with a thumbnail, as `auto` needs. */
  withThumbnail(): ImageEmbedder {
    return new ImageEmbedder(this.#backbone, this.spec.thumbnail ?? defaultThumbnail);
  }

  /** Returns the row of one image. */
  async computeRow(image: Image): Promise<Float64Array> {
    const { embeddingLength, thumbnail } = this.spec;
    const row = new Float64Array(this.rowLength);
    row.set((await this.#backbone.embed(image)).image);
    if (thumbnail) prepareImage(cropCentre(image), thumbnail, row.subarray(embeddingLength));
    return row;
  }

  /** Releases the backbone. */
  dispose(): Promise<void> {
    return this.#backbone.dispose();
  }
}

/**
 * Loads a backbone, and returns one embedding for each image with the backbone's identity. The
 * result can be spread into the data of `evaluate`.
 *
 * @example
 * ```ts no-run
 * import { crc, evaluate } from '@sr/classifiers';
 * import { embedImages } from '@sr/classifiers/pretrained';
 * import { loadImage } from '@sr/datasets/node';
 *
 * const embedded = await embedImages(paths.map((path) => () => loadImage(path)));
 * evaluate(crc(), { ...embedded, labels }).accuracy;
 * ```
 */
export async function embedImages(
  images: Images,
  { onProgress, timeLimit, ...options }: BackboneOptions & RunOptions = {},
): Promise<{ samples: Matrix; backbone: BackboneSpec }> {
  const loaders = toImageLoaders(images);
  const embedder = new ImageEmbedder(await loadBackbone(options));
  try {
    const samples = await computeRows(loaders, embedder, { onProgress, timeLimit });
    return { samples, backbone: embedder.spec };
  } finally {
    await embedder.dispose();
  }
}
