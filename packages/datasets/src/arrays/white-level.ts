/** Returns the value of a white pixel in an array of images, whose scale may be 0–1, 0–255 or 16 bits. */
export function detectWhiteLevel(values: ArrayLike<number>): number {
  let max = 0;
  for (let i = 0; i < values.length; i++) if (Math.abs(values[i]) > max) max = Math.abs(values[i]);
  if (max <= 1.001) return 1;
  return max > 256 ? max : 255;
}
