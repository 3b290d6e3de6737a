import type { Image } from '@sr/dictionaries';
import type { BackboneSpec } from '../definition/backbone-spec.ts';

/** The output of a backbone for one image. */
export interface Embedding {
  /** The embedding of the whole image: `spec.embeddingLength` values. */
  image: Float32Array;
  /** One embedding for each patch, in row-major order. Absent if the network outputs no patch tokens. */
  patches?: { width: number; height: number; embeddingLength: number; data: Float32Array };
}

/** A loaded pretrained network. */
export interface Backbone {
  /** The identity of its weights, and its preprocessing. */
  readonly spec: BackboneSpec;
  /**
   * Embeds one image of any size. The result does not depend on other calls, which may be concurrent.
   * The image is not distorted: it is scaled and cropped to the input size.
   */
  embed(image: Image): Promise<Embedding>;
  /** Releases the runtime's memory. */
  dispose(): Promise<void>;
}
