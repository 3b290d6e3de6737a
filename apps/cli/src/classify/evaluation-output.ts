import type { Confusion, Evaluation, Mistake, Protocol } from '@sr/classifiers';
import { textTable } from '../text-table.ts';
import { counted, duration, percent } from '../wording.ts';

/** The parts that are shown only when asked for. */
export interface Sections {
  confusion?: boolean;
  mistakes?: boolean;
}

export function evaluationFields(evaluation: Evaluation, sections: Sections): object {
  const { accuracy, spread, balancedAccuracy, confusion, mistakes } = evaluation;
  return {
    accuracy,
    spread,
    balancedAccuracy,
    trials: evaluation.trials.map((trial) => ({
      ...trial,
      train: trial.train.length,
      test: trial.test.length,
      predicted: undefined,
    })),
    confusion: sections.confusion && {
      classes: confusion.classes,
      counts: confusion.counts.toArray(),
    },
    mistakes: sections.mistakes && mistakes,
  };
}

function showProtocol({ trials }: Evaluation, protocol: Protocol): string {
  const { perClass, split = 'random', repeats = 1, noise, occlude, damageTraining } = protocol;
  const folds = trials.length / repeats;
  const [{ train, test }] = trials;
  const sizes = `${train.length} training and ${test.length} test samples`;
  const parts = [
    folds > 1 ? `${folds} folds (${split}) of ${train.length + test.length} samples` : sizes,
    perClass && `${perClass} per class (${split})`,
    repeats > 1 && `${repeats} repeats`,
    noise !== undefined && `noise at ${noise} dB`,
    occlude && `${occlude}×${occlude} pixels occluded`,
    damageTraining && 'in training too',
  ];
  return parts.filter(Boolean).join(', ');
}

function confusionText({ classes, counts }: Confusion): string {
  const rows = classes.map((label, c) => [
    String(label),
    ...Array.from(counts.row(c), (count) => String(count || '.')),
  ]);
  return `Rows are true classes, and columns predicted ones.\n${textTable([['', ...classes.map(String)], ...rows])}`;
}

function mistakesText(mistakes: Mistake[]): string {
  if (mistakes.length === 0) return 'No mistakes.';
  const rows = mistakes.map(({ index, name, label, predicted, times }) =>
    [name ?? `sample ${index + 1}`, label, predicted, times].map(String),
  );
  return textTable([['Sample', 'Class', 'Predicted', 'Times'], ...rows], 3);
}

export function evaluationText(
  evaluation: Evaluation,
  backbone: string | null,
  protocol: Protocol,
  sections: Sections,
): string {
  const { accuracy, spread, balancedAccuracy, trials } = evaluation;
  const total = (field: 'fitSeconds' | 'predictSeconds'): string =>
    duration(trials.reduce((sum, trial) => sum + trial[field], 0));
  const variation =
    trials.length > 1
      ? ` ± ${(100 * spread).toFixed(1)} (standard deviation of ${counted(trials.length, 'trial')})`
      : '';
  const rows = [
    ['Accuracy', percent(accuracy) + variation],
    ['Balanced', `${percent(balancedAccuracy)} (mean over classes)`],
    ['Pipeline', [backbone ?? [], trials[0].stages.map(({ name }) => name)].flat().join(' → ')],
    ['Protocol', showProtocol(evaluation, protocol)],
    ['Time', `${total('fitSeconds')} training, ${total('predictSeconds')} predicting`],
  ];
  const parts = [
    textTable(rows, 2),
    sections.confusion && confusionText(evaluation.confusion),
    sections.mistakes && mistakesText(evaluation.mistakes),
  ];
  return parts.filter(Boolean).join('\n\n');
}
