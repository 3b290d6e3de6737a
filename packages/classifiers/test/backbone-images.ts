import type { Image, ImageShape } from '@sr/dictionaries';

/** Returns elliptic rings, as `create_image` in fixtures/dinov2.py does. */
export function createTestImage({ width, height, channels }: ImageShape): Image<Uint8Array> {
  const data = Uint8Array.from({ length: width * height * channels }, (_, index) => {
    const channel = index % channels;
    const x = Math.floor(index / channels) % width;
    const y = Math.floor(index / channels / width);
    return (Math.floor((x * x + 2 * y * y + x * y * channel) / 64) + 80 * channel) % 256;
  });
  return { width, height, channels, data };
}
