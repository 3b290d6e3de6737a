import { BackboneUnavailableError, loadBackbone } from '@sr/classifiers/pretrained';
import { dinov2 } from '../packages/classifiers/src/pretrained/dinov2.ts';
import { getCacheEntry } from '../packages/classifiers/src/pretrained/weights-cache.ts';

/** Loads the default backbone, which downloads its weights if they are not cached. */
async function probeBackbone(): Promise<boolean> {
  try {
    await (await loadBackbone()).dispose();
    return true;
  } catch (error) {
    if (process.env.CI === 'true' || !(error instanceof BackboneUnavailableError)) throw error;
    console.warn(`The tests of the pretrained backbone are skipped. ${error.message}`);
    return false;
  }
}

/**
 * Whether the real backbone can run. Tests that need it use `it.skipIf(!hasBackbone)`. With
 * `CI=true` it is never false: importing this module throws instead.
 */
export const hasBackbone = await probeBackbone();

/** Reads the cached safetensors file of the default backbone. Requires {@link hasBackbone}. */
export async function readBackboneWeights(): Promise<Uint8Array> {
  return (await getCacheEntry(dinov2.file).read()).bytes;
}
