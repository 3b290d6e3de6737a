import { fromRgba, type Image } from '@sr/dictionaries';

/**
 * Decoded samples as an image: scaled from `0…maximum` to 0–255, and laid on white if the last of
 * two or four channels is opacity.
 */
export function toImage(
  width: number,
  height: number,
  samples: Uint8Array | Uint16Array | Float32Array,
  maximum: number,
): Image {
  let data = samples as Uint8Array | Float32Array;
  if (maximum !== 255 || samples instanceof Uint16Array) {
    data = new Float32Array(samples.length);
    for (let i = 0; i < samples.length; i++) data[i] = (samples[i] * 255) / maximum;
  }
  const channels = samples.length / (width * height);
  return channels === 1 || channels === 3
    ? { width, height, channels, data }
    : fromRgba({ width, height, data });
}

/** The value at position `index` of a row packed at 1, 2, 4 or 8 bits, most significant first. */
export function packedValue(
  bytes: Uint8Array,
  rowStart: number,
  index: number,
  bits: number,
): number {
  const bit = index * bits;
  return (bytes[rowStart + (bit >> 3)] >> (8 - bits - (bit & 7))) & ((1 << bits) - 1);
}
