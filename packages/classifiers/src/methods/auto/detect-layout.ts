// Detects images and time series in flat rows, from the correlations between their columns.
import type { ImageShape } from '@sr/dictionaries';
import { type Matrix, meanRow, norm, scale } from '@sr/linalg';
import { spreadPositions } from '@sr/linalg/runtime';

/** How a row holds an image. */
export interface ImageLayout extends ImageShape {
  /** The three colours lie one after the other, and not side by side in each pixel. */
  planar?: boolean;
}

/** Filters need about this many pixels each way. */
export const minImageSide = 6;
const maxAspect = 4;
const minCorrelation = 0.3;
/** Enough values to measure a correlation to within 0.01. */
const probeValues = 2 ** 16;

/** The correlation between columns that lie a given number apart, once the mean row is taken off. */
function createAutocorrelation(samples: Matrix): (lag: number) => number {
  const count = Math.min(samples.rows, Math.max(8, Math.ceil(probeValues / samples.columns)));
  const probe = samples.selectRows(spreadPositions(samples.rows, count));
  const { columns, data } = probe;
  const mean = meanRow(probe);
  for (let at = 0; at < data.length; at++) data[at] -= mean[at % columns];
  scale(data, 1 / (norm(data) || 1));
  return (lag) => {
    let [product, energy] = [0, 0];
    for (let start = 0; start < data.length; start += columns) {
      for (let at = start + lag; at < start + columns; at++) {
        product += data[at] * data[at - lag];
        energy += data[at] * data[at] + data[at - lag] * data[at - lag];
      }
    }
    return energy > 0 ? (2 * product) / energy : 0;
  };
}

/**
 * In an image, a pixel is like the next one, and like the one a whole line on, but much less like
 * the one half a line on. A smooth curve fails the last test, and a table fails the first.
 */
function findLines(
  pixels: number,
  step: number,
  correlation: (lag: number) => number,
): { width: number; height: number } | undefined {
  if (!Number.isInteger(pixels) || correlation(step) < minCorrelation / 2) return undefined;
  let best: { width: number; height: number } | undefined;
  let highest = minCorrelation;
  for (let width = minImageSide; width * minImageSide <= pixels; width++) {
    const height = pixels / width;
    if (!Number.isInteger(height) || Math.max(width / height, height / width) > maxAspect) continue;
    const below = correlation(step * width);
    if (below <= highest) continue;
    const aside = correlation(step * (width >> 1));
    const sharp =
      below > correlation(step * (width - 2)) && below > correlation(step * (width + 2));
    if (sharp && 1 - below < 0.8 * (1 - aside) && 1 - correlation(step) < 0.9 * (1 - aside))
      [best, highest] = [{ width, height }, below];
  }
  return best;
}

/**
 * The layout of the images that the rows hold, if they do. An image stored column by column is
 * found as its transpose.
 */
export function detectImageLayout(samples: Matrix): ImageLayout | undefined {
  const { columns } = samples;
  if (columns < minImageSide * minImageSide) return undefined;
  const correlation = createAutocorrelation(samples);
  if (columns % 3 === 0) {
    const interleaved = correlation(3) > correlation(2) && findLines(columns / 3, 3, correlation);
    if (interleaved) return { ...interleaved, channels: 3 };
    const planar = findLines(columns / 3, 1, correlation);
    if (
      planar &&
      correlation(columns / 3) >
        Math.max(minCorrelation, correlation(planar.width * (planar.height >> 1)))
    )
      return { ...planar, channels: 3, planar: true };
  }
  const grey = findLines(columns, 1, correlation);
  return grey && { ...grey, channels: 1 };
}

/** Whether adjacent columns are much more alike than distant ones, as the values of a time series are. */
export function detectSeries(samples: Matrix): boolean {
  if (samples.columns < 16) return false;
  const correlation = createAutocorrelation(samples);
  const distant = [2, 3, 5].map((divisor) => correlation(Math.floor(samples.columns / divisor)));
  return 1 - Math.abs(correlation(1)) < 0.6 * (1 - Math.max(0, Math.min(...distant)));
}
