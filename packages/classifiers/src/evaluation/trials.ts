import { checkRowLength } from '@sr/dictionaries/runtime';
import { classMembers, encodeLabels, InputError, type Label, Random } from '@sr/linalg';
import { allPositions, asMatrix, checkOptionNames, positionsWhere } from '@sr/linalg/runtime';
import { pick } from '../definition/training-set.ts';
import { joinDuplicateGroups } from '../duplicates/find-duplicates.ts';
import { computeFingerprints, findOriginals } from '../duplicates/fingerprints.ts';
import { checkClassCount, checkTexts } from '../model/inputs.ts';
import {
  blockAssignment,
  groupAssignment,
  membersInOrder,
  type Split,
  stratifiedAssignment,
} from './fold-assignment.ts';
import {
  checkProtocol,
  type LabelledData,
  type Protocol,
  protocolNames,
  type SplitKind,
} from './protocol.ts';

/** One fit and one test. If the data has a test part, `test` counts within that part. */
export interface Trial extends Split {
  /** The repeat, from 0. */
  repeat: number;
  /** The fold within the repeat, from 0. */
  fold: number;
  /** The seed for this trial's fit and damage. */
  seed: number;
}

interface Layout {
  classes: Label[];
  classOf: Int32Array;
  groupOf: Int32Array;
  /** For each sample, the first of its copies. */
  originals: Int32Array;
  names?: readonly string[];
}

/** The labels of data that must have them. */
export function labelsOf({ labels }: LabelledData, name = 'the data'): ArrayLike<Label> {
  if (labels) return labels;
  throw new InputError(`Expected ${name} to have labels, got none.`);
}

function assignFolds(layout: Layout, folds: number, split: SplitKind, random: Random): Int32Array {
  const { classes, classOf, groupOf, names } = layout;
  if (split === 'random') return stratifiedAssignment(classOf, classes.length, folds, random);
  if (split === 'groups') return groupAssignment(classOf, classes.length, groupOf, folds, random);
  return blockAssignment(membersInOrder(classOf, classes.length, names), folds);
}

function foldSplits(layout: Layout, folds: number, split: SplitKind, random: Random): Split[] {
  const { classes, classOf, groupOf } = layout;
  const largest = classMembers(classOf, classes.length).reduce(
    (most, { length }) => Math.max(most, length),
    0,
  );
  if (largest === 1)
    throw new InputError('Cross-validation needs a class with two or more samples.');
  const [most, things] = {
    random: [classOf.length, 'samples'] as const,
    blocks: [largest, 'samples in the largest class'] as const,
    groups: [new Set(groupOf).size, 'groups'] as const,
  }[split];
  if (folds > most)
    throw new InputError(`Cannot make ${folds} folds of ${most} ${things}. Ask for fewer folds.`);
  const foldOf = pick(assignFolds(layout, folds, split, random), layout.originals);
  const splits = Array.from({ length: folds }, (_, fold) => ({
    train: positionsWhere(foldOf.length, (i) => foldOf[i] !== fold),
    test: positionsWhere(foldOf.length, (i) => foldOf[i] === fold),
  }));
  const usable = splits.filter(({ train, test }) => train.length > 0 && test.length > 0);
  if (usable.length > 0) return usable;
  throw new InputError(
    'Cannot make folds: the samples are copies of each other, which stay in one fold.',
  );
}

/** The samples of each class, in the order in which they are taken for training. */
function drawingOrder(layout: Layout, split: SplitKind, random: Random): number[][] {
  const { classes, classOf, groupOf, names } = layout;
  if (split === 'blocks') return membersInOrder(classOf, classes.length, names);
  const shuffled = classMembers(classOf, classes.length).map((list) =>
    Array.from(random.sample(list.length), (i) => list[i]),
  );
  if (split === 'random') return shuffled;
  const rank = random.sample(classOf.length);
  return shuffled.map((list) => list.sort((a, b) => rank[groupOf[a]] - rank[groupOf[b]]));
}

function perClassSplit(layout: Layout, count: number, split: SplitKind, random: Random): Split {
  const drawn = drawingOrder(layout, split, random).flatMap((list, c) => {
    if (list.length >= count) return list.slice(0, count);
    throw new InputError(
      `Cannot draw ${count} samples per class: "${layout.classes[c]}" has only ${list.length}.`,
    );
  });
  // A group or a set of copies that gave a training sample gives no test sample.
  const unitOf = (i: number): number =>
    split === 'groups' ? layout.groupOf[i] : layout.originals[i];
  const used = new Set(drawn.map(unitOf));
  const test = positionsWhere(layout.classOf.length, (i) => !used.has(unitOf(i)));
  return { train: Int32Array.from(drawn).sort(), test };
}

/**
 * The splits that a protocol asks for. They depend on the data and the seed alone, so that every
 * method is tried on the same ones. Copies of a sample stay on one side.
 *
 * @example
 * ```ts
 * import { trials } from '@sr/classifiers';
 *
 * const data = { samples: [[1], [2], [3], [4]], labels: ['a', 'a', 'b', 'b'] };
 * trials(data, { folds: 2, split: 'blocks' })[0].test; // Int32Array [0, 2]
 * ```
 */
export function trials(data: LabelledData, protocol: Protocol = {}): Trial[] {
  checkOptionNames('protocol', protocol, protocolNames);
  checkProtocol(data, protocol);
  const { perClass, folds = 5, split = 'random', repeats = 1, seed = 0 } = protocol;
  const samples = asMatrix(data.samples, 'the samples');
  const { rows } = samples;
  const { classes, classOf } = encodeLabels(labelsOf(data), rows);
  checkClassCount(classes);
  if (data.shape) checkRowLength(samples.columns, data.shape);
  // A given test part is used as it is.
  const fingerprints = data.test ? undefined : computeFingerprints(samples, data);
  const groups = data.groups && encodeLabels(data.groups, rows).classOf;
  const groupOf =
    (groups && fingerprints ? joinDuplicateGroups(fingerprints, groups) : groups) ?? classOf;
  const originals = fingerprints ? findOriginals(fingerprints) : allPositions(rows);
  const layout = {
    classes,
    classOf,
    groupOf,
    originals,
    names: checkTexts('names', data.names, rows),
  };
  const given =
    data.test &&
    encodeLabels(
      labelsOf(data.test, 'the test data'),
      asMatrix(data.test.samples, 'the test samples').rows,
    );

  const testPart = given && allPositions(given.classOf.length);

  const splitsOf = (random: Random): Split[] => {
    if (perClass === undefined)
      return testPart
        ? [{ train: allPositions(rows), test: testPart }]
        : foldSplits(layout, folds, split, random);
    const { train, test } = perClassSplit(layout, perClass, split, random);
    if ((testPart ?? test).length > 0) return [{ train, test: testPart ?? test }];
    throw new InputError(`Drawing ${perClass} samples per class leaves none to test on.`);
  };
  return Array.from({ length: repeats }, (_, repeat) =>
    splitsOf(new Random(seed, repeat)).map((parts, fold) => ({
      ...parts,
      repeat,
      fold,
      // The first fit has the protocol's own seed, and so equals training with that seed.
      seed: repeat + fold === 0 ? seed : new Random(seed, repeat, fold).integer(2 ** 31),
    })),
  ).flat();
}
