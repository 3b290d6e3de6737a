// Rows of pixels, for models without a backbone.
import { imageLength, type ImageShape, prepareImage } from '@sr/dictionaries';
import {
  hasColour,
  sampleEvenly,
  selectWorkingSize,
  workingSizeSampleCount,
} from '@sr/dictionaries/runtime';
import { scale } from '@sr/linalg';
import type { ImageLoader, RowConverter } from './image-sources.ts';

/** Returns the shape to which `images` are resized, from an evenly spaced sample. */
export async function selectWorkingShape(images: readonly ImageLoader[]): Promise<ImageShape> {
  const sizes: [number, number][] = [];
  let isColour = false;
  for (const loadImage of sampleEvenly(images, workingSizeSampleCount)) {
    const image = await loadImage();
    sizes.push([image.width, image.height]);
    isColour ||= hasColour(image);
  }
  const [width, height] = selectWorkingSize(sizes);
  return { width, height, channels: isColour ? 3 : 1 };
}

/** Returns a converter that resizes images to `shape`, on a scale from 0 to `white`. */
export function createPixelConverter(shape: ImageShape, white = 255): RowConverter {
  return {
    rowLength: imageLength(shape),
    computeRow: (image) => scale(prepareImage(image, shape), white / 255),
  };
}
