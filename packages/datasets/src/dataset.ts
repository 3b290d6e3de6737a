import type { ImageShape } from '@sr/dictionaries';
import type { Label, Matrix } from '@sr/linalg';
import type { Embedder } from './embedder.ts';

/** A file, or a row, column or variable of one, that was left out. */
export interface SkippedFile {
  /** Its path. */
  name: string;
  /** Why it was left out. */
  reason: string;
  /** Whether it is an image that failed to decode, as opposed to a file that is no data. */
  unreadable: boolean;
}

/** How flat rows of a file were read as images. */
export interface FlatImages {
  /** Pixels in a row of each image, before any resizing. */
  width: number;
  /** Its rows. */
  height: number;
  /** Whether the values run along the rows or down the columns. */
  order: 'rows' | 'columns';
}

/** Samples, with whatever their files say about them. */
export interface Dataset {
  /** One sample in each row. */
  samples: Matrix;
  /** Each sample's class. Absent if the data has none. */
  labels?: Label[];
  /** Present if the rows are images. */
  shape?: ImageShape;
  /** Present if the rows are not pixels, but what this embedder computed from images. */
  embedder?: Embedder;
  /** Present if the file held those images as flat rows. */
  flatImages?: FlatImages;
  /** Present if the rows are time series: the number of channels, which a row holds one after the other. */
  seriesChannels?: number;
  /** Each sample's file, or its name in a table's index column. */
  names?: string[];
  /** The object or subject that each sample shows, for splits that keep them apart. */
  groups?: string[];
  /** The name of each column, from a table's header. */
  featureNames?: string[];
  /** The test part, if the data comes with its own split. The other fields are then the training part. */
  test?: Dataset;
  /** What was left out. */
  skipped: SkippedFile[];
}
