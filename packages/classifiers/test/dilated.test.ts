import { applyDilatedConvolutions, fitDilatedConvolutions } from '@sr/dictionaries';
import { Matrix, Random } from '@sr/linalg';
import { describe, expect, it } from 'vitest';
import { dilated, kernelRidge, pipeline, standardize } from '../src/index.ts';

/** Channel 0 is noise in large units. Channel 1 is a sinusoid of random phase whose frequency depends on the class. */
function createSeries(rowCount: number, seed: number): { samples: Matrix; labels: number[] } {
  const random = new Random(seed);
  const labels = Array.from({ length: rowCount }, (_, row) => row % 3);
  const phases = labels.map(() => 2 * Math.PI * random.uniform());
  const samples = Matrix.from(rowCount, 2 * 80, (row, column) =>
    column < 80
      ? 1e6 * random.normal()
      : Math.sin(phases[row] + 0.3 * (1 + labels[row]) * column) + 0.3 * random.normal(),
  );
  return { samples, labels };
}

describe('dilated', () => {
  const { samples, labels } = createSeries(12, 1);

  it('takes the channel count from the data, else from its option, else 1', () => {
    const computeExpected = (channels: number): Float64Array => {
      const filters = fitDilatedConvolutions(samples, { channels, featureCount: 200, seed: 5 });
      return new Float64Array(applyDilatedConvolutions(filters, samples).data);
    };
    const computeActual = (channels?: number, seriesChannels?: number): Float64Array =>
      dilated({ featureCount: 200, channels })
        .fit(samples, undefined, { seriesChannels, seed: 5 })
        .transform(samples).data;
    expect(computeActual(undefined, 2)).toEqual(computeExpected(2));
    expect(computeActual(4)).toEqual(computeExpected(4));
    expect(computeActual()).toEqual(computeExpected(1));
    expect(() => computeActual(4, 2)).toThrow("the data's channel count (2), got 4");
  });

  it('classifies series of random phase beside a noise channel in other units', () => {
    const model = pipeline(dilated(), standardize(), kernelRidge()).fit(samples, labels, {
      seriesChannels: 2,
    });
    const test = createSeries(30, 2);
    expect(model.predict(test.samples)).toEqual(test.labels);
  });
});
