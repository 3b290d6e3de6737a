/**
 * Readers for images, arrays and tables, from bytes. Files and folders are in `@sr/datasets/node`.
 *
 * @module
 */
export { encodeNpz } from './arrays/npz.ts';
export type { Dataset, FlatImages, SkippedFile } from './dataset.ts';
export type { Embedder, EmbedderSelector } from './embedder.ts';
export { type DatasetOptions, layoutOf, type SampleLayout } from './options.ts';
export type { DataFile } from './platform.ts';
export { decodeImage, readArrays, readDataset, readMatrix } from './portable.ts';
export type { ArrayFile, MatrixOptions } from './read-arrays.ts';
export { imageExtension } from './formats.ts';
