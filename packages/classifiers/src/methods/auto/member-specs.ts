// The fixed members of the ensemble for each kind of input.
import { fitDilatedConvolutions } from '@sr/dictionaries';
import type { Matrix } from '@sr/linalg';
import type { BackboneSpec } from '../../definition/backbone-spec.ts';
import type { TrainingSet } from '../../definition/training-set.ts';
import { detectImageLayout, detectSeries, minImageSide } from './detect-layout.ts';
import {
  type Extraction,
  type Extractor,
  type ImageExtractor,
  separateChannels,
} from './extractors.ts';
import { createImageInput, type ImageInput } from './image-input.ts';
import type { MemberSpec } from './member.ts';
import type { Term } from './scaling.ts';

/** What `auto` fixes before it looks at the labels. */
export interface EnsembleSpec extends Extraction {
  /** The kind of input, for people to read. */
  input: string;
  members: MemberSpec[];
  /** However alike the training samples are, a smaller residual is no outlier. 0.15 by default. */
  minOutlierResidual?: number;
}

/** Terms with weights in the given proportions. */
function createTerms(proportions: Record<string, number>, options: Partial<Term> = {}): Term[] {
  const total = Object.values(proportions).reduce((sum, value) => sum + value);
  return Object.entries(proportions).map(([features, value]) => ({
    ...options,
    features,
    weight: value / total,
  }));
}

const signed = { order: 1, angles: 4, rectify: true } as const;
const normalised = { order: 1, normalise: true } as const;

/** None keeps pixels, so a model file holds no image. */
const imageExtractors: Record<string, ImageExtractor> = {
  'fine-signed': {
    kind: 'filters',
    side: 32,
    windows: 14,
    filters: { ...signed, ...normalised, scales: 1 },
  },
  'fine-moduli': { kind: 'filters', side: 32, windows: 14, filters: normalised },
  moduli: { kind: 'filters', side: 32, windows: 10, filters: normalised },
  'coarse-signed': { kind: 'filters', side: 16, windows: 6, filters: signed },
  'coarse-moduli': { kind: 'filters', side: 16, windows: 6, filters: { order: 1 } },
  aligned: { kind: 'filters', side: 32, pose: 'slant', windows: 8, filters: normalised },
  invariant: { kind: 'filters', side: 64, filters: { scales: 4, invariance: 'rotation' } },
  chroma: { kind: 'filters', side: 32, windows: 4, filters: { ...signed, planes: 'chroma' } },
  histogram: { kind: 'histogram', side: 32 },
  'coarse-histogram': { kind: 'histogram', side: 16 },
};

function describeImageInput({ layout, shape }: ImageInput): string {
  return `${layout.width}x${layout.height} ${shape.channels === 3 ? 'colour' : 'grey'} images`;
}

// prettier-ignore
function createImageSpec(image: ImageInput): EnsembleSpec {
  const members: MemberSpec[] = [
    { name: 'detail', prior: 0.4, gamma: 0.125, lambda: 5e-4, terms: createTerms({ 'fine-signed': 2, 'fine-moduli': 1 }) },
    { name: 'outline', prior: 0.25, gamma: 0.5, lambda: 5e-3, terms: createTerms({ 'coarse-signed': 1 }) },
    { name: 'aligned', prior: 0.25, gamma: 0.5, lambda: 0.01, terms: createTerms({ aligned: 1 }) },
    { name: 'invariant', prior: 0.4, gamma: 1, lambda: 1e-3, terms: createTerms({ invariant: 1, histogram: 0.3 }) },
    // Clean images cannot show how a member tolerates noise and occlusion, so this one has the largest prior.
    { name: 'robust', prior: 0.75, gamma: 1, lambda: 0.02, augmented: true, terms: createTerms({ 'coarse-moduli': 1, 'coarse-histogram': 0.15 }) },
  ];
  if (image.shape.channels === 3)
    members.push({ name: 'colour', prior: 0.4, gamma: 0.5, lambda: 0.01, terms: createTerms({ histogram: 2, chroma: 1 }) });
  return { input: describeImageInput(image), image, extractors: imageExtractors, members };
}

