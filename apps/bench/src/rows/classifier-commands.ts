// The commands that classify, from the start of the process to its end.
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encodeModel, pipelineFrom } from '@sr/classifiers';
import { encodeImage, loadImageFolder } from '@sr/datasets/node';
import type { Matrix } from '@sr/linalg';
import { dataPath, mnistDraw, mnistFolder } from '../data.ts';
import { commandRow, type Quality, type Row, type Setting } from '../harness/row.ts';
import { validatedAccuracy } from './pipelines.ts';

/** Copies 5 faces of each person to `faces/<person>`, and the other 5 to `queries`. Returns the person of each query. */
function splitFaces({ random, folder }: Setting): { labels: Int32Array } {
  const labels: number[] = [];
  mkdirSync(join(folder, 'queries'));
  for (let person = 1; person <= 40; person++) {
    mkdirSync(join(folder, 'faces', String(person)), { recursive: true });
    random.sample(10).forEach((shot, k) => {
      const target =
        k < 5
          ? `faces/${person}/${k}.pgm`
          : `queries/${String(labels.push(person)).padStart(3, '0')}.pgm`;
      copyFileSync(dataPath(`orl/s${person}/${shot + 1}.pgm`), join(folder, target));
    });
  }
  return { labels: Int32Array.from(labels) };
}

/** As {@link splitFaces}, and trains the default method to `model.sr`. */
async function trainOnFaces(setting: Setting): Promise<{ labels: Int32Array }> {
  const inputs = splitFaces(setting);
  const { samples, labels, shape, names } = await loadImageFolder(join(setting.folder, 'faces'));
  writeFileSync(
    join(setting.folder, 'model.sr'),
    encodeModel(pipelineFrom({}).fit(samples, labels, { shape, names })),
  );
  writeFileSync(
    join(setting.folder, 'query.png'),
    await encodeImage({ ...shape, data: samples.row(0) }),
  );
  return inputs;
}

export const predictedLabels = ({ stdout }: { stdout: string }): number[] =>
  (JSON.parse(stdout) as { predictions: { label: string }[] }).predictions.map(({ label }) =>
    Number(label),
  );

export const labelAccuracy: Quality<{ labels: Int32Array }> = {
  name: 'accuracy',
  better: 'higher',
  slack: 0.01,
  measure: ({ labels }, answer) =>
    (answer as Matrix).data.filter((label, i) => label === labels[i]).length / labels.length,
};

function folderRow(name: string, how: string, options: string[], target?: number): Row {
  return commandRow({
    name,
    target,
    size: 'usual',
    headline: true,
    work: `train on a folder of 200 ORL faces (${how}), then label 200 more`,
    inputs: splitFaces,
    commands: () => [
      ['train', 'faces', ...options, '-o', 'model.sr'],
      ['predict', 'model.sr', 'queries', '--json'],
    ],
    toAnswer: predictedLabels,
    peers: ['pipelines.folder'],
    quality: labelAccuracy,
  });
}

const plainRow = (
  name: string,
  size: Row['size'],
  work: string,
  inputs: (setting: Setting) => object,
  args: string[],
): Row =>
  commandRow({
    name,
    size,
    work,
    inputs: async (setting) => ({ ...(await inputs(setting)) }),
    commands: () => [args],
  });

const likePeer =
  '--size 32x32 --features pca:50 --method svm --set cost=10 --set gamma=scale'.split(' ');
const nearest = ['--features', 'pca:50', '--method', 'knn', '--set', 'neighbours=1', '--json'];
const none = (): object => ({});

export const classifierCommandRows: Row[] = [
  folderRow('folder', '32×32, PCA and an SVM, as the peer', likePeer, 2),
  folderRow('folder-auto', 'no options; the peer as in folder', []),
  plainRow('sr-help', 'one', 'sr --help', none, ['--help']),
  plainRow('sr-demo', 'usual', 'sr demo', none, ['demo', mnistFolder]),
  plainRow(
    'sr-predict-one',
    'one',
    'label one PNG with the default model of 200 faces',
    trainOnFaces,
    ['predict', 'model.sr', 'query.png'],
  ),
  plainRow('sr-predict', 'usual', 'label 200 faces with the same model', trainOnFaces, [
    'predict',
    'model.sr',
    'queries',
  ]),
  plainRow('sr-info', 'usual', 'describe the same model', trainOnFaces, ['info', 'model.sr']),
  plainRow('sr-update', 'usual', 'add one face to the same model', trainOnFaces, [
    'update',
    'model.sr',
    '--add',
    'query.png',
    '--label',
    'new',
    '-o',
    'updated.sr',
  ]),
  plainRow(
    'sr-train-10x',
    'large',
    'train CRC on 100 eigenvectors of all 60,000 MNIST digits',
    none,
    ['train', mnistFolder, '--features', 'eigen:100', '--method', 'crc', '-o', 'model.sr'],
  ),
  commandRow({
    name: 'sr-evaluate',
    size: 'usual',
    work: '5 folds of pca:50 and the nearest neighbour, on 5,000×784 MNIST',
    inputs: async ({ random }) => ({ ...(await mnistDraw(random, 5000)) }),
    commands: () => [['evaluate', 'samples.npy', '--labels', 'labels.npy', ...nearest]],
    toAnswer: ({ stdout }) => [(JSON.parse(stdout) as { accuracy: number }).accuracy],
    peers: ['pipelines.cross_validation'],
    quality: validatedAccuracy,
  }),
];
