import type { ImageShape } from '@sr/dictionaries';

/** How an image becomes the input tensor of a backbone. */
export interface BackbonePreprocessing {
  /** The width and height of the input tensor, in pixels. */
  size: number;
  /** The mean of each RGB channel, subtracted from values in the range 0 to 1. */
  mean: readonly [number, number, number];
  /** The standard deviation of each RGB channel, by which the centred values are divided. */
  std: readonly [number, number, number];
}

/**
 * The pretrained network that produced a set of rows. It identifies the weights, and names no URL or
 * code to load.
 */
export interface BackboneSpec {
  /** `dinov2-small`, or `custom` for a user's ONNX model. */
  name: string;
  /** The SHA-256 digest of the weights file, in hexadecimal. */
  sha256: string;
  /** The conversion of an image to the input tensor. */
  preprocessing: BackbonePreprocessing;
  /** The number of values in an image embedding. Each row starts with the embedding. */
  embeddingLength: number;
  /** If present, the image at this shape follows the embedding in each row, for `auto`'s fixed filters. */
  thumbnail?: ImageShape;
}
