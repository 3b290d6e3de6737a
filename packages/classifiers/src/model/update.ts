import {
  encodeLabels,
  InputError,
  type Label,
  Matrix,
  type RunOptions,
  ShapeError,
} from '@sr/linalg';
import { checkOptionNames, nearestWord, positionsWhere, Progress } from '@sr/linalg/runtime';
import type { SampleChange } from '../definition/classifier.ts';
import { joinDuplicateGroups } from '../duplicates/find-duplicates.ts';
import { computeFingerprints, findOriginals } from '../duplicates/fingerprints.ts';
import { makeNamesRelative } from '../model-file/relative-names.ts';
import { checkClassCount, checkTexts, type Samples, toModelRows } from './inputs.ts';
import {
  getFingerprints,
  keptRows,
  keptTraining,
  type ModelData,
  type ModelParts,
} from './parts.ts';
import { featuresOf, refitClassifier } from './stages.ts';

/** Samples to add to a model, of old or new classes. */
export interface Addition<Name extends Label = Label> {
  /** Rows or images. */
  samples: Samples;
  /** One label for each. */
  labels: ArrayLike<Name>;
  /** Each sample's name, for explanations. */
  names?: readonly string[];
  /** Each sample's group. These are taken to differ from the groups that the model has seen. */
  groups?: ArrayLike<Label>;
}

/** A change to a model. Classes are removed first, so that one change can replace a class. */
export interface Change<Name extends Label = Label> {
  /** Samples to learn. Copies of a remaining training sample, or of an earlier added one, are skipped. */
  add?: Addition<Name>;
  /** Classes to forget, with their samples. */
  remove?: readonly Label[];
}

function remainingRows({ classes, classOf }: ModelData, remove: readonly Label[]): Int32Array {
  if (!Array.isArray(remove)) throw new InputError('Expected remove to be an array of labels.');
  const known = new Set(classes);
  for (const label of remove) {
    if (known.has(label)) continue;
    const word = nearestWord(`${label}`, classes.map(String));
    const nearest = classes.find((other) => `${other}` === word);
    const hint = nearest === undefined ? '' : ` Did you mean ${JSON.stringify(nearest)}?`;
    throw new InputError(`The model has no class ${JSON.stringify(label)}.${hint}`);
  }
  const removed = new Set(remove);
  return positionsWhere(classOf.length, (i) => !removed.has(classes[classOf[i]]));
}

/** A sample without a group is a group of its own. */
function joinGroups(
  old: ModelData,
  kept: Int32Array,
  add: Addition | undefined,
  added: Int32Array,
): Int32Array | undefined {
  if (!old.groups && !add?.groups) return undefined;
  const addedGroups = add?.groups && encodeLabels(add.groups).classOf;
  // New groups are numbered below zero, to differ from the old ones.
  return encodeLabels([
    ...kept.map((i) => old.groups?.[i] ?? i),
    ...added.map((i) => -1 - (addedGroups?.[i] ?? i)),
  ]).classOf;
}

/** The data of the changed model, and the change as its classifier sees it. */
function changeData<Old extends Label, Added extends Label>(
  old: ModelData<Old>,
  change: Change<Added>,
): { data: ModelData<Old | Added>; sampleChange: SampleChange } {
  checkOptionNames('update', change, ['add', 'remove']);
  const { add, remove = [] } = change;
  const kept = remainingRows(old, remove);
  const candidates = add
    ? toModelRows(add.samples, old, 'the added samples')
    : new Matrix(0, old.features);
  if (add) encodeLabels(add.labels, candidates.rows);
  if (add?.groups && add.groups.length !== candidates.rows)
    throw new ShapeError(
      `Expected ${candidates.rows} groups, one for each sample, got ${add.groups.length}.`,
    );
  const givenNames = checkTexts('names', add?.names, candidates.rows);
  const addedNames = givenNames && old.keepSamples ? makeNamesRelative(givenNames) : givenNames;

  const keptFingerprints = getFingerprints(old).selectRows(kept);
  const candidateFingerprints = computeFingerprints(candidates, old);
  const originals = findOriginals(Matrix.stack([keptFingerprints, candidateFingerprints]));
  const addedRows = positionsWhere(
    candidates.rows,
    (i) => originals[kept.length + i] === kept.length + i,
  );
  const added = candidates.selectRows(addedRows);
  const fingerprints = Matrix.stack([
    keptFingerprints,
    candidateFingerprints.selectRows(addedRows),
  ]);

  const { classes, classOf } = encodeLabels<Old | Added>([
    ...Array.from(kept, (i) => old.classes[old.classOf[i]]),
    ...Array.from(addedRows, (i) => (add as Addition<Added>).labels[i]),
  ]);
  checkClassCount(classes);
  const samples =
    old.samples && Matrix.stack([...Array.from(kept, (i) => keptRows(old, i, i + 1)), added]).data;
  const names = (old.names ?? addedNames) && [
    ...Array.from(kept, (i) => old.names?.[i] ?? ''),
    ...Array.from(addedRows, (i) => addedNames?.[i] ?? ''),
  ];
  const groups = joinDuplicateGroups(fingerprints, joinGroups(old, kept, add, addedRows));
  return {
    data: { ...old, classes, classOf, groups, samples, sampleUnit: 1, fingerprints, names },
    sampleChange: { keptRows: kept, added },
  };
}

/** The parts of the changed model: the same steps, and the classifier updated or refitted. */
export function updateParts<Old extends Label, Added extends Label>(
  old: ModelParts<Old>,
  change: Change<Added>,
  run: RunOptions,
): ModelParts<Old | Added> {
  const { data, sampleChange } = changeData(old, change);
  const {
    steps,
    seed,
    classifier: { stage, state },
  } = old;
  const training = keptTraining(data);
  const progress = new Progress(run, 'updating', 4);
  const [extracting, context] = [progress.part(), { seed, ...progress.part(3) }];
  const updated =
    steps.length === 0
      ? stage.definition.update?.(state, sampleChange, training, context)
      : undefined;
  const classifier =
    updated === undefined
      ? refitClassifier(old.classifier, featuresOf(steps, training, extracting), context)
      : { stage, state: updated };
  progress.advance(0);
  return { ...data, steps, classifier, calibration: undefined };
}
