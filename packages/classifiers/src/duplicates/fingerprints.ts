// A few numbers for each sample, which identify its copies but cannot reconstruct it.
import { imageLength, type ImageShape, prepareImages } from '@sr/dictionaries';
import { dot, Matrix, meanRow, multiply, norm, Random, scale } from '@sr/linalg';
import { allPositions, spreadPositions } from '@sr/linalg/runtime';
import type { RowLayout } from '../definition/training-set.ts';

/** Images are compared at this size, where compression artefacts and resampling have averaged out. */
const thumbnailSide = 12;
const projectionCount = 31;
/** Two images are copies if they differ by less than this fraction of the contrast of each, */
const contrastTolerance = 0.02;
/** and of the root mean square distance between two images of the set. */
const distanceTolerance = 0.03;
/** A row of fewer distinct integers than this is a set of categories, which two samples can share by chance. */
const minDistinctIntegers = 8;

function isCategorical(row: Float64Array): boolean {
  const values: number[] = [];
  for (let j = 0; j < row.length; j++) {
    if (j > 0 && row[j] === row[j - 1]) continue;
    if (!Number.isInteger(row[j])) return false;
    if (!values.includes(row[j]) && values.push(row[j]) === minDistinctIntegers) return false;
  }
  return true;
}

function computeImageFingerprints(images: Matrix, shape: ImageShape): Matrix {
  const [width, height] = [shape.width, shape.height].map((side) => Math.min(side, thumbnailSide));
  const thumbnails = prepareImages(images, shape, { ...shape, width, height });
  const directions = new Random(0, 12).normalMatrix(1 + projectionCount, thumbnails.columns);
  scale(directions.data, projectionCount ** -0.5);
  const fingerprints = multiply(thumbnails, directions, { transposeRight: true });
  const centred = new Float64Array(thumbnails.columns);
  for (let i = 0; i < images.rows; i++) {
    const row = thumbnails.row(i);
    let mean = 0;
    for (let j = 0; j < row.length; j++) mean += row[j] / row.length;
    for (let j = 0; j < row.length; j++) centred[j] = row[j] - mean;
    // Blank images are equal by chance.
    const contrast = norm(centred);
    fingerprints.set(i, 0, contrast > 1e-9 * Math.abs(mean) ? contrastTolerance * contrast : -1);
  }
  return fingerprints;
}

/**
 * Returns one row for each sample: a radius, then random projections. Copies lie within the radius of
 * each other. It is 0 for rows other than images, which must be equal, and −1 for a row without copies.
 */
export function computeFingerprints(samples: Matrix, { shape, backbone }: RowLayout): Matrix {
  const image = backbone?.thumbnail ?? shape;
  if (image && Math.min(image.width, image.height) >= 6) {
    const offset = samples.columns - imageLength(image);
    const columns = allPositions(imageLength(image)).map((j) => offset + j);
    const batches = Array.from({ length: Math.ceil(samples.rows / 1024) }, (_, k) => {
      const batch = samples.rowRange(1024 * k, 1024 * (k + 1));
      return computeImageFingerprints(offset > 0 ? batch.selectColumns(columns) : batch, image);
    });
    return batches.length > 0 ? Matrix.stack(batches) : new Matrix(0, 1 + projectionCount);
  }
  const direction = new Random(0, 12).normalMatrix(1, samples.columns).data;
  return Matrix.from(samples.rows, 2, (i, j) =>
    j === 0 ? -Number(isCategorical(samples.row(i))) : dot(samples.row(i), direction),
  );
}

/** Returns for each fingerprint the index of the first one in its set of copies: its own, if it has none before it. */
export function findOriginals(fingerprints: Matrix): Int32Array {
  const { rows, columns, data } = fingerprints;
  const computeSquaredDistance = (
    a: Float64Array,
    offsetA: number,
    offsetB: number,
    limit: number,
  ): number => {
    let sum = 0;
    for (let j = 1; j < columns && sum <= limit; j++)
      sum += (a[offsetA + j] - data[offsetB + j]) ** 2;
    return sum;
  };
  const mean = meanRow(fingerprints);
  const probe = spreadPositions(rows, 256);
  const variance =
    probe.reduce((sum, i) => sum + computeSquaredDistance(mean, 0, i * columns, Infinity), 0) /
    probe.length;
  const maxRadius = distanceTolerance * Math.sqrt(2 * variance) || 0;

  // Only samples that are near in the first and the last projection can be copies.
  const order = allPositions(rows).sort(
    (a, b) => data[a * columns + 1] - data[b * columns + 1] || a - b,
  );
  const originals = allPositions(rows);
  const roots = new Int32Array(rows);
  const [firstKeys, secondKeys] = [new Float64Array(rows), new Float64Array(rows)];
  let rootCount = 0;
  for (const i of order) {
    const radius = Math.min(data[i * columns], maxRadius);
    if (radius < 0) continue;
    const [first, second] = [data[i * columns + 1], data[(i + 1) * columns - 1]];
    // One projection holds 1/31 of a squared distance on average, so this is 3.7 standard deviations.
    const window = (2 * radius) / 3;
    for (let k = rootCount - 1; k >= 0 && firstKeys[k] >= first - window; k--) {
      if (Math.abs(secondKeys[k] - second) > window) continue;
      const limit = Math.min(radius, data[roots[k] * columns]) ** 2;
      if (computeSquaredDistance(data, i * columns, roots[k] * columns, limit) > limit) continue;
      originals[i] = roots[k];
      break;
    }
    if (originals[i] !== i) continue;
    // Samples join a root and not each other, so a sequence of similar frames forms no chain.
    [roots[rootCount], firstKeys[rootCount], secondKeys[rootCount]] = [i, first, second];
    rootCount++;
  }
  const firsts = new Map<number, number>();
  return originals.map((root, i) => firsts.get(root) ?? (firsts.set(root, i), i));
}
