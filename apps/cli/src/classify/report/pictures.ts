import type { Model } from '@sr/classifiers';
import type { ImageEmbedder } from '@sr/classifiers/pretrained';
import { encodeImage } from '@sr/datasets/node';
import { imageLength, type ImageShape } from '@sr/dictionaries';
import { html, type Markup } from '../../html.ts';

/** The values that are drawn as black and as white. */
export type Levels = readonly [black: number, white: number];

/** The levels that use the whole range of greys. */
export function ownLevels(values: Float64Array): Levels {
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

/** Draws the image in a row, or returns `undefined` if the row holds none. */
export type RowRenderer = (
  row: Float64Array | undefined,
  alt: string,
) => Promise<Markup | undefined>;

/** Returns the renderer of rows that are pixels of `model`, or that end with a thumbnail of `embedder`. */
export function createRowRenderer(model: Model, embedder?: ImageEmbedder): RowRenderer {
  const shape = embedder?.spec.thumbnail ?? model.shape;
  const offset = embedder?.spec.embeddingLength ?? 0;
  return async (row, alt) =>
    shape && row?.length === offset + imageLength(shape)
      ? picture(row.subarray(offset), shape, [0, model.white], alt)
      : undefined;
}

/** An image element that holds its own pixels. */
export async function picture(
  values: Float64Array,
  shape: ImageShape,
  [black, white]: Levels,
  alt: string,
): Promise<Markup> {
  const data = values.map((value) => (255 * (value - black)) / (white - black || 1));
  const png = Buffer.from(await encodeImage({ ...shape, data }, 'png'));
  return html`<img alt="${alt}" src="data:image/png;base64,${png.toString('base64')}" />`;
}
