// Builds the state of `auto` from stored features, with the held-out scores that calibrate it.
import { classMembers } from '@sr/linalg';
import { spreadPositions } from '@sr/linalg/runtime';
import { summariseHeldOut } from '../../confidence/held-out-summary.ts';
import type { HeldOutScores } from '../../definition/classifier.ts';
import { type FitContext, type Labelling, pick } from '../../definition/training-set.ts';
import { applyClassGains, type Ensemble } from './ensemble.ts';
import type { FeatureTable } from './feature-table.ts';
import { fitMembers } from './fit-members.ts';
import type { EnsembleSpec } from './member-specs.ts';
import { validateCrossFitted, validateNested } from './validation.ts';

/**
 * Regression favours large classes. This power of the size ratio recovers most of the small classes'
 * accuracy, and costs almost none where new samples are as unbalanced as the training set.
 */
const balanceExponent = 0.2;
/**
 * The held-out scores of one sample depend on the labels of the others, so cross-fitting the weights
 * alone is biased upward for very few samples. Up to this many, validation is fully nested.
 */
const maxNestedSamples = 40;
/** Held-out samples that suffice for the temperature and the outlier threshold. */
const maxCalibrationRows = 1000;

/** Calibration runs once, before a model is saved, so its input is no part of the state. */
const heldOutScoreGetters = new WeakMap<Ensemble, () => HeldOutScores>();

export const getHeldOutScores = (ensemble: Ensemble): HeldOutScores | undefined =>
  heldOutScoreGetters.get(ensemble)?.();

export function fitEnsemble(
  spec: EnsembleSpec,
  { features, hasBlankImage }: { features: FeatureTable; hasBlankImage: boolean },
  labelling: Labelling,
  context: FitContext,
): Ensemble {
  const { classOf, classCount } = labelling;
  const fitted = fitMembers(spec.members, features, labelling, context);
  const classGains = Float64Array.from(
    classMembers(classOf, classCount),
    ({ length }) => (classOf.length / classCount / length) ** balanceExponent,
  );
  const ensemble: Ensemble = {
    spec,
    members: fitted.members.filter(({ weight }) => weight > 0),
    classGains,
    sampleCount: classOf.length,
    training: { features, classOf, hasBlankImage },
  };
  if (fitted.rows.length === 0) return ensemble;

  const validation =
    classOf.length <= maxNestedSamples
      ? validateNested(spec.members, features, labelling, context)
      : validateCrossFitted(spec.members, features, labelling, fitted, context.seed);
  const heldOut = {
    scores: applyClassGains(validation.scores, classGains),
    classOf: pick(classOf, validation.rows),
  };
  const summary = summariseHeldOut(heldOut, labelling);
  // Held-out samples of a single class say nothing about the others.
  if (new Set(heldOut.classOf).size > 1)
    Object.assign(ensemble, { heldOut: summary, expectedAccuracy: summary.expectedAccuracy });
  heldOutScoreGetters.set(ensemble, () => {
    const kept = spreadPositions(validation.rows.length, maxCalibrationRows);
    // A percentile of few residuals underestimates the population's. The cap keeps a familiarity of 0 below any threshold.
    const margin = 1 + 2 / summary.effectiveCount;
    const familiarity = validation
      .computeResiduals(kept)
      .map(
        (residual) =>
          1 - Math.min(margin * Math.max(residual, spec.minOutlierResidual ?? 0.15), 0.99),
      );
    return {
      scores: heldOut.scores.selectRows(kept),
      classOf: pick(heldOut.classOf, kept),
      familiarity,
    };
  });
  return ensemble;
}
