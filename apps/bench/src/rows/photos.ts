// Photos through the pretrained backbone, from the start of the process to its end.
import { copyFileSync, mkdirSync, readdirSync } from 'node:fs';
import { extname, join } from 'node:path';
import { dataPath } from '../data.ts';
import { commandRow, type Row, type Setting } from '../harness/row.ts';
import { labelAccuracy, predictedLabels } from './classifier-commands.ts';

/**
 * Copies the first `imagesPerClass` training photos of each class of `photos/<setName>` to
 * `train/<class index>`, and all test photos to `queries`. Returns the class index of each query.
 */
function copyPhotos({ folder }: Setting, setName: string, imagesPerClass: number): Int32Array {
  const listPaths = (directory: string): string[] =>
    readdirSync(directory)
      .sort()
      .map((name) => join(directory, name));
  listPaths(dataPath(`photos/${setName}/train`)).forEach((directory, classIndex) => {
    mkdirSync(join(folder, `train/${classIndex}`), { recursive: true });
    for (const [index, path] of listPaths(directory).slice(0, imagesPerClass).entries())
      copyFileSync(path, join(folder, `train/${classIndex}/${index}${extname(path)}`));
  });
  mkdirSync(join(folder, 'queries'));
  const labels: number[] = [];
  listPaths(dataPath(`photos/${setName}/test`)).forEach((directory, classIndex) => {
    for (const path of listPaths(directory)) {
      const name = String(labels.push(classIndex)).padStart(3, '0') + extname(path);
      copyFileSync(path, join(folder, 'queries', name));
    }
  });
  return Int32Array.from(labels);
}

/** The backbone is named, so that missing weights are an error and not a faster run on fixed filters. */
const trainCommand = ['train', 'train', '--backbone', 'dinov2-small', '-o', 'model.sr'];

function createPhotoRow(
  name: string,
  setName: string,
  imagesPerClass: number,
  target?: number,
): Row {
  return commandRow({
    name,
    target,
    size: 'usual',
    work: `train on ${imagesPerClass} photos of each class of ${setName}, then label 20 of each`,
    inputs: (setting) => ({ labels: copyPhotos(setting, setName, imagesPerClass), predicts: true }),
    commands: () => [trainCommand, ['predict', 'model.sr', 'queries', '--json']],
    toAnswer: predictedLabels,
    peers: ['photos.dinov2_logistic'],
    quality: labelAccuracy,
  });
}

export const photoRows: Row[] = [
  commandRow({
    name: 'sr-train-photos',
    target: 2,
    size: 'usual',
    work: 'train on 100 photos of flowers',
    inputs: (setting) => ({ labels: copyPhotos(setting, 'flowers', 20), predicts: false }),
    commands: () => [trainCommand],
    peers: ['photos.dinov2_logistic'],
  }),
  createPhotoRow('photos', 'flowers', 20, 2),
  ...['flowers', 'trashnet', 'plantdoc', 'fruits-360'].map((setName) =>
    createPhotoRow(`photos-5-${setName}`, setName, 5),
  ),
];
