// Time series: the dilated-convolution transform, and the default classifier.
import { auto, type Model } from '@sr/classifiers';
import { loadDataset } from '@sr/datasets/node';
import { applyDilatedConvolutions, fitDilatedConvolutions } from '@sr/dictionaries';
import type { Label } from '@sr/linalg';
import { dataPath } from '../data.ts';
import { type Row, row, Unavailable } from '../harness/row.ts';
import { accuracy, type Task } from './classifier-rows.ts';

type SeriesTask = Task & { seriesChannels: number };

const seriesSets: { suffix: string; size: Row['size']; name: string; dimensions: string }[] = [
  { suffix: '', size: 'usual', name: 'ECG200', dimensions: '100 × 96' },
  { suffix: '-gun', size: 'usual', name: 'GunPoint', dimensions: '50 × 150' },
  { suffix: '-arrow', size: 'usual', name: 'ArrowHead', dimensions: '36 × 251' },
  { suffix: '-short', size: 'usual', name: 'ItalyPowerDemand', dimensions: '67 × 24' },
  { suffix: '-long', size: 'large', name: 'PigCVP', dimensions: '104 × 2,000' },
  { suffix: '-channels', size: 'usual', name: 'BasicMotions', dimensions: '40 × 6 × 100' },
];

async function loadSeriesTask(name: string): Promise<SeriesTask> {
  const {
    samples,
    labels = [],
    seriesChannels = 1,
    test,
  } = await loadDataset(dataPath(`series/${name}`));
  if (!test?.labels) throw new Unavailable(`series/${name} needs a labelled test part.`);
  const classes = [...new Set(labels)];
  const encodeLabels = (values: Label[]): Int32Array =>
    Int32Array.from(values, (label) => classes.indexOf(label));
  return {
    samples,
    labels: encodeLabels(labels),
    queries: test.samples,
    truth: encodeLabels(test.labels),
    seriesChannels,
  };
}

export const seriesRows: Row[] = seriesSets.flatMap(({ suffix, size, name, dimensions }) => [
  row({
    name: `dilated${suffix}`,
    size,
    work: `fit and transform, ${name}, ${dimensions}`,
    inputs: () => loadSeriesTask(name),
    ours:
      ({ samples, seriesChannels: channels }) =>
      () =>
        applyDilatedConvolutions(fitDilatedConvolutions(samples, { channels }), samples).data,
    peers: ['series.transform_minirocket'],
  }),
  row({
    name: `auto-series${suffix}`,
    size,
    headline: suffix === '-long',
    work: `fit, ${name}, ${dimensions}`,
    inputs: () => loadSeriesTask(name),
    ours:
      ({ samples, labels, seriesChannels }) =>
      () =>
        auto().fit(samples, labels, { seriesChannels }),
    toAnswer: (model: Model, { queries }) => model.predict(queries),
    peers: ['series.fit_minirocket_ridge'],
    // Both sides are randomised, and one test series of ECG200 is 0.01.
    quality: { ...accuracy, slack: 0.02 },
  }),
]);
