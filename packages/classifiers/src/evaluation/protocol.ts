import { InputError, type Label, type MatrixLike } from '@sr/linalg';
import { checkChoice, checkInteger, checkNumber } from '@sr/linalg/runtime';
import type { RowLayout } from '../definition/training-set.ts';

/** Samples and their labels. A `Dataset` from `@sr/datasets` is one. */
export interface LabelledData extends RowLayout {
  /** One row for each sample. */
  samples: MatrixLike;
  /** Each sample's class. Evaluation refuses data without them. */
  labels?: ArrayLike<Label>;
  /** Each sample's name, such as its file. Block splits follow their natural order. */
  names?: readonly string[];
  /** Each sample's group, such as the object shown. */
  groups?: ArrayLike<Label>;
  /** Samples to test on. The others are then for training only. */
  test?: LabelledData;
}

/**
 * How samples are set aside: at `random`; in `blocks` of neighbours, for sequences such as poses; or
 * by whole `groups`, so that no object or subject is on both sides.
 */
export type SplitKind = 'random' | 'blocks' | 'groups';

/** How to evaluate. By default: on the data's test part if it has one, else on 5 stratified folds. */
export interface Protocol {
  /** Train on this many samples of each class, and test on the rest, or on the test part. */
  perClass?: number;
  /** Cross-validate with this many folds. */
  folds?: number;
  /** `random` by default. With `perClass`, `blocks` takes the first samples. */
  split?: SplitKind;
  /** How often to run it all, with new draws. 1 by default. */
  repeats?: number;
  /** The seed of the splits, the damage and the fits. 0 by default. */
  seed?: number;
  /** Add white Gaussian noise to the test samples, at this signal-to-noise ratio in dB. */
  noise?: number;
  /** Cover each test image with a black square of this side, in pixels. */
  occlude?: number;
  /** Damage the training samples in the same way. */
  damageTraining?: boolean;
}

/** The names in {@link Protocol}. */
export const protocolNames = [
  'perClass',
  'folds',
  'split',
  'repeats',
  'seed',
  'noise',
  'occlude',
  'damageTraining',
] as const;

/** Throws unless the protocol makes sense for the data. */
export function checkProtocol(data: LabelledData, protocol: Protocol): void {
  const {
    perClass,
    folds,
    split,
    repeats = 1,
    seed = 0,
    noise,
    occlude,
    damageTraining,
  } = protocol;
  if (perClass !== undefined) checkInteger('the samples per class', perClass, { atLeast: 1 });
  if (folds !== undefined) checkInteger('folds', folds, { atLeast: 2 });
  if (split !== undefined) checkChoice('split', split, ['random', 'blocks', 'groups']);
  if (noise !== undefined) checkNumber('noise', noise);
  checkInteger('repeats', repeats, { atLeast: 1, atMost: 10_000 });
  checkInteger('seed', seed);
  const faults: [boolean | undefined, string][] = [
    [
      perClass !== undefined && folds !== undefined,
      'Give a number of samples per class or of folds, not both.',
    ],
    [data.test && folds !== undefined, 'Give folds or test data, not both.'],
    [
      data.test && split && perClass === undefined,
      'With test data, a split applies only to a draw of samples per class.',
    ],
    [
      split === 'groups' && !data.groups,
      'A split by groups needs the group of each sample, and this data has none.',
    ],
    [occlude !== undefined && !data.shape, 'Occlusion needs images. Give the shape of the rows.'],
    [
      damageTraining && noise === undefined && occlude === undefined,
      'Damaging the training samples needs noise or occlusion.',
    ],
  ];
  const fault = faults.find(([applies]) => applies);
  if (fault) throw new InputError(fault[1]);
  if (occlude !== undefined && data.shape) {
    const atMost = Math.min(data.shape.width, data.shape.height);
    checkInteger('the side of the occlusion', occlude, { atLeast: 0, atMost });
  }
}
