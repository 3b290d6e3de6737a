import type { ClassifierFactory } from '../definition/classifier.ts';
import { auto } from './auto/index.ts';
import { kernelCrc } from './kernel-crc.ts';
import { kernelRidge } from './kernel-ridge.ts';
import { knn } from './knn.ts';
import { nn } from './representation/nn.ts';
import { crc } from './representation/crc.ts';
import { alwcr } from './representation/alwcr.ts';
import { ns } from './representation/ns.ts';
import { src } from './representation/src.ts';
import { wsrc } from './representation/wsrc.ts';
import { procrc } from './representation/procrc.ts';
import { nrc } from './representation/nrc.ts';
import { wcrc } from './representation/wcrc.ts';
import { robustSrc } from './representation/robust-src.ts';
import { robustCrc } from './representation/robust-crc.ts';
import { svm } from './svm.ts';
import { ldaClassifier } from './lda.ts';
import { haupt } from './haupt.ts';
import { patchVote } from './patch-vote.ts';

export { auto } from './auto/index.ts';
export { haupt } from './haupt.ts';
export { kernelCrc } from './kernel-crc.ts';
export { kernelRidge } from './kernel-ridge.ts';
export { knn } from './knn.ts';
export { ldaClassifier } from './lda.ts';
export { patchVote } from './patch-vote.ts';
export { alwcr } from './representation/alwcr.ts';
export { crc } from './representation/crc.ts';
export { nn } from './representation/nn.ts';
export { nrc } from './representation/nrc.ts';
export { ns } from './representation/ns.ts';
export { procrc } from './representation/procrc.ts';
export { robustCrc } from './representation/robust-crc.ts';
export { robustSrc } from './representation/robust-src.ts';
export { src } from './representation/src.ts';
export { wcrc } from './representation/wcrc.ts';
export { wsrc } from './representation/wsrc.ts';
export { svm } from './svm.ts';

/** Every built-in method. The command line, saved models and the conformance tests read this table. */
export const classifiers: readonly ClassifierFactory[] = [
  // One entry a line.
  auto,
  nn,
  knn,
  crc,
  alwcr,
  ns,
  src,
  wsrc,
  procrc,
  nrc,
  wcrc,
  robustSrc,
  robustCrc,
  kernelCrc,
  kernelRidge,
  svm,
  ldaClassifier,
  haupt,
  patchVote,
];
