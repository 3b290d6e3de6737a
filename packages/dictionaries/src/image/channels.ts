import { ShapeError } from '@sr/linalg';
import { checkImage, checkShape, type Image, type Pixels } from './image.ts';

/** Turns interleaved colour into grey, or grey into colour, filling all of `result`. */
export function convertChannels(values: Pixels, result: Float64Array): void {
  if (result.length > values.length) {
    for (let i = 0; i < values.length; i++)
      result[3 * i] = result[3 * i + 1] = result[3 * i + 2] = values[i];
    return;
  }
  for (let i = 0; i < result.length; i++) {
    // Written around green, so that three equal channels give exactly their value.
    const green = values[3 * i + 1];
    result[i] = green + 0.299 * (values[3 * i] - green) + 0.114 * (values[3 * i + 2] - green);
  }
}

/**
 * The luma of Rec. 601, 0.299 R + 0.587 G + 0.114 B, unrounded. A grey image is copied.
 *
 * @example
 * ```ts
 * import { toGrey } from '@sr/dictionaries';
 *
 * toGrey({ width: 1, height: 1, channels: 3, data: Uint8Array.of(255, 0, 0) }).data; // [76.245]
 * ```
 */
export function toGrey(image: Image): Image<Float64Array> {
  checkImage(image);
  const { width, height } = image;
  const data = new Float64Array(width * height);
  if (image.channels === 1) data.set(image.data);
  else convertChannels(image.data, data);
  return { width, height, channels: 1, data };
}

/** Pixels that end in an opacity, such as a canvas's `ImageData`. */
export interface RgbaImage {
  /** Pixels in a row. */
  width: number;
  /** Rows. */
  height: number;
  /** Red, green, blue and opacity, or grey and opacity, on the 0–255 scale and not premultiplied. */
  data: Pixels;
}

/**
 * Lays an image with transparency on a white background, so that a transparent pixel has one value
 * whatever colour hides under it.
 *
 * @example
 * ```ts
 * import { fromRgba } from '@sr/dictionaries';
 *
 * fromRgba({ width: 1, height: 1, data: Uint8Array.of(10, 20, 30, 0) }).data; // [255, 255, 255]
 * ```
 */
export function fromRgba({ width, height, data: source }: RgbaImage): Image {
  checkShape({ width, height, channels: 1 });
  const pixels = width * height;
  const channels = source.length / pixels - 1;
  if (channels !== 1 && channels !== 3) {
    throw new ShapeError(
      `Expected ${4 * pixels} values in a ${width}×${height} RGBA image, got ${source.length}.`,
    );
  }
  const step = channels + 1;
  // Without partial opacity, bytes stay bytes, which take a quarter of the room.
  let whole = source.BYTES_PER_ELEMENT === 1;
  for (let i = channels; whole && i < source.length; i += step)
    whole = source[i] === 255 || source[i] === 0;
  const data = new (whole ? Uint8Array : Float32Array)(pixels * channels);
  for (let i = 0; i < pixels; i++) {
    const opacity = source[i * step + channels] / 255;
    for (let k = 0; k < channels; k++)
      data[i * channels + k] = 255 + opacity * (source[i * step + k] - 255);
  }
  return { width, height, channels, data };
}

/** Whether any pixel has channels that differ. */
export function hasColour({ channels, data }: Image): boolean {
  if (channels === 1) return false;
  for (let i = 0; i < data.length; i += 3)
    if (data[i] !== data[i + 1] || data[i] !== data[i + 2]) return true;
  return false;
}
