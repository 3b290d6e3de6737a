// Transforms of greyscale test images that simulate a distribution shift.
import type { ImageShape } from '@sr/dictionaries';
import { Matrix } from '@sr/linalg';

export type Corruption = (images: Matrix, shape: ImageShape, seed: number) => Matrix;

/** Applies `reduceWindow` to the pixels at `offsets` along x, then along y. Edge pixels are replicated. */
function createSeparableFilter(
  offsets: number[],
  reduceWindow: (values: number[]) => number,
): Corruption {
  const filterAxis = (images: Matrix, length: number, stride: number): Matrix =>
    Matrix.from(images.rows, images.columns, (i, j) => {
      const coordinate = Math.floor(j / stride) % length;
      const clampOffset = (offset: number): number =>
        Math.min(Math.max(offset, -coordinate), length - 1 - coordinate);
      return reduceWindow(offsets.map((offset) => images.get(i, j + stride * clampOffset(offset))));
    });
  return (images, { width, height }) => filterAxis(filterAxis(images, width, 1), height, width);
}

/** Returns a Gaussian blur with a standard deviation of `sigma` pixels, truncated at 3 `sigma`. */
export function createGaussianBlur(sigma: number): Corruption {
  const radius = Math.ceil(3 * sigma);
  const offsets = Array.from({ length: 2 * radius + 1 }, (_, i) => i - radius);
  const weights = offsets.map((offset) => Math.exp(-0.5 * (offset / sigma) ** 2));
  const weightSum = weights.reduce((sum, weight) => sum + weight);
  return createSeparableFilter(
    offsets,
    (values) => values.reduce((sum, value, i) => sum + value * weights[i], 0) / weightSum,
  );
}

/** Greyscale dilation by a 3×3 square. */
export const dilateImages = createSeparableFilter([-1, 0, 1], (values) => Math.max(...values));

/** Greyscale erosion by a 2×2 square. */
export const erodeImages = createSeparableFilter([0, 1], (values) => Math.min(...values));
