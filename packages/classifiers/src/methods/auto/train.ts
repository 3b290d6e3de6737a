// From training rows, or from a change to a fitted model, to stored features and an ensemble.
import { type Matrix, Random } from '@sr/linalg';
import { allPositions, Progress } from '@sr/linalg/runtime';
import type { SampleChange } from '../../definition/classifier.ts';
import type { FitContext, Labelling, TrainingSet } from '../../definition/training-set.ts';
import { countRight } from '../../evaluation/best-classes.ts';
import { maxCentres } from '../../kernel/class-regression.ts';
import { searchSubset } from '../../kernel/subset.ts';
import type { Ensemble } from './ensemble.ts';
import {
  extractFeatures,
  getBatchSize,
  mergeFeatures,
  type MergedExtractor,
  quantiseFeatures,
} from './extractors.ts';
import { concatenateTables, type FeatureTable, selectTableRows } from './feature-table.ts';
import { fitEnsemble } from './fit-ensemble.ts';
import { fitMembers } from './fit-members.ts';
import { isBlankImage } from './image-input.ts';
import { createEnsembleSpec, type EnsembleSpec } from './member-specs.ts';
import { listFeatureNames, type MemberSpec, mergeTerms } from './member.ts';
import { fitAxes } from './principal-axes.ts';
import { applyTerms } from './scaling.ts';

/** Above this many samples, the leading members are merged into one. */
const maxEnsembleSamples = 1500;
/** The members are then weighted on this many. */
const probeSize = 1200;
/** A member is merged if it has this fraction of the largest weight. */
const minMergedWeight = 0.2;

/** Returns the feature sets `names` of the training samples `rows`. */
type FeatureReader = (names: string[], rows: Int32Array) => FeatureTable;

function readInBatches(
  rowCount: number,
  batchSize: number,
  progress: Progress,
  read: (rows: Int32Array) => FeatureTable,
): FeatureTable {
  const rows = allPositions(rowCount);
  return concatenateTables(
    Array.from({ length: Math.ceil(rowCount / batchSize) }, (_, k) => {
      progress.advance(0);
      return read(rows.subarray(k * batchSize, (k + 1) * batchSize));
    }),
  );
}

/** Returns the features to store for `samples`. */
function extractStoredFeatures(
  spec: EnsembleSpec,
  names: string[],
  samples: Matrix,
  progress: Progress,
  random: Random,
): FeatureTable {
  // Feature vectors are stored as they are, and one batch avoids a copy.
  const batchSize = names.every((name) => name === 'values')
    ? samples.rows
    : getBatchSize(samples.columns);
  return readInBatches(samples.rows, batchSize, progress, (rows) =>
    quantiseFeatures(
      spec,
      extractFeatures(spec, names, samples.rowRange(rows[0], rows[0] + rows.length), random),
    ),
  );
}

/** Weights the members on a subset, and returns a spec in which one replaces the kernel members, on their merged features. */
function mergeMembers(
  spec: EnsembleSpec,
  read: FeatureReader,
  labelling: Labelling,
  context: FitContext,
): EnsembleSpec {
  const lda = spec.members.filter(({ model }) => model === 'lda');
  // An approximate kernel fit has too few centres for so many classes.
  const needsLda = labelling.classOf.length > maxCentres && labelling.classCount > maxCentres / 8;
  if ((needsLda && lda.length > 0) || lda.length === spec.members.length)
    return { ...spec, members: lda };

  const probe = searchSubset(labelling, probeSize, new Random(context.seed, 4));
  const specs = spec.members
    .filter(({ model }) => model !== 'lda')
    .map((member) => ({ ...member, augmented: false }));
  const features = read(
    specs.flatMap((member) => listFeatureNames(member, probeSize)),
    probe.rows,
  );
  const { members, heldOut } = fitMembers(specs, features, probe.labelling, context);
  // A large weight may only make up for small scores, so it breaks ties in accuracy.
  const ratings = members.map(
    ({ weight }, m) => countRight(heldOut.scores[m], heldOut.classOf) + weight,
  );
  const best = ratings.indexOf(Math.max(...ratings));
  const { model, name } = specs[best];
  const terms = mergeTerms(
    model ? [members[best]] : members.filter((_, m) => !specs[m].model),
    minMergedWeight,
  );
  const merged: MergedExtractor = {
    kind: 'merged',
    terms,
    axes: fitAxes(applyTerms(terms, features)),
  };
  const member: MemberSpec = {
    ...specs[best],
    name: needsLda ? 'lda' : name,
    prior: 1,
    model: needsLda ? 'lda' : model === 'relevance' ? undefined : model,
    terms: [{ features: 'merged', weight: 1, unscaled: model === 'quadratic' }],
  };
  return { ...spec, extractors: { ...spec.extractors, merged }, members: [member, ...lda] };
}

