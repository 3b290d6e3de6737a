/** Images of up to 128 × 128 pixels keep their size. Larger ones are reduced to about 96 × 96. */
const maxKeptPixels = 16_384;
const reducedPixels = 9216;

/** Returns up to `maxCount` evenly spaced elements of `items`, in order. */
export function sampleEvenly<Item>(items: readonly Item[], maxCount: number): Item[] {
  const count = Math.min(items.length, maxCount);
  return Array.from(
    { length: count },
    (_, i) => items[Math.floor(((i + 0.5) * items.length) / count)],
  );
}

/** The number of evenly spaced images whose sizes are given to {@link selectWorkingSize}. */
export const workingSizeSampleCount = 31;

/**
 * Returns the `[width, height]` to which a set of images is resized: the one of median aspect ratio
 * among `sizes`, reduced if it has more than 128 × 128 pixels.
 */
export function selectWorkingSize(sizes: readonly [number, number][]): [number, number] {
  const sorted = sizes.toSorted(([w1, h1], [w2, h2]) => w1 * h2 - w2 * h1 || w1 - w2);
  const [width, height] = sorted[sorted.length >> 1] ?? [1, 1];
  if (width * height <= maxKeptPixels) return [width, height];
  const scale = Math.sqrt(reducedPixels / (width * height));
  const reduceLength = (length: number): number =>
    Math.min(Math.max(Math.round(length * scale), 1), reducedPixels);
  return [reduceLength(width), reduceLength(height)];
}
