/**
 * For authors of kernels and of the other packages: kernel memory, the way to run a kernel on all
 * threads, checks for a public boundary, and the small array routines that the packages share.
 *
 * @module
 */
export {
  type Bounds,
  checkChoice,
  checkInteger,
  checkNumber,
  checkOptionNames,
  nearestWord,
} from '../checks.ts';
export { concatenate } from '../concatenate.ts';
export { type ConformanceCheck, demand, withThreads } from '../conformance.ts';
export { addToDiagonal } from '../diagonal.ts';
export { asMatrix, checkFinite, checkNotEmpty, toVector } from '../input.ts';
export { permuteAxes } from '../npy/nd-array.ts';
export { decodeNumbers, numberBytes, type NumberType } from '../npy/numbers.ts';
export { isOperator, operatorRow, operatorRowNorms, operatorRows } from '../operator.ts';
export { perObject } from '../per-object.ts';
export {
  allPositions,
  gather,
  positionsWhere,
  scatter,
  spreadPositions,
  startsOf,
} from '../positions.ts';
export { Progress, runOptionNames } from '../progress.ts';
export { largestFirst } from '../ranking.ts';
export { type Timed, timed } from '../timed.ts';
export type { Arena, TaskOptions } from './arena.ts';
export {
  type BlockProductOptions,
  type FactorArray,
  multiplyInto,
  type PackedFactor,
  packFactor,
} from './block-product.ts';
export type { ArrayType, Block, FloatArray, NumericArray } from './block.ts';
export { nodeProcess } from './host.ts';
export { type FloatJob, forPrecision, type Kernel, type KernelBinary } from './kernel.ts';
export { choleskyInPlace, solveInPlace, solveTriangularInPlace } from './block-cholesky.ts';
export { MatrixBlock } from './matrix-block.ts';
export { startThreads, withArena } from './with-arena.ts';
