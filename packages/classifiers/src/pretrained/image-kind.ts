// Distinguishes photos, which need a backbone, from digits and aligned faces, which do not.
import { type Image, prepareImage } from '@sr/dictionaries';
import { hasColour, sampleEvenly } from '@sr/dictionaries/runtime';
import { dot, InputError, Matrix, meanRow, toMatrix, unitRows } from '@sr/linalg';
import type { ImageLoader } from './image-sources.ts';

const sampleCount = 31;
const minPhotoSide = 32;
const maxSmallPixels = 128 * 128;
/** This many colour images that are not skin-toned rule out faces. Sampling then stops, since decoding is slow. */
const sufficientColourCount = 4;
/** Images may be decoded at a reduced size, which stays above `maxSmallPixels`. */
const decodedSide = 256;
/** The min mean correlation of aligned images. Faces give 0.07 to 0.27, photos and textures up to 0.04. */
const minAlignment = 0.05;
const gridSide = 12;
/** The grid without its border, less one for the finite difference. */
const gradientSide = gridSide - 3;

/** Subtracts the mean of each row and then of each column, in place. */
function centreRowsAndColumns(matrix: Matrix): Matrix {
  for (let i = 0; i < matrix.rows; i++) {
    const row = matrix.row(i);
    const mean = row.reduce((sum, value) => sum + value) / row.length;
    row.forEach((value, j) => (row[j] = value - mean));
  }
  const means = meanRow(matrix);
  matrix.data.forEach((value, index) => (matrix.data[index] = value - means[index % means.length]));
  return matrix;
}

/**
 * Returns the signs of the horizontal and vertical gradients on a coarse grid. Signs are insensitive
 * to lighting. Centring removes frames, stripes and vignetting, which images of a surface share
 * although their content is not aligned.
 */
function computeGradientSigns(image: Image): number[] {
  const grid = prepareImage(image, { width: gridSide, height: gridSide, channels: 1 });
  return [1, gridSide].flatMap((stride) => {
    const signs = Matrix.from(gradientSide, gradientSide, (i, j) => {
      const index = (i + 1) * gridSide + j + 1;
      // Rounding keeps the noise of resizing out of flat regions.
      return Math.sign(Math.round(100 * (grid[index + stride] - grid[index])));
    });
    return [...centreRowsAndColumns(signs).data];
  });
}

/** Returns the mean cosine similarity over all pairs of distinct `vectors`, or 0 if there is no pair. */
function computeMeanCorrelation(vectors: number[][]): number {
  const count = vectors.length;
  if (count < 2) return 0;
  const units = unitRows(toMatrix(vectors));
  const mean = meanRow(units);
  return (count * count * dot(mean, mean) - dot(units.data, units.data)) / (count * (count - 1));
}

/** Whether the centre of `image` has the hue and saturation of skin, at any brightness. */
function hasSkinTone(image: Image): boolean {
  const [red, green, blue] = prepareImage(image, { width: 3, height: 3, channels: 3 }).subarray(
    12,
    15,
  );
  return red > 1.05 * green && green > 0.95 * blue && blue > 0.3 * red;
}

/**
 * Whether `images` are photos, by an evenly spaced sample. Aligned faces are not, nor are grey images
 * of up to 128 × 128 pixels, nor images with a side under 32 pixels or with negative values.
 */
export async function detectPhotos(images: readonly ImageLoader[]): Promise<boolean> {
  const gradientSigns: number[][] = [];
  let readableCount = 0;
  let colourCount = 0;
  for (const loadImage of sampleEvenly(images, sampleCount)) {
    let image: Image;
    try {
      image = await loadImage(decodedSide);
    } catch (error) {
      // The pass that converts every image reports it.
      if (error instanceof InputError) continue;
      throw error;
    }
    readableCount++;
    const { width, height, data } = image;
    if (Math.min(width, height) < minPhotoSide) continue;
    if (data.BYTES_PER_ELEMENT > 1 && data.some((value) => value < 0)) return false;
    const isColour = hasColour(image);
    if (isColour && !hasSkinTone(image) && ++colourCount === sufficientColourCount) return true;
    if (isColour || width * height > maxSmallPixels)
      gradientSigns.push(computeGradientSigns(image));
  }
  if (2 * colourCount > readableCount) return true;
  return (
    2 * gradientSigns.length > readableCount && computeMeanCorrelation(gradientSigns) < minAlignment
  );
}
