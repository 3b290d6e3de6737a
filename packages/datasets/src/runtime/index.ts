/**
 * For the `sr` command: reading many files at once, and the wording of refusals.
 *
 * @module
 */
export { detectWhiteLevel } from '../arrays/white-level.ts';
export { inParallel } from '../in-parallel.ts';
export { flagOf, listed } from '../refusals.ts';
