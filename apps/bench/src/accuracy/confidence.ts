// Measures the rejection and the calibration of `auto` on faces and digits.
import { calibrationError, rocArea, trials } from '@sr/classifiers';
import { Random } from '@sr/linalg';
import { dataPath, mnistFolder } from '../data.ts';
import { loadTaskData, selectSubset } from './datasets.ts';
import { fitModel, type RunSettings } from './measure.ts';
import { printMetricRow } from './table.ts';

/** Prints the ROC area of `familiarity`, with 5 images per known class and a quarter of the classes unknown. */
export async function printRejectionRow({ drawCount, seed }: RunSettings): Promise<void> {
  const data = await loadTaskData(dataPath('orl'));
  const classes = [...new Set(data.labels)];
  const areas = trials(data, { perClass: 5, repeats: drawCount, seed }).map((trial) => {
    const indices = new Random(trial.seed).sample(classes.length, Math.round(classes.length / 4));
    const unknownClasses = new Set(Array.from(indices, (index) => classes[index]));
    const train = trial.train.filter((index) => !unknownClasses.has(data.labels[index]));
    const test = selectSubset(data, trial.test);
    const predictions = fitModel(selectSubset(data, train), trial.seed).classify(test.samples);
    const getScores = (isKnown: boolean): number[] =>
      predictions
        .filter((_, i) => unknownClasses.has(test.labels[i]) !== isKnown)
        .map(({ familiarity }) => familiarity);
    return rocArea(getScores(true), getScores(false));
  });
  printMetricRow('ORL, 10 of 40 people unknown: ROC area', areas, { min: 0.97 });
}

/** Prints the expected calibration error on the MNIST test split, with 50 training images per class. */
export async function printCalibrationRow({ drawCount, seed }: RunSettings): Promise<void> {
  const data = await loadTaskData(mnistFolder);
  const errors = trials(data, { perClass: 50, repeats: drawCount, seed }).map((trial) => {
    const { samples, labels } = selectSubset(data.test ?? data, trial.test);
    const predictions = fitModel(selectSubset(data, trial.train), trial.seed).classify(samples);
    return calibrationError(
      predictions.map(({ confidence }) => confidence),
      predictions.map(({ label }, i) => label === labels[i]),
    );
  });
  printMetricRow('MNIST, 50 per class: calibration error', errors, { max: 0.03 });
}
