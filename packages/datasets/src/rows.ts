// The last step for every array and table: from rows as stored to samples as asked for.
import {
  type Image,
  imageLength,
  type ImageShape,
  type Pixels,
  prepareImages,
} from '@sr/dictionaries';
import { Matrix, scale } from '@sr/linalg';
import { checkFinite, type NumericArray, permuteAxes, Progress } from '@sr/linalg/runtime';
import { detectWhiteLevel } from './arrays/white-level.ts';
import type { Dataset } from './dataset.ts';
import { EmbeddedRows, resolveEmbedder } from './embedder.ts';
import { inParallel } from './in-parallel.ts';
import { checkRoom } from './limits.ts';
import type { DatasetOptions } from './options.ts';
import type { Platform } from './platform.ts';
import { unclear } from './refusals.ts';

/** Samples, one after the other, in the type that their file gave them. */
export interface Rows {
  rows: number;
  columns: number;
  data: NumericArray;
  /** Present if the file says that they are images. */
  image?: ImageShape;
  /** Whether every value is already known to be finite. */
  finite?: boolean;
  /** How the pixels of a flat image run by the habit of the format. */
  pixelOrder: 'rows' | 'columns';
}

/** The image shape of flat rows: the one that was stated, or the target's if that has their length. */
function flatShape(
  { columns }: Rows,
  options: DatasetOptions,
  name: string,
): ImageShape | undefined {
  const { shape, like, order, colour } = options;
  const target = like?.shape ? [like.shape.width, like.shape.height] : options.size;
  const earlier = like?.flatImages;
  const isAsEarlier = earlier && [1, 3].includes(columns / (earlier.width * earlier.height));
  const stated = shape ?? (isAsEarlier ? [earlier.width, earlier.height] : undefined);
  const [width, height] = stated ?? target ?? [];
  const channels = columns / (width * height);
  if (channels === 1 || (channels === 3 && (stated || like?.shape?.channels === 3)))
    return { width, height, channels };
  if (shape)
    throw unclear(
      name,
      `a sample has ${columns} values, which is no ${width}×${height} image`,
      'Check --shape',
    );
  if (!target && order === undefined && colour === undefined) return undefined;
  const side = Math.sqrt(columns);
  const example = Number.isInteger(side) ? `, such as --shape ${side}x${side}` : '';
  throw unclear(
    name,
    `the samples are flat rows of ${columns} values`,
    `If they are images, give their own size with --shape WxH${example}`,
  );
}

/** Flat images that run down their columns, one channel after the other, as row-major images. */
function upright({ rows, data }: Rows, { width, height, channels }: ImageShape): NumericArray {
  return permuteAxes({ shape: [rows, channels, width, height], data }, [0, 3, 2, 1]).data;
}

function asDoubles(data: NumericArray): Float64Array {
  return data instanceof Float64Array ? data : new Float64Array(data);
}

/** Returns a function for each stored image, which converts only that one to the 0–255 scale. */
function createImageLoaders(
  stored: Rows,
  shape: ImageShape,
  isColumnMajor: boolean,
  name: string,
): (() => Promise<Image>)[] {
  const { rows, columns, data } = stored;
  let white: number | undefined;
  return Array.from({ length: rows }, (_, index) => async () => {
    const row = { ...stored, rows: 1, data: data.subarray(index * columns, (index + 1) * columns) };
    const pixels = new Float64Array(isColumnMajor ? upright(row, shape) : row.data);
    checkFinite(new Matrix(1, columns, pixels), `image ${index + 1} of ${name}`);
    white ??= detectWhiteLevel(data);
    return { ...shape, data: scale(pixels, 255 / white) };
  });
}

export async function toSamples(
  stored: Rows,
  options: DatasetOptions,
  name: string,
  platform: Platform,
): Promise<Pick<Dataset, 'samples' | 'shape' | 'flatImages' | 'embedder'>> {
  const { rows, columns, image } = stored;
  const { like, size, colour, order = stored.pixelOrder } = options;
  if (image && options.shape && String(options.shape) !== String([image.width, image.height]))
    throw unclear(
      name,
      `the images are ${image.width}×${image.height}`,
      'Use --size, not --shape, to change that',
    );
  const from = image ?? flatShape(stored, options, name);
  const flatImages = from && !image ? { width: from.width, height: from.height, order } : undefined;
  if (flatImages && !options.order && order !== (like?.flatImages?.order ?? order)) {
    throw unclear(
      name,
      `the pixels could run by ${order}, as is usual for the format, or as in the training data`,
      `Pass --order ${like?.flatImages?.order} for the latter, or --order ${order}`,
    );
  }
  const isColumnMajor = !image && order === 'columns';
  if (from && options.embedder) {
    const loaders = createImageLoaders(stored, from, isColumnMajor, name);
    const embedder = await resolveEmbedder(options, loaders);
    if (embedder) {
      const embedded = new EmbeddedRows(embedder, rows, name, platform);
      const progress = new Progress(options, 'embedding images', rows);
      await inParallel(rows, async (index) => {
        await embedded.setRow(index, await loaders[index]());
        progress.advance();
      });
      return { samples: embedded.samples, embedder, flatImages };
    }
  }
  const [width, height] = size ?? [from?.width ?? 0, from?.height ?? 0];
  const channels = (colour ?? (!size && from?.channels === 3)) ? 3 : 1;
  const shape = from && (like?.shape ?? ({ width, height, channels } as const));

  const { data } = stored;
  const isFloat = data instanceof Float64Array || data instanceof Float32Array;
  if (!(data instanceof Float64Array) || shape)
    checkRoom(
      [rows, shape ? imageLength(shape) : columns],
      name,
      platform,
      shape && 'Pass a smaller --size, or use fewer samples',
    );
  const values = isFloat || !from || !(data instanceof Uint8Array) ? asDoubles(data) : data;
  if (isFloat && !stored.finite)
    checkFinite(new Matrix(rows, columns, values as Float64Array), name);
  if (!from || !shape) return { samples: new Matrix(rows, columns, values as Float64Array) };

  const pixels = (isColumnMajor ? upright({ ...stored, data: values }, from) : values) as Pixels;
  const images =
    pixels instanceof Float64Array
      ? new Matrix(rows, columns, pixels)
      : { rows, columns, data: pixels };
  return { samples: prepareImages(images, from, shape), shape, flatImages };
}
