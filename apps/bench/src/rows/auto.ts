// The default classifier, its image features, and the kernel methods.
import { auto } from '@sr/classifiers';
import { kernelMatrix } from '@sr/collab-rep';
import {
  alignImages,
  colourHistograms,
  type ImageShape,
  scattering,
  warpImages,
} from '@sr/dictionaries';
import { Matrix, type Random } from '@sr/linalg';
import { mnistDraw } from '../data.ts';
import { type Row, row } from '../harness/row.ts';
import {
  accuracy,
  apiRow,
  clouds,
  digits,
  evaluateRow,
  facePixels,
  type Method,
  type Workload,
} from './classifier-rows.ts';
import { showCount } from './wording.ts';

interface Images {
  suffix: string;
  size: Row['size'];
  work: string;
  shape: ImageShape;
  load(random: Random): Promise<Matrix> | Matrix;
}

const digitImages = (suffix: string, size: Row['size'], count: number): Images => ({
  suffix,
  size,
  work: `${showCount(count)} MNIST ${count === 1 ? 'image' : 'images'}`,
  shape: { width: 28, height: 28, channels: 1 },
  load: async (random) => (await mnistDraw(random, count)).samples,
});

const imageSets: Images[] = [
  digitImages('-one', 'one', 1),
  digitImages('', 'usual', 500),
  digitImages('-10x', 'large', 5000),
  {
    suffix: '-random',
    size: 'usual',
    work: '101 random 61×47 images',
    shape: { width: 61, height: 47, channels: 1 },
    load: (random) => random.normalMatrix(101, 61 * 47),
  },
];

const imageOperations: [
  name: string,
  apply: (images: Matrix, shape: ImageShape) => Matrix,
  peer?: string,
][] = [
  ['morlet', (images, shape) => scattering(images, shape, { order: 1 }), 'kernel_methods.morlet'],
  ['scattering', scattering, 'kernel_methods.scattering'],
  ['align', (images, shape) => alignImages(images, shape, { pose: 'turn' })],
  ['warp', (images, shape) => warpImages(images, shape, { angle: 10 }), 'kernel_methods.warp'],
  ['histograms', colourHistograms],
];

const imageRows = imageOperations.flatMap(([name, apply, peer]) =>
  imageSets.map(({ suffix, size, work, shape, load }) =>
    row({
      name: name + suffix,
      size,
      work,
      inputs: async ({ random }) => ({ images: await load(random), ...shape }),
      ours:
        ({ images }) =>
        () =>
          apply(images, shape),
      peers: peer ? [peer] : [],
    }),
  ),
);

const kernelWorkloads = [
  digits('', 'usual', 500, 700, 100),
  digits('-one', 'one', 500, 1, 100),
  digits('-10x', 'large', 4000, 700, 100),
];
const gaussian = clouds(503, 701, 97);

const kernelMatrixRows = [...kernelWorkloads, gaussian].map(({ suffix, size, work, load }) =>
  row({
    name: `kernel-matrix${suffix}`,
    size,
    work: `RBF values, ${work}`,
    inputs: async ({ random }) => ({ ...(await load(random)), gamma: 1e-7 }),
    ours:
      ({ samples, queries, gamma }) =>
      () =>
        kernelMatrix(queries, samples, { gamma }),
    peers: ['kernel_methods.kernel_matrix'],
  }),
);

const kernelMethods: Method[] = ['kernel-ridge', 'kernel-crc'].map((name) => ({
  name,
  options: { lambda: 0.01, gamma: 1.5e-7 },
  peers: [`kernel_methods.${name.replace('-', '_')}`],
  workloads: kernelWorkloads,
}));

/** No peer does what `auto` does, so the nearest thing stands beside it: an SVM with a small grid search. */
function autoRow({ suffix, size, work, load }: Workload): Row {
  const fitted = size === 'one';
  return row({
    name: `auto${suffix}`,
    size,
    headline: suffix === '',
    work: `${fitted ? 'predict' : 'fit and predict'}, ${work}`,
    inputs: async ({ random }) => ({ ...(await load(random)), fitted }),
    ours({ samples, labels, queries }) {
      const model = fitted ? auto().fit(samples, labels) : undefined;
      return () => (model ?? auto().fit(samples, labels)).predict(queries);
    },
    // The peer's search takes minutes at the large size.
    peers: size === 'large' ? [] : ['kernel_methods.searched_svm'],
    quality: accuracy,
  });
}

/** Times the fit on Gaussian classes of equal size. The harness also reports the peak memory. */
function createScalingRow(
  name: string,
  sampleCount: number,
  featureCount: number,
  classCount: number,
): Row {
  return row({
    name,
    size: 'large',
    work: `fit, ${showCount(sampleCount)}×${showCount(featureCount)} in ${showCount(classCount)} Gaussian classes`,
    inputs({ random }) {
      const means = random.normalMatrix(classCount, featureCount);
      const labels = Int32Array.from({ length: sampleCount }, (_, i) => i % classCount);
      const samples = Matrix.from(
        sampleCount,
        featureCount,
        (i, j) => means.get(labels[i], j) + random.normal(),
      );
      return { samples, labels };
    },
    ours:
      ({ samples, labels }) =>
      () =>
        auto().fit(samples, labels).calibrate(),
  });
}

export const autoRows: Row[] = [
  ...imageRows,
  ...kernelMatrixRows,
  ...kernelMethods.flatMap((method) => [
    ...method.workloads.map((workload) => apiRow(method, workload)),
    apiRow({ ...method, options: { lambda: 0.1, gamma: 0.003 } }, gaussian),
    evaluateRow(method),
  ]),
  autoRow(digits('', 'usual', 500, 700)),
  autoRow(digits('-one', 'one', 500, 1)),
  autoRow(digits('-10x', 'large', 5000, 700)),
  autoRow(gaussian),
  autoRow(facePixels),
  createScalingRow('auto-many-classes', 10_000, 128, 5000),
  createScalingRow('auto-wide', 100, 100_000, 5),
];
