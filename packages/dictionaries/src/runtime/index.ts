/**
 * For authors of other packages: transforms that work in kernel memory, and the patch grid.
 *
 * @module
 */
export { isDictionaryName } from '../fixed/named.ts';
export { checkImage, checkRowLength, checkShape, maxImagePixels } from '../image/image.ts';
export { hasColour } from '../image/channels.ts';
export { sampleEvenly, selectWorkingSize, workingSizeSampleCount } from '../image/working-size.ts';
export { CosineTransform } from './cosine-transform.ts';
export { scatteringSets } from '../scattering/scattering.ts';
