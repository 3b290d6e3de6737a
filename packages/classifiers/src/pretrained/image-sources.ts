// Images that are in memory or produced on demand, and their conversion to rows.
import type { Image } from '@sr/dictionaries';
import { checkImage } from '@sr/dictionaries/runtime';
import { InputError, Matrix, type RunOptions } from '@sr/linalg';
import { Progress } from '@sr/linalg/runtime';

/**
 * Produces an image on demand, and may be called more than once. If `minSide` is given, the image
 * may be reduced as long as its shorter side keeps that many pixels.
 */
export type ImageLoader = (minSide?: number) => Image | Promise<Image>;

/** One image or an array of them. Loaders in place of images keep only two in memory at a time. */
export type Images = Image | ImageLoader | readonly (Image | ImageLoader)[];

/** Converts one image at a time to a row. */
export interface RowConverter {
  /** The number of values in a row. */
  readonly rowLength: number;
  /** The shorter side, in pixels, that an image may be reduced to beforehand. */
  readonly minSide?: number;
  /** Returns the row of `image`. */
  computeRow(image: Image): Float64Array | Promise<Float64Array>;
}

const isImageSource = (value: unknown): value is Image | ImageLoader =>
  typeof value === 'function' || (typeof value === 'object' && value !== null && 'width' in value);

/** Whether `input` holds images or their loaders, as opposed to rows. */
export const isImages = (input: unknown): input is Images =>
  isImageSource(Array.isArray(input) ? input[0] : input);

/** Returns a loader for each of `images`, which validates the image that it produces. */
export function toImageLoaders(images: Images): ImageLoader[] {
  const sources: unknown[] = [images].flat();
  if (sources.length === 0) throw new InputError('images must not be empty.');
  return sources.map((source, index) => {
    if (!isImageSource(source)) {
      throw new InputError(
        `images[${index}] must be an image ({ width, height, channels, data }) or a function that returns one; got ${typeof source}.`,
      );
    }
    return async (minSide) => {
      const image = typeof source === 'function' ? await source(minSide) : source;
      checkImage(image);
      return image;
    };
  });
}

/** Returns the row of each image. Two are in flight, so that one decodes while the other is converted. */
export async function computeRows(
  loaders: readonly ImageLoader[],
  converter: RowConverter,
  options: RunOptions,
): Promise<Matrix> {
  const rows = new Matrix(loaders.length, converter.rowLength);
  const progress = new Progress(options, 'converting images', loaders.length);
  let nextImage = loaders[0](converter.minSide);
  for (let index = 0; index < loaders.length; index++) {
    const image = await nextImage;
    nextImage = loaders[index + 1]?.(converter.minSide);
    // A rejection is reported by the next iteration, unless this one throws first.
    Promise.resolve(nextImage).catch(() => undefined);
    rows.row(index).set(await converter.computeRow(image));
    progress.advance();
  }
  return rows;
}
