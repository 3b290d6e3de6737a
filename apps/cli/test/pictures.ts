import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '@sr/linalg';
import { createTintedImage } from '../../../testing/photos.ts';

/** A noisy PGM image of stripes, whose direction is given in radians. */
export function stripedImage(angle, seed, side = 12) {
  const random = new Random(seed);
  const pixels = new Uint8ClampedArray(side * side).map((_, i) => {
    const along =
      (((i % side) + 0.5) * Math.cos(angle) + (Math.floor(i / side) + 0.5) * Math.sin(angle)) /
      side;
    return 128 + 90 * Math.sin(12 * along) + 8 * random.normal();
  });
  return Buffer.concat([Buffer.from(`P5 ${side} ${side} 255\n`), new Uint8Array(pixels)]);
}

/** Writes `count` images into a subfolder for each class of `angles`, and returns the folder. */
export function writePictures(folder, angles, count = 6) {
  for (const [label, angle] of Object.entries(angles)) {
    mkdirSync(join(folder, label), { recursive: true });
    for (let i = 1; i <= count; i++)
      writeFileSync(
        join(folder, label, `${i}.pgm`),
        stripedImage(angle, Math.round(100 * angle) + i),
      );
  }
  return folder;
}

/** Writes `count` PPM images of mixed sizes for each class of `channels`, and returns the directory. */
export function writeTintedPhotos(directory, channels, count = 5, firstSeed = 0) {
  for (const [label, channel] of Object.entries(channels)) {
    mkdirSync(join(directory, label), { recursive: true });
    for (let i = 1; i <= count; i++) {
      const { width, height, data } = createTintedImage(channel, firstSeed + i, 34 + 6 * i);
      const header = Buffer.from(`P6 ${width} ${height} 255\n`);
      writeFileSync(join(directory, label, `${i}.ppm`), Buffer.concat([header, data]));
    }
  }
  return directory;
}
