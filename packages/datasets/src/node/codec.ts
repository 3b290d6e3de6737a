// Compressed images through sharp and libheif, each loaded on first need.
import { fromRgba, type Image, type RgbaImage } from '@sr/dictionaries';
import type { Sharp } from 'sharp';
import { formatOf } from '../formats.ts';
import { type JpegHeader, readJpegHeader } from '../images/jpeg-header.ts';
import { toImage } from '../images/pixels.ts';
import { checkPixels } from '../limits.ts';
import type { ImageCodec } from '../platform.ts';
import { unreadable } from '../refusals.ts';
import { decodeSmallJpeg } from './small-jpeg.ts';

/** Up to this many pixels, sharp's fixed cost for each image is more than its threads save. */
const smallJpeg = 65_536;

interface HeicImage {
  width: number;
  height: number;
  decode(): Promise<{ width: number; height: number; data: Uint8ClampedArray }>;
}

/** Whether a HEIC file ends inside one of its boxes. The decoder would print about it, or go on. */
function isCutShort(bytes: Uint8Array): boolean {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = 0; at + 16 <= bytes.length;) {
    const length =
      view.getUint32(at) === 1 ? Number(view.getBigUint64(at + 8)) : view.getUint32(at);
    const type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    if (at + length > bytes.length) return type === 'meta' || type === 'mdat';
    at += length || Infinity;
  }
  return false;
}

async function withHeic<Result>(
  bytes: Uint8Array,
  use: (image: HeicImage) => Result,
): Promise<Awaited<Result>> {
  if (isCutShort(bytes)) throw new Error('it is cut short');
  // @ts-expect-error The package has no types.
  const { default: heic } = await import('heic-decode');
  const images: HeicImage[] & { dispose(): void } = await heic.all({ buffer: bytes });
  try {
    return await use(images[0]);
  } finally {
    images.dispose();
  }
}

async function open(bytes: Uint8Array, ignoreIcc = true): Promise<Sharp> {
  const { default: sharp } = await import('sharp');
  // Phones write JPEG files that decode in full with warnings; a file that is cut short is an error.
  return sharp(bytes, { autoOrient: true, ignoreIcc, failOn: 'error', limitInputPixels: false });
}

/** Ink without a profile to say what it looks like, converted as Pillow and browsers do. */
function fromInk(width: number, height: number, ink: Uint8Array): Image {
  const data = new Uint8ClampedArray(3 * width * height);
  for (let i = 0; i < width * height; i++)
    for (let k = 0; k < 3; k++)
      data[3 * i + k] = ((255 - ink[4 * i + k]) * (255 - ink[4 * i + 3])) / 255;
  return { width, height, channels: 3, data };
}

async function decodeWithSharp(bytes: Uint8Array, name: string): Promise<Image> {
  const pipeline = await open(bytes);
  const { autoOrient, channels, depth, space, hasProfile } = await pipeline.metadata();
  const { width, height } = autoOrient;
  checkPixels(width, height, name);
  if (space === 'cmyk') {
    if (hasProfile || channels !== 4 || depth !== 'uchar')
      return toImage(width, height, await (await open(bytes, false)).raw().toBuffer(), 255);
    return fromInk(
      width,
      height,
      await pipeline.pipelineColourspace('cmyk').toColourspace('cmyk').raw().toBuffer(),
    );
  }
  if (channels > 4 || !['uchar', 'ushort', 'float'].includes(depth))
    throw unreadable(name, `images with ${channels} channels of type ${depth} are not supported`);
  const deep = depth === 'ushort';
  // sharp drops the opacity of a grey result, so grey with opacity comes as RGBA.
  const wanted = channels === 1 ? (deep ? 'grey16' : 'b-w') : deep ? 'rgb16' : 'srgb';
  const raw = await pipeline
    .toColourspace(depth === 'float' ? space : wanted)
    .raw({ depth })
    .toBuffer();
  const type = deep ? Uint16Array : depth === 'float' ? Float32Array : Uint8Array;
  const samples = new type(
    raw.buffer as ArrayBuffer,
    raw.byteOffset,
    raw.length / type.BYTES_PER_ELEMENT,
  );
  if (samples instanceof Float32Array && !samples.every(Number.isFinite))
    throw unreadable(name, 'it has pixels that are not finite numbers');
  return toImage(width, height, samples, deep ? 65535 : 255);
}

async function decodeJpeg(
  bytes: Uint8Array,
  header: JpegHeader,
  name: string,
  minSide = Infinity,
): Promise<Image> {
  checkPixels(header.width, header.height, name);
  const isSmall = !header.hasExif && header.width * header.height <= smallJpeg;
  const small = isSmall ? await decodeSmallJpeg(bytes) : undefined;
  if (small) return header.components === 3 ? fromRgba(small) : firstChannel(small);
  const pipeline = (await open(bytes)).toColourspace(header.components === 1 ? 'b-w' : 'srgb');
  // From a factor of 4, libjpeg scales the DCT blocks and never produces the full-size image.
  if (Math.min(header.width, header.height) >= 4 * minSide)
    pipeline.resize(minSide, minSide, { fit: 'outside' });
  const { data, info } = await pipeline.raw().toBuffer({ resolveWithObject: true });
  return toImage(
    info.width,
    info.height,
    new Uint8Array(data.buffer, data.byteOffset, data.length),
    255,
  );
}

function firstChannel({ width, height, data: rgba }: RgbaImage): Image {
  const data = new Uint8Array(width * height);
  for (let i = 0; i < data.length; i++) data[i] = rgba[4 * i];
  return { width, height, channels: 1, data };
}

export const nodeCodec: ImageCodec = {
  async measure(bytes) {
    const jpeg = readJpegHeader(bytes);
    if (jpeg && !jpeg.hasExif) return [jpeg.width, jpeg.height];
    if (formatOf(bytes) === 'heic')
      return withHeic(bytes, ({ width, height }): [number, number] => [width, height]);
    const { width, height } = (await (await open(bytes)).metadata()).autoOrient;
    return [width, height];
  },
  decode(bytes, name, minSide) {
    const jpeg = readJpegHeader(bytes);
    if (jpeg?.components === 1 || jpeg?.components === 3)
      return decodeJpeg(bytes, jpeg, name, minSide);
    if (formatOf(bytes) !== 'heic') return decodeWithSharp(bytes, name);
    return withHeic(bytes, async (image) => {
      checkPixels(image.width, image.height, name);
      return fromRgba(await image.decode());
    });
  },
};
