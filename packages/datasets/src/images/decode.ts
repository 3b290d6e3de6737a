import type { Image } from '@sr/dictionaries';
import { SrError } from '@sr/linalg';
import { bestRatio } from '../archives/inflate.ts';
import { formatOf, isImageFormat } from '../formats.ts';
import type { Platform } from '../platform.ts';
import { unreadable } from '../refusals.ts';
import { decodeBmp } from './bmp.ts';
import { decodePng, pngPixels } from './png.ts';
import { decodePnm } from './pnm.ts';

/** Above this many pixels a PNG is worth handing to the platform's decoder, which has threads. */
const smallPng = 262_144;

/** Decodes the formats that are read here, and so alike on every platform. Gives nothing for the others. */
function decodeHere(
  platform: Platform,
  bytes: Uint8Array,
  name: string,
): Image | Promise<Image | undefined> | undefined {
  const format = formatOf(bytes);
  if (format === 'pnm') return decodePnm(bytes, name);
  if (format === 'bmp') return decodeBmp(bytes, name);
  // A PNG too short for its size stays here too, where that is seen before memory is taken.
  const pixels = format === 'png' ? pngPixels(bytes) : NaN;
  if (pixels <= smallPng || pixels > 8 * bestRatio * bytes.length)
    return decodePng(bytes, name, platform);
  if (isImageFormat(format)) return undefined;
  throw unreadable(
    name,
    bytes.length === 0
      ? 'it is empty'
      : 'it is no PNG, JPEG, HEIC, AVIF, TIFF, WebP, GIF, BMP or PNM image',
  );
}

function asRefusal(error: unknown, name: string): never {
  if (error instanceof SrError) throw error;
  const [detail] = String((error as Error)?.message ?? error)
    .trim()
    .split('\n');
  throw unreadable(name, `the image is damaged or not supported (${detail})`);
}

export async function decodeImageOn(
  platform: Platform,
  bytes: Uint8Array,
  name: string,
  minSide?: number,
): Promise<Image> {
  const image = await decodeHere(platform, bytes, name);
  return (
    image ?? platform.codec.decode(bytes, name, minSide).catch((error) => asRefusal(error, name))
  );
}

/** An image's upright width and height, without decoding it if that is slow. */
export async function measureImage(
  platform: Platform,
  bytes: Uint8Array,
  name: string,
): Promise<[number, number]> {
  const image = await decodeHere(platform, bytes, name);
  if (image) return [image.width, image.height];
  return platform.codec.measure(bytes, name).catch((error) => asRefusal(error, name));
}
