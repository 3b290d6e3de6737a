/**
 * Wavelets, fixed dictionaries, filter banks, and images as arrays.
 *
 * @module
 */
export { addNoise, type NoiseOptions } from './damage/noise.ts';
export { occlude, type OcclusionOptions } from './damage/occlusion.ts';
export type { Extent } from './extent.ts';
export { dct, dct2d } from './fixed/dct.ts';
export { gabor, gabor2d, type Gabor2dOptions, type GaborOptions } from './fixed/gabor.ts';
export { haarGabor } from './fixed/haar-gabor.ts';
export { haar, haar2d } from './fixed/haar.ts';
export { identity } from './fixed/identity.ts';
export {
  type DictionaryEntry,
  type DictionaryRequest,
  dictionaryTable,
  namedDictionary,
  type NamedDictionaryOptions,
} from './fixed/named.ts';
export { overcompleteDct, overcompleteDct2d } from './fixed/overcomplete-dct.ts';
export { randomDictionary, type RandomDictionaryOptions } from './fixed/random.ts';
export { union } from './fixed/union.ts';
export {
  averagePatches,
  type ExtractOptions,
  extractPatches,
  type PatchOptions,
} from './patches/patches.ts';
export { fromRgba, type RgbaImage, toGrey } from './image/channels.ts';
export { type Image, imageLength, type ImageShape, type Pixels } from './image/image.ts';
export { prepareImage, prepareImages } from './image/prepare.ts';
export { resize } from './image/resize.ts';
export type { BoundaryMode } from './wavelets/boundary.ts';
export { wavelets, wavelets2d } from './wavelets/dictionary.ts';
export {
  type WaveletFilters,
  waveletFilters,
  type WaveletName,
  waveletNames,
} from './wavelets/filters.ts';
export type { WaveletOptions } from './wavelets/plan.ts';
export { threshold, thresholdDetails, type ThresholdOptions } from './wavelets/threshold.ts';
export {
  type DetailBands,
  dwt,
  dwt2d,
  inverseDwt,
  inverseDwt2d,
  type WaveletCoefficients,
} from './wavelets/transform.ts';
export { babelFunction, mutualCoherence } from './coherence.ts';
export { alignImages, type AlignOptions } from './scattering/align.ts';
export { scattering } from './scattering/scattering.ts';
export type { ScatteringOptions } from './scattering/settings.ts';
export { warpImages, type WarpOptions } from './scattering/warp.ts';
export { colourHistograms, type HistogramOptions } from './scattering/histogram.ts';
export { applyDilatedConvolutions, type Float32Rows } from './series/apply-dilated-convolutions.ts';
export type { DilatedConvolutions } from './series/dilated-filters.ts';
export {
  type DilatedConvolutionOptions,
  fitDilatedConvolutions,
} from './series/fit-dilated-convolutions.ts';