function createBackboneSpec(
  samples: Matrix,
  { name, embeddingLength, thumbnail }: BackboneSpec,
): EnsembleSpec {
  // DINOv2's embedding is the class token followed by the mean patch token.
  const parts: Record<string, number> =
    name === 'dinov2-small' ? { 'class-token': 1, 'mean-patch': 0.35 } : { embedding: 1.35 };
  const count = embeddingLength / Object.keys(parts).length;
  const extractors = Object.keys(parts).map((part, k): [string, Extractor] => [
    part,
    { kind: 'columns', start: k * count, count },
  ]);
  // Histograms have unit norm already.
  const terms = createTerms(thumbnail ? { ...parts, histogram: 0.05 } : parts, {
    transform: 'unit',
  });
  const members: MemberSpec[] = [{ name: 'pretrained', prior: 9, gamma: 1, lambda: 0.02, terms }];
  if (thumbnail)
    members.push({
      name: 'detail',
      prior: 0.3,
      gamma: 0.25,
      lambda: 2e-3,
      terms: createTerms({ moduli: 1, histogram: 0.1 }),
    });
  return {
    input: `${name} embeddings`,
    // An object from a new viewpoint has a residual of this size, and another class about 0.6.
    minOutlierResidual: 0.42,
    image: thumbnail && createImageInput(samples, thumbnail),
    extractors: { ...imageExtractors, ...Object.fromEntries(extractors) },
    members,
  };
}

// prettier-ignore
function createVectorSpec({ samples: { rows, columns }, classCount }: TrainingSet): EnsembleSpec {
  const values = (options?: Partial<Term>): Term[] => createTerms({ values: 1 }, options);
  const standardised = values({ standardise: true });
  const ranks = values({ transform: 'ranks', standardise: true });
  const sampleCount = Math.min(rows, 1500);
  const isWide = columns > 8192;
  const members: (MemberSpec | false)[] = [
    { name: 'standardised', prior: 0.8, gamma: 0.5, lambda: 0.05, terms: standardised },
    { name: 'values', prior: 0.4, gamma: 1.5, lambda: 0.01, terms: values() },
    { name: 'roots', prior: 0.4, gamma: 0.125, lambda: 5e-4, terms: values({ transform: 'roots' }) },
    !isWide && { name: 'ranks', prior: 0.2, gamma: 0.125, lambda: 5e-4, terms: ranks },
    !isWide && { name: 'subspaces', prior: 0.2, model: 'quadratic', gamma: 1, lambda: 0.02, terms: values({ transform: 'unit', unscaled: true }) },
    columns <= 32 && { name: 'local', prior: 0.2, gamma: 8, lambda: 0.3, terms: standardised },
    !isWide && sampleCount * columns * Math.min(sampleCount, columns) <= 4e8 &&
      { name: 'lda', prior: 0.8, model: 'lda', gamma: 0.5, lambda: 0.05, terms: standardised },
    columns > 2 && columns <= 512 && columns * classCount <= 1024 &&
      { name: 'relevance', prior: 0.4, model: 'relevance', gamma: 1, lambda: 0.1, terms: ranks },
  ];
  return {
    input: 'feature vectors',
    extractors: { values: { kind: 'columns', start: 0, count: columns } },
    members: members.filter((member) => member !== false),
  };
}

/** The length of the dilated filters. */
const minSeriesLength = 9;

function createSeriesSpec(
  training: TrainingSet,
  channels: number,
  seed: number,
  interleavedChannels?: number,
): EnsembleSpec {
  const vectors = createVectorSpec(training);
  if (training.samples.columns < minSeriesLength * channels) return vectors;
  const filters = fitDilatedConvolutions(separateChannels(training.samples, interleavedChannels), {
    channels,
    seed,
  });
  const terms = createTerms({ dilated: 1 }, { standardise: true });
  // Rows that only seem to be series may be a table, so they keep all of its members.
  const others = training.seriesChannels ? vectors.members.slice(0, 2) : vectors.members;
  return {
    input: `time series of ${channels} channel${channels > 1 ? 's' : ''}`,
    extractors: {
      ...vectors.extractors,
      dilated: { kind: 'dilated', filters, interleavedChannels },
    },
    members: [{ name: 'dilated', prior: 5, gamma: 0.1, lambda: 1e-3, terms }, ...others],
  };
}

/** Decides what the rows are, without their labels. */
export function createEnsembleSpec(training: TrainingSet, seed: number): EnsembleSpec {
  const { samples, shape, backbone, seriesChannels } = training;
  if (backbone) return createBackboneSpec(samples, backbone);
  if (seriesChannels) return createSeriesSpec(training, seriesChannels, seed);
  const layout = shape ?? detectImageLayout(samples);
  if (layout) {
    const { width, height, channels } = layout;
    const [short, long] = [Math.min(width, height), Math.max(width, height)];
    // An array of multichannel series is read as very narrow grey images.
    if (channels === 1 && short > 1 && short < 12 && long >= 8 * short)
      return createSeriesSpec(training, short, seed, width < height ? short : undefined);
    if (short >= minImageSide) return createImageSpec(createImageInput(samples, layout));
  }
  return detectSeries(samples) ? createSeriesSpec(training, 1, seed) : createVectorSpec(training);
}
