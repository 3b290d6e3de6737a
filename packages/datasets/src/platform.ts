import type { Image } from '@sr/dictionaries';

/** A file from any source: a disk, an archive, a file picker. */
export interface DataFile {
  /** Its path within the data set, with `/` between folders. */
  path: string;
  /** What to call it in results and messages. Its `path` by default. */
  name?: string;
  /** Gives its bytes. */
  read(): Uint8Array | Promise<Uint8Array>;
  /** Gives at least its first 256 bytes, where that is cheaper. They tell an image that has no extension. */
  peek?(): Uint8Array | Promise<Uint8Array>;
}

/** The folder in a path, with its last `/`. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

export const nameOf = (file: DataFile): string => file.name ?? file.path;

/** The wrapping of deflated data, named as `DecompressionStream` does. */
export type Deflated = 'gzip' | 'deflate' | 'deflate-raw';

/** Decoders of the compressed image formats. They may throw any error. */
export interface ImageCodec {
  /** The upright width and height. */
  measure(bytes: Uint8Array, name: string): Promise<[number, number]>;
  /** With `minSide`, the image may be reduced as long as its shorter side keeps that many pixels. */
  decode(bytes: Uint8Array, name: string, minSide?: number): Promise<Image>;
}

/** What the readers ask of the system that they run on. */
export interface Platform {
  /** Unpacks and verifies. Gives nothing if there are more than `maxBytes`. */
  inflate(
    bytes: Uint8Array,
    format: Deflated,
    maxBytes: number,
    likelyBytes: number,
  ): Uint8Array | undefined | Promise<Uint8Array | undefined>;
  crc32(bytes: Uint8Array): number;
  freeMemory(): number;
  codec: ImageCodec;
}

/** What follows the last slash. */
export const lastName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
