// Rows that a caller's function computes from images, in place of their pixels.
import type { Image } from '@sr/dictionaries';
import { InputError, Matrix, ShapeError } from '@sr/linalg';
import { checkInteger } from '@sr/linalg/runtime';
import { checkRoom } from './limits.ts';
import type { Platform } from './platform.ts';

/** Converts each image to its row while a data set is read, so that only the rows are retained. */
export interface Embedder {
  /** The number of values in a row. */
  readonly rowLength: number;
  /**
   * A large JPEG may be decoded at a reduced size, with its aspect ratio, whose shorter side has at
   * least this many pixels. By default images are decoded at full size.
   */
  readonly minSide?: number;
  /** Returns the row of one image, which is on the 0–255 scale. Calls may be concurrent. */
  computeRow(image: Image): ArrayLike<number> | Promise<ArrayLike<number>>;
}

/**
 * Selects the {@link Embedder} of a data set, or returns `undefined` to read pixels. It receives one
 * function for each training image, which decodes it on demand; its argument is as `Embedder.minSide`.
 */
export type EmbedderSelector = (
  images: readonly ((minSide?: number) => Promise<Image>)[],
) => Embedder | undefined | Promise<Embedder | undefined>;

/** Returns the embedder that `options` give or select for `images`. */
export async function resolveEmbedder(
  options: { embedder?: Embedder | EmbedderSelector; size?: unknown; colour?: boolean },
  images: Parameters<EmbedderSelector>[0],
): Promise<Embedder | undefined> {
  const embedder =
    typeof options.embedder === 'function' ? await options.embedder(images) : options.embedder;
  if (!embedder) return undefined;
  if (options.size || options.colour === false)
    throw new InputError(
      'size and colour: false apply to pixels, and cannot be used with embedder.',
    );
  checkInteger('embedder.rowLength', embedder.rowLength, { atLeast: 1 });
  if (embedder.minSide !== undefined)
    checkInteger('embedder.minSide', embedder.minSide, { atLeast: 1 });
  return embedder;
}

/** The rows of a data set, filled one image at a time. */
export class EmbeddedRows {
  readonly embedder: Embedder;
  readonly samples: Matrix;

  constructor(embedder: Embedder, rowCount: number, name: string, platform: Platform) {
    checkRoom([rowCount, embedder.rowLength], name, platform, 'Use fewer images');
    this.embedder = embedder;
    this.samples = new Matrix(rowCount, embedder.rowLength);
  }

  async setRow(index: number, image: Image): Promise<void> {
    const row = await this.embedder.computeRow(image);
    if (row?.length !== this.samples.columns)
      throw new ShapeError(
        `Expected embedder.computeRow to return ${this.samples.columns} values (rowLength), got ${row?.length}.`,
      );
    this.samples.row(index).set(row);
  }
}
