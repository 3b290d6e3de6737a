import { applyDilatedConvolutions, fitDilatedConvolutions } from '@sr/dictionaries';
import { InputError, Matrix } from '@sr/linalg';
import * as z from 'zod/mini';
import { defineStep } from '../definition/step.ts';

/**
 * Dilated-convolution features of time series (MiniRocket): `fitDilatedConvolutions` of
 * `@sr/dictionaries`, with `featureCount` features (10,000 by default). The channel count is
 * `seriesChannels` of `fit`, else the option `channels`, else 1. Follow it with `standardize`.
 *
 * @example
 * ```ts
 * import { dilated } from '@sr/classifiers';
 * import { Random } from '@sr/linalg';
 *
 * const series = new Random().normalMatrix(4, 3 * 50);
 * dilated({ featureCount: 840, channels: 3 }).fit(series).transform(series).columns; // 840
 * ```
 */
export const dilated = /* @__PURE__ */ defineStep({
  name: 'dilated',
  summary: 'Dilated-convolution features of time series (MiniRocket)',
  options: z.object({
    featureCount: z._default(z.int().check(z.positive(), z.maximum(1_000_000)), 10_000),
    channels: z.optional(z.int().check(z.positive())),
  }),
  argument: 'featureCount',
  unsupervised: true,
  fit({ samples, seriesChannels }, { featureCount, channels = seriesChannels }, { seed }) {
    if (seriesChannels !== undefined && channels !== seriesChannels)
      throw new InputError(
        `Expected the option channels of dilated to equal the data's channel count (${seriesChannels}), got ${channels}.`,
      );
    return fitDilatedConvolutions(samples, { channels, featureCount, seed });
  },
  transform(filters, samples, { onProgress, timeLimit }) {
    const features = applyDilatedConvolutions(filters, samples, { onProgress, timeLimit });
    return new Matrix(features.rows, features.columns, new Float64Array(features.data));
  },
});
