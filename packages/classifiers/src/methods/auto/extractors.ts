// Computes named feature sets from rows. No extractor depends on the labels of the rows that it reads.
import type { FloatRows } from '@sr/collab-rep';
import {
  alignImages,
  type AlignOptions,
  applyDilatedConvolutions,
  colourHistograms,
  type DilatedConvolutions,
  prepareImages,
  type ScatteringOptions,
} from '@sr/dictionaries';
import { scatteringSets } from '@sr/dictionaries/runtime';
import { type Matrix, Random } from '@sr/linalg';
import { allPositions } from '@sr/linalg/runtime';
import { groupBy } from '../../group-by.ts';
import { augmentations } from './augmentations.ts';
import {
  type FeatureRows,
  type FeatureTable,
  mapFeatureTable,
  quantiseRows,
} from './feature-table.ts';
import { fitArea, type ImageInput, readImages } from './image-input.ts';
import { projectRows } from './principal-axes.ts';
import { applyTerms, type FittedTerm } from './scaling.ts';

/** Features of the image in a row. */
export interface ImageExtractor {
  kind: 'filters' | 'histogram' | 'pixels';
  /** The image is first reduced to the area of a square with this side. */
  side: number;
  /** Aligns the object first. */
  pose?: AlignOptions['pose'];
  /** The number of pooling windows along `side`. Without it, filters are pooled over the whole image. */
  windows?: number;
  filters?: ScatteringOptions;
}

/** Other feature sets, scaled, concatenated and optionally projected on `axes`. */
export interface MergedExtractor {
  kind: 'merged';
  terms: FittedTerm[];
  axes?: FloatRows;
}

export type Extractor =
  | ImageExtractor
  | MergedExtractor
  | { kind: 'columns'; start: number; count: number }
  /** `interleavedChannels` is the channel count of rows that hold one time step after the other. */
  | { kind: 'dilated'; filters: DilatedConvolutions; interleavedChannels?: number };

/** How rows become feature sets. */
export interface Extraction {
  image?: ImageInput;
  extractors: Record<string, Extractor>;
}

/** Returns how many rows of `columnCount` values to extract features from at a time. */
export const getBatchSize = (columnCount: number): number =>
  Math.min(Math.max(Math.floor(2 ** 20 / columnCount), 16), 1024);

/** Runs extractors with the same `side` and `pose`, which share their resizing and filtering. */
function extractImageFeatures(
  extractors: ImageExtractor[],
  images: Matrix,
  input: ImageInput,
): FeatureRows[] {
  const [{ side, pose }] = extractors;
  let shape = fitArea(input.shape, side);
  const squareSide = Math.round(Math.sqrt(shape.width * shape.height));
  if (pose) shape = { ...shape, width: squareSide, height: squareSide };
  const resized = pose
    ? alignImages(images, input.shape, { pose, size: [squareSide, squareSide] })
    : prepareImages(images, input.shape, shape);
  const filterBanks = extractors.filter(({ filters }) => filters);
  const responses = scatteringSets(
    resized,
    shape,
    filterBanks.map(({ filters, windows }) => ({
      ...filters,
      step: windows && Math.max(Math.sqrt(shape.width * shape.height) / windows, 1.5),
    })),
  );
  const [min, max] = input.range;
  return extractors.map((extractor) => {
    const data =
      extractor.kind === 'filters'
        ? responses[filterBanks.indexOf(extractor)]
        : extractor.kind === 'histogram'
          ? colourHistograms(resized, shape, { range: input.range }).data.map(Math.sqrt)
          : resized.data.map((value) => Math.sqrt(Math.max(value - min, 0) / (max - min)));
    return { rows: images.rows, columns: data.length / images.rows, data };
  });
}

/** Reorders rows of `channelCount` interleaved channels to hold one channel after the other. */
export function separateChannels(rows: Matrix, channelCount = 1): Matrix {
  if (channelCount === 1) return rows;
  const length = rows.columns / channelCount;
  return rows.selectColumns(
    allPositions(rows.columns).map((j) => (j % length) * channelCount + Math.floor(j / length)),
  );
}

/** Computes the feature set of a merged extractor for the rows `indices` of `table`. */
export function mergeFeatures(
  { terms, axes }: MergedExtractor,
  table: FeatureTable,
  indices?: Int32Array,
): FloatRows {
  const merged = applyTerms(terms, table, indices);
  return axes ? projectRows(merged, axes) : merged;
}

/** Computes the feature sets `names` of `rows`. `random` drives the augmented sets among them. */
export function extractFeatures(
  extraction: Extraction,
  names: readonly string[],
  rows: Matrix,
  random = new Random(),
): FeatureTable {
  const { image, extractors } = extraction;
  const table: FeatureTable = {};
  const imageSets: { name: string; extractor: ImageExtractor; augmentation?: string }[] = [];
  for (const name of new Set(names)) {
    const [extractorName, augmentation] = name.split('/');
    const extractor = extractors[extractorName];
    if (extractor.kind === 'merged') {
      const inputs = extractor.terms.map(({ features }) => features);
      table[name] = mergeFeatures(extractor, extractFeatures(extraction, inputs, rows));
    } else if (extractor.kind === 'columns') {
      const { start, count } = extractor;
      table[name] =
        count === rows.columns
          ? rows
          : rows.selectColumns(allPositions(count).map((j) => start + j));
    } else if (extractor.kind === 'dilated') {
      const series = separateChannels(rows, extractor.interleavedChannels);
      table[name] = applyDilatedConvolutions(extractor.filters, series);
    } else imageSets.push({ name, extractor, augmentation });
  }
  if (!image || imageSets.length === 0) return table;

  const originals = readImages(image, rows);
  for (const [augmentation, sets] of groupBy(imageSets, (set) => set.augmentation ?? '')) {
    const images = augmentation
      ? augmentations[augmentation](originals, image.shape, random)
      : originals;
    const groups = groupBy(
      sets,
      ({ extractor: { pose, side } }) => `${pose} ${fitArea(image.shape, side).width}`,
    );
    for (const group of groups.values()) {
      const features = extractImageFeatures(
        group.map(({ extractor }) => extractor),
        images,
        image,
      );
      group.forEach(({ name }, k) => (table[name] = features[k]));
    }
  }
  return table;
}

/** Rounds extracted features for storage. Wide filter responses need only 8 bits; the user's own values stay exact. */
export function quantiseFeatures(
  { extractors, image }: Extraction,
  table: FeatureTable,
): FeatureTable {
  return mapFeatureTable(table, (features, name) => {
    const { kind } = extractors[name.split('/')[0]];
    if (kind === 'columns' && !image) return features;
    return quantiseRows(features, kind === 'filters' && features.columns >= 512 ? 8 : 16);
  });
}
