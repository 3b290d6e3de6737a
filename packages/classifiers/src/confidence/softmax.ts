import { Matrix } from '@sr/linalg';

/** The map from class scores to probabilities. */
export interface Softmax {
  /**
   * How scores are compared: by their `difference`, or, for negated distances, by their `ratio`,
   * which is the difference of their logarithms.
   */
  link: 'difference' | 'ratio';
  /** Equally probable inverse temperatures. The probabilities are the mean of their softmaxes. */
  inverseTemperatures: number[];
  /** The probability mass that is spread evenly, since a finite test can never prove certainty. */
  smoothing: number;
}

/** How far each score lies below the best of its row. */
export function gapsBelowBest(scores: Matrix, link: Softmax['link']): Matrix {
  const gaps = new Matrix(scores.rows, scores.columns);
  for (let i = 0; i < scores.rows; i++) {
    const row = scores.row(i);
    const best = row.reduce((a, b) => Math.max(a, b));
    const gap = (score: number): number =>
      link === 'difference' ? best - score : best < 0 ? Math.log(score / best) : Infinity;
    gaps.row(i).set(row.map((score) => (score === best ? 0 : gap(score))));
  }
  return gaps;
}

/** The probability of each class, for each row of scores. */
export function softmax(scores: Matrix, { link, inverseTemperatures, smoothing }: Softmax): Matrix {
  const { rows, columns, data } = gapsBelowBest(scores, link);
  const probabilities = new Float64Array(data.length).fill(smoothing / columns);
  const exponentials = new Float64Array(columns);
  for (let start = 0; start < data.length; start += columns) {
    for (const beta of inverseTemperatures) {
      let total = 0;
      for (let c = 0; c < columns; c++)
        total += exponentials[c] = Math.exp(-beta * data[start + c]);
      const factor = (1 - smoothing) / (total * inverseTemperatures.length);
      for (let c = 0; c < columns; c++) probabilities[start + c] += factor * exponentials[c];
    }
  }
  return new Matrix(rows, columns, probabilities);
}
