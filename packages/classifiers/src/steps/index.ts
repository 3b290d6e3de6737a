import type { StepFactory } from '../definition/step.ts';
import { eigen, pca } from './pca.ts';
import { align, morlet, scattering } from './image-features.ts';
import { random } from './random.ts';
import { standardize } from './standardize.ts';
import { unit } from './unit.ts';
import { discCosamp, discOmp, dsr, fisherAtoms, recCosamp } from './atom-selection.ts';
import { fisher, forward, learnedSensing } from './measurements.ts';
import { lda } from './lda.ts';
import { patches } from './patches.ts';
import { dilated } from './dilated.ts';

export { discCosamp, discOmp, dsr, fisherAtoms, recCosamp } from './atom-selection.ts';
export { dilated } from './dilated.ts';
export { align, type FilterStepOptions, morlet, scattering } from './image-features.ts';
export { lda } from './lda.ts';
export { fisher, forward, learnedSensing } from './measurements.ts';
export { patches } from './patches.ts';
export { eigen, pca } from './pca.ts';
export { random } from './random.ts';
export { standardize } from './standardize.ts';
export { unit } from './unit.ts';

/** Every built-in step. The command line, saved models and the conformance tests read this table. */
export const steps: readonly StepFactory[] = [
  // One entry a line.
  unit,
  standardize,
  pca,
  eigen,
  random,
  morlet,
  scattering,
  align,
  dsr,
  fisherAtoms,
  discOmp,
  discCosamp,
  recCosamp,
  fisher,
  forward,
  learnedSensing,
  lda,
  patches,
  dilated,
];
