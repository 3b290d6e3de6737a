// Prints the Markdown table. A missed target sets the exit code to 1.
import { meanAndSpread } from '@sr/classifiers';

export type Target = { min: number } | { max: number };

/** The accuracies of `auto` and of each baseline, on the same draws and test samples. */
export interface Comparison {
  autoAccuracies: number[];
  baselines: { name: string; accuracies: number[] }[];
}

export interface AccuracyRow {
  title: string;
  /** The accuracy of `auto` in each draw, from 0 to 1. */
  accuracies: number[];
  expectedAccuracy?: number;
  comparison?: Comparison;
  /** The minimum mean accuracy, in %. */
  target?: number;
}

/** The percentage points by which `auto` may be below the best baseline. */
const maxDeficit = 1;
/** Absorbs the rounding error of a mean that equals its target. */
const tolerance = 1e-9;
const columnTitles = ['Data', '`auto`', 'Expected', 'Best fixed pipeline', 'Difference', 'Target'];

export const computeMean = (values: ArrayLike<number | boolean>): number =>
  meanAndSpread(Array.from(values, Number)).mean;

const formatPercent = (fraction: number): string => (100 * fraction).toFixed(1);

export function printRow(...cells: string[]): void {
  console.log(`| ${columnTitles.map((_, index) => cells[index] ?? '').join(' | ')} |`);
}

export function printHeader(): void {
  printRow(...columnTitles);
  printRow(...columnTitles.map(() => '---'));
}

function formatMean(values: number[], formatValue: (value: number) => string): string {
  const { mean, spread } = meanAndSpread(values);
  return formatValue(mean) + (values.length > 1 ? ` ± ${formatValue(spread)}` : '');
}

/** Returns `text`, marked if `value` misses `target` or is NaN. */
function checkTarget(text: string, value: number, target: Target): string {
  const margin = 'min' in target ? value - target.min : target.max - value;
  if (margin >= -tolerance) return text;
  process.exitCode = 1;
  return `${text}, missed`;
}

function formatComparison(comparison?: Comparison): [string, string] {
  if (!comparison?.baselines.length) return ['', ''];
  const [best] = comparison.baselines
    .map(({ name, accuracies }) => ({ name, accuracy: computeMean(accuracies) }))
    .sort((a, b) => b.accuracy - a.accuracy);
  const difference = 100 * (computeMean(comparison.autoAccuracies) - best.accuracy);
  const text = (difference > 0 ? '+' : '') + difference.toFixed(1);
  return [
    `${formatPercent(best.accuracy)} ${best.name}`,
    checkTarget(text, difference, { min: -maxDeficit }),
  ];
}

export function printAccuracyRow(row: AccuracyRow): void {
  const { title, accuracies, expectedAccuracy = NaN, comparison, target } = row;
  printRow(
    title,
    formatMean(accuracies, formatPercent),
    Number.isNaN(expectedAccuracy) ? '' : formatPercent(expectedAccuracy),
    ...formatComparison(comparison),
    target ? checkTarget(target.toFixed(1), 100 * computeMean(accuracies), { min: target }) : '',
  );
}

/** Prints a metric other than accuracy. `target` applies to the mean of `values`. */
export function printMetricRow(title: string, values: number[], target?: Target): void {
  const text = target && ('min' in target ? `at least ${target.min}` : `at most ${target.max}`);
  const status = target && text ? checkTarget(text, computeMean(values), target) : '';
  printRow(
    title,
    formatMean(values, (value) => value.toFixed(3)),
    '',
    '',
    '',
    status,
  );
}
