// The fixed pipelines that `auto` is compared with.
import type { Recipe } from '@sr/classifiers';
import { type ImageShape, prepareImages } from '@sr/dictionaries';
import type { TaskData } from './datasets.ts';

export interface Baseline extends Recipe {
  /** Images are first reduced to an area of at most `maxSide`² pixels. */
  maxSide?: number;
}

const combineWithHeads = (features: Baseline): Baseline[] =>
  ['crc', 'kernel-ridge'].map((method) => ({ ...features, method }));

export const imageBaselines: Baseline[] = [
  ...['morlet:2,unit', 'morlet:3,unit'].flatMap((features) =>
    combineWithHeads({ features, options: { normalise: true }, maxSide: 32 }),
  ),
  ...[{}, { invariance: 'rotation' }].map((options) => ({
    method: 'kernel-ridge',
    features: 'scattering',
    options,
    maxSide: 64,
  })),
];

export const embeddingBaselines = combineWithHeads({ features: 'unit' });

export const seriesBaselines = combineWithHeads({ features: 'dilated,standardize' });

export function formatBaseline({ features, options = {}, method }: Baseline): string {
  const settings = Object.entries(options).map(([name, value]) => `${name}=${String(value)}`);
  return `\`${[features, ...settings, method].filter(Boolean).join(' ')}\``;
}

/** Returns the input of `baseline`. `shape` is that of the images in the rows of `data`, if any. */
export function prepareInput({ maxSide }: Baseline, data: TaskData, shape?: ImageShape): TaskData {
  if (!maxSide || !shape) return data;
  const factor = Math.min(1, maxSide / Math.sqrt(shape.width * shape.height));
  const [width, height] = [shape.width, shape.height].map((side) => Math.round(side * factor));
  const reducedShape = { ...shape, width, height };
  return {
    ...data,
    samples: prepareImages(data.samples, shape, reducedShape),
    shape: reducedShape,
  };
}
