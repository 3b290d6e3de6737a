/**
 * For the other packages: kernel matrices and kernel ridge regression inside kernel memory.
 *
 * @module
 */
export {
  type InnerProducts,
  type KernelBlockOptions,
  type KernelCentres,
  kernelFromProducts,
  kernelInto,
  packCentres,
  squaredLengths,
} from '../kernel/kernel-block.ts';
export { kernelNames, resolveKernel } from '../kernel/kernel-function.ts';
export { meanSelfSimilarity } from '../kernel/kernel-matrix.ts';
export { kernelCodes, kernelOutputs } from '../kernel/kernel-model.ts';
export { copyFromOrigin, kernelOrigin } from '../kernel/origin.ts';
export { fitKernelRidge, type KernelRidgePlan, type RowStream } from '../kernel/ridge-fit.ts';
