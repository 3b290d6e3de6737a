import {
  type Image,
  imageLength,
  type ImageShape,
  prepareImage,
  prepareImages,
} from '@sr/dictionaries';
import { hasColour } from '@sr/dictionaries/runtime';
import { Matrix } from '@sr/linalg';
import { checkRoom } from '../limits.ts';
import type { DatasetOptions } from '../options.ts';
import type { DataFile, Platform } from '../platform.ts';
import { measureWorkingSize } from './working-size.ts';

/** The images of a data set at their working size, filled one image at a time. */
export interface PixelRows {
  shape: ImageShape;
  samples: Matrix;
  setRow(index: number, image: Image): void;
}

export async function createPixelRows(
  files: DataFile[],
  { like, size, colour }: DatasetOptions,
  name: string,
  platform: Platform,
): Promise<PixelRows> {
  const [width, height] = like?.shape
    ? [like.shape.width, like.shape.height]
    : (size ?? (await measureWorkingSize(files, platform)));
  const allocateRows = (channels: 1 | 3): Pick<PixelRows, 'shape' | 'samples'> => {
    const shape = { width, height, channels };
    const remedy = 'Pass a smaller --size, such as 32x32, or use fewer images';
    checkRoom([files.length, imageLength(shape)], name, platform, remedy);
    return { shape, samples: new Matrix(files.length, imageLength(shape)) };
  };
  // By default the set is grey until an image has colour, since many grey images are stored as RGB.
  const detectsColour = !like?.shape && !size && colour === undefined;
  let usedRowCount = 0;
  const rows: PixelRows = {
    ...allocateRows(like?.shape?.channels ?? (colour ? 3 : 1)),
    setRow(index, image) {
      usedRowCount = Math.max(usedRowCount, index + 1);
      if (detectsColour && rows.shape.channels === 1 && hasColour(image)) {
        const rgb = allocateRows(3);
        const greyRows = rows.samples.rowRange(0, usedRowCount);
        rgb.samples.data.set(prepareImages(greyRows, rows.shape, rgb.shape).data);
        Object.assign(rows, rgb);
      }
      prepareImage(image, rows.shape, rows.samples.row(index));
    },
  };
  return rows;
}
