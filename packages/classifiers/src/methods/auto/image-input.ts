// Reads the images in a set of rows at the size that the filters work on.
import { imageLength, type ImageShape, prepareImages } from '@sr/dictionaries';
import { hasColour } from '@sr/dictionaries/runtime';
import type { Matrix } from '@sr/linalg';
import type { ImageLayout } from './detect-layout.ts';

/** The image in the last columns of each row. */
export interface ImageInput {
  layout: ImageLayout;
  /** The shape that it is resized to: at most 64 × 64 in area, and grey if no training image has colour. */
  shape: ImageShape;
  /** The minimum and maximum training value. */
  range: [number, number];
}

/** Returns a shape of the same aspect ratio whose area is between `minSide`² and `maxSide`². */
export function fitArea(shape: ImageShape, maxSide: number, minSide = 1): ImageShape {
  const side = Math.sqrt(shape.width * shape.height);
  const factor = Math.min(Math.max(side, minSide), maxSide) / side;
  const scaleLength = (length: number): number => Math.max(1, Math.round(length * factor));
  return { ...shape, width: scaleLength(shape.width), height: scaleLength(shape.height) };
}

/** Measures the value range of the training images, and whether any has colour. */
export function createImageInput(samples: Matrix, layout: ImageLayout): ImageInput {
  let [min, max, isColour] = [Infinity, -Infinity, Boolean(layout.planar)];
  for (let i = 0; i < samples.rows; i++) {
    const pixels = samples.row(i).subarray(-imageLength(layout));
    for (let j = 0; j < pixels.length; j++) {
      if (pixels[j] < min) min = pixels[j];
      if (pixels[j] > max) max = pixels[j];
    }
    isColour ||= hasColour({ ...layout, data: pixels });
  }
  const { width, height } = layout;
  return {
    layout,
    shape: fitArea({ width, height, channels: isColour ? 3 : 1 }, 64, 16),
    range: [min, max > min ? max : min + Math.max(1, Math.abs(min))],
  };
}

/** Returns the image of each row at `shape`. */
export function readImages({ layout, shape }: ImageInput, rows: Matrix): Matrix {
  const length = imageLength(layout);
  const getColumn = (j: number): number =>
    layout.planar ? (j % 3) * (length / 3) + Math.floor(j / 3) : rows.columns - length + j;
  const images =
    layout.planar || rows.columns > length
      ? rows.selectColumns(new Int32Array(length).map((_, j) => getColumn(j)))
      : rows;
  return prepareImages(images, layout, shape);
}

/** Whether all pixels of the image in `row` are equal. */
export function isBlankImage({ layout }: ImageInput, row: Float64Array): boolean {
  const pixels = row.subarray(-imageLength(layout));
  return pixels.every((value, j) => value === pixels[j % layout.channels]);
}
