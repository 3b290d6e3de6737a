import { InputError, Random, type RunOptions } from '@sr/linalg';
import type { HeldOutScores } from '../definition/classifier.ts';
import { pick } from '../definition/training-set.ts';
import { countRight } from '../evaluation/best-classes.ts';
import { keptTraining, type ModelParts, needsSamples } from '../model/parts.ts';
import { applySteps, bestScores, scoreFeatures } from '../model/stages.ts';
import { type HeldOutSummary, summariseHeldOut } from './held-out-summary.ts';
import { heldOutScores } from './held-out.ts';
import { quantile } from './quantile.ts';
import { gapsBelowBest, type Softmax } from './softmax.ts';
import { fitTemperature, typicalMargin } from './temperature.ts';

/** What a model knows of its own scores. */
export interface Calibration {
  softmax: Softmax;
  /** Absent if no sample could be held out. The softmax is then a guess. */
  heldOut?: {
    samples: number;
    accuracy: number;
    /** The familiarity of a sample of a known class, at 0%, 1%, … 100%. */
    percentiles: number[];
    /** Absent in a model from format 1. */
    summary?: HeldOutSummary;
  };
}

/** The temperature is fitted on no more scores than this. */
const maxScores = 100_000;

function thinned(heldOut: HeldOutScores): HeldOutScores {
  const { scores, classOf } = heldOut;
  const count = Math.max(500, Math.floor(maxScores / scores.columns));
  if (scores.rows <= count) return heldOut;
  const rows = new Random().sample(scores.rows, count);
  return { scores: scores.selectRows(rows), classOf: pick(classOf, rows) };
}

/** With nothing held out, the margin that a training sample wins by is taken to mean about 95%. */
function guessSoftmax(parts: ModelParts, run: RunOptions): Softmax {
  const { samples, classCount } = keptTraining(parts);
  const measureMargin = (): number => {
    const features = applySteps(parts.steps, samples.rowRange(0, 100), {});
    return typicalMargin(
      gapsBelowBest(scoreFeatures(parts.classifier, features, classCount, run), 'difference'),
    );
  };
  // Without samples to measure it on, the margin is that of one-hot targets.
  const margin = needsSamples(parts) ? measureMargin() : 1;
  return {
    link: 'difference',
    inverseTemperatures: [Math.log(20 * classCount) / margin],
    smoothing: 1 / (parts.classOf.length + 2),
  };
}

/** Settings that suit all the training samples may not suit a fold of them. */
function scoreFolds(parts: ModelParts, run: RunOptions): HeldOutScores | undefined {
  try {
    return heldOutScores(parts, run);
  } catch (cause) {
    if (!(cause instanceof InputError)) throw cause;
    throw new InputError(
      `Calibration fits the pipeline on about four fifths of the samples, which failed. ${cause.message}`,
      { cause },
    );
  }
}

/** Fits the probabilities and the rejection thresholds, from the training data alone. */
export function calibrate(parts: ModelParts, run: RunOptions): Calibration {
  const heldOut = scoreFolds(parts, run);
  if (!heldOut) return { softmax: guessSoftmax(parts, run) };
  const { scores, classOf, familiarity = bestScores(scores) } = heldOut;

  // Percentiles are interpolated, which an infinity would spoil.
  const sorted = familiarity.map((value) => Math.max(value, -1e300)).sort();
  return {
    softmax: fitTemperature(thinned(heldOut)),
    heldOut: {
      samples: scores.rows,
      accuracy: countRight(scores, classOf) / scores.rows,
      percentiles: Array.from({ length: 101 }, (_, percent) => quantile(sorted, percent / 100)),
      summary: summariseHeldOut(heldOut, { ...parts, classCount: parts.classes.length }),
    },
  };
}
