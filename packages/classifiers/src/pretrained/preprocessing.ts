import { type Image, prepareImage } from '@sr/dictionaries';
import { checkImage } from '@sr/dictionaries/runtime';
import { InputError } from '@sr/linalg';
import { checkInteger, checkNumber, checkOptionNames } from '@sr/linalg/runtime';
import type { BackbonePreprocessing } from '../definition/backbone-spec.ts';

/** Validates `preprocessing`, and fills in `defaultSize` and ImageNet's channel statistics. */
export function resolvePreprocessing(
  preprocessing: Partial<BackbonePreprocessing>,
  defaultSize: number,
): BackbonePreprocessing {
  checkOptionNames('preprocessing', preprocessing, ['size', 'mean', 'std']);
  const {
    size = defaultSize,
    mean = [0.485, 0.456, 0.406],
    std = [0.229, 0.224, 0.225],
  } = preprocessing;
  checkInteger('preprocessing.size', size, { atLeast: 1, atMost: 2048 });
  for (const [name, values] of Object.entries({ mean, std })) {
    if (!Array.isArray(values) || values.length !== 3)
      throw new InputError(`preprocessing.${name} must be an array of 3 numbers; got ${values}.`);
    for (const value of values)
      checkNumber(`preprocessing.${name}`, value, name === 'std' ? { above: 0 } : {});
  }
  return { size, mean: [...mean], std: [...std] };
}

/** Returns the largest centred square of `image`. */
export function cropCentre(image: Image): Image {
  const { width, height, channels, data } = image;
  const side = Math.min(width, height);
  const left = Math.floor((width - side) / 2);
  const top = Math.floor((height - side) / 2);
  const rowLength = side * channels;
  const PixelArray = data.BYTES_PER_ELEMENT === 1 ? Uint8Array : Float32Array;
  const square = new PixelArray(side * rowLength);
  for (let row = 0; row < side; row++) {
    const offset = ((top + row) * width + left) * channels;
    square.set(data.subarray(offset, offset + rowLength), row * rowLength);
  }
  return { width: side, height: side, channels, data: square };
}

/** Converts an image to a normalised tensor of shape [3, size, size]: centre crop, then resize. */
export function createInputTensor(
  image: Image,
  { size, mean, std }: BackbonePreprocessing,
): Float32Array {
  checkImage(image);
  const pixels = prepareImage(cropCentre(image), { width: size, height: size, channels: 3 });
  const pixelCount = size * size;
  const tensor = new Float32Array(3 * pixelCount);
  for (let channel = 0; channel < 3; channel++) {
    for (let index = 0; index < pixelCount; index++) {
      const value = pixels[3 * index + channel];
      if (!Number.isFinite(value))
        throw new InputError('The pixel values of `image` must be finite; got NaN or Infinity.');
      tensor[channel * pixelCount + index] = (value / 255 - mean[channel]) / std[channel];
    }
  }
  return tensor;
}
