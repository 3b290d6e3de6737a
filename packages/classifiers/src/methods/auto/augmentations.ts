// Noisy and occluded versions of the training images.
import { addNoise, type ImageShape, occlude } from '@sr/dictionaries';
import { Matrix, type Random } from '@sr/linalg';

type Augmentation = (images: Matrix, shape: ImageShape, random: Random) => Matrix;

const fills = ['black', 'black', 'white', 'shade', 'noise'] as const;

/** Covers each image with a square of random size and fill, since a model learns only the kinds it sees. */
const occludeRandomly: Augmentation = (images, shape, random) =>
  Matrix.stack(
    Array.from({ length: images.rows }, (_, i) =>
      occlude(images.rowRange(i, i + 1), shape, {
        size: Math.round(Math.min(shape.width, shape.height) * (0.3 + 0.25 * random.uniform())),
        fill: fills[random.integer(fills.length)],
        seed: random.integer(2 ** 31),
      }),
    ),
  );

/** Each returns one augmented image for each input image. */
export const augmentations: Record<string, Augmentation> = {
  noisy: (images, _, random) => addNoise(images, { snr: 10, seed: random.integer(2 ** 31) }),
  occluded: occludeRandomly,
  'occluded-again': occludeRandomly,
};

/** The name of the feature set `name` computed on augmented images. */
export const getAugmentedName = (name: string, augmentation: string): string =>
  `${name}/${augmentation}`;