function trainOnFeatures(
  initial: EnsembleSpec,
  read: FeatureReader,
  labelling: Labelling,
  hasBlankImage: boolean,
  { seed, ...run }: FitContext,
): Ensemble {
  const sampleCount = labelling.classOf.length;
  const merges = sampleCount > maxEnsembleSamples && !initial.extractors.merged;
  const progress = new Progress(run, 'extracting features', merges ? 3 : 2);
  const spec = merges
    ? mergeMembers(initial, read, labelling, { seed, ...progress.part() })
    : initial;
  const merged = merges ? (spec.extractors.merged as MergedExtractor | undefined) : undefined;
  const names = spec.members
    .flatMap((member) => listFeatureNames(member, sampleCount))
    .filter((name) => !merged || name !== 'merged');
  const features = {
    ...(names.length > 0 && read(names, allPositions(sampleCount))),
    ...(merged &&
      readInBatches(sampleCount, 1024, progress, (rows) =>
        quantiseFeatures(spec, {
          merged: mergeFeatures(
            merged,
            read(
              merged.terms.map((term) => term.features),
              rows,
            ),
          ),
        }),
      )),
  };
  progress.advance();
  return fitEnsemble(spec, { features, hasBlankImage }, labelling, { seed, ...progress.part() });
}

function containsBlankImage({ image }: EnsembleSpec, samples: Matrix): boolean {
  return (
    image !== undefined &&
    allPositions(samples.rows).some((i) => isBlankImage(image, samples.row(i)))
  );
}

export function trainEnsemble(training: TrainingSet, context: FitContext): Ensemble {
  const { samples } = training;
  const spec = createEnsembleSpec(training, context.seed);
  const [progress, random] = [
    new Progress(context, 'extracting features', 1),
    new Random(context.seed, 2),
  ];
  const read: FeatureReader = (names, rows) =>
    extractStoredFeatures(
      spec,
      names,
      rows.length === samples.rows ? samples : samples.selectRows(rows),
      progress,
      random,
    );
  return trainOnFeatures(spec, read, training, containsBlankImage(spec, samples), context);
}

/** Trains again on the stored features of the kept samples and the features of the added ones. */
export function updateEnsemble(
  { spec, training }: Ensemble,
  { keptRows, added }: SampleChange,
  labelling: Labelling,
  context: FitContext,
): Ensemble | undefined {
  if (!training) return undefined;
  const progress = new Progress(context, 'extracting features', 1);
  const names = Object.keys(training.features);
  const table = concatenateTables([
    selectTableRows(training.features, keptRows),
    ...(added.rows > 0
      ? [extractStoredFeatures(spec, names, added, progress, new Random(context.seed, 3))]
      : []),
  ]);
  // A model that was too large for augmentation has no augmented features to train on, even if it shrinks.
  const members = spec.members.map((member) => ({
    ...member,
    augmented: member.augmented && names.some((name) => name.includes('/')),
  }));
  const read: FeatureReader = (requested, rows) =>
    selectTableRows(Object.fromEntries(requested.map((name) => [name, table[name]])), rows);
  return trainOnFeatures(
    { ...spec, members },
    read,
    labelling,
    training.hasBlankImage || containsBlankImage(spec, added),
    context,
  );
}
