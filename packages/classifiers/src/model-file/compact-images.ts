import type { ModelData } from '../model/parts.ts';
import { allBytes } from './plain-data.ts';

/** Up to this many values, which take 8 MiB, images are stored exactly. */
const maxExact = 2 ** 20;

/**
 * Many resized images would make up most of a model file and of the time to open it, so they are
 * rounded to 16 bits: a 256th of a grey level. Other samples are returned as they are.
 */
export function compactImages(data: ModelData): Pick<ModelData, 'samples' | 'sampleUnit'> {
  const { samples, shape, white } = data;
  if (
    !samples ||
    !shape ||
    samples.length <= maxExact ||
    data.sampleUnit !== 1 ||
    allBytes(samples)
  )
    return data;
  const sampleUnit = white / (255 * 256);
  const levels = new Uint16Array(samples.length);
  for (let i = 0; i < samples.length; i++) {
    const level = Math.round(samples[i] / sampleUnit);
    if (level < 0 || level > 0xffff) return data;
    levels[i] = level;
  }
  return { samples: levels, sampleUnit };
}
