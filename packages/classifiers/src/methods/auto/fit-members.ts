import { allPositions, Progress } from '@sr/linalg/runtime';
import { type FitContext, type Labelling, pick } from '../../definition/training-set.ts';
import type { FeatureTable } from './feature-table.ts';
import { fitMember, type Member, type MemberSpec } from './member.ts';
import { fitStackingWeights, type StackingData } from './stacking.ts';

export interface FittedMembers {
  members: Member[];
  /** The samples that all members held out. */
  rows: Int32Array;
  heldOut: StackingData;
}

/** Fits and weights the members. */
export function fitMembers(
  specs: MemberSpec[],
  features: FeatureTable,
  labelling: Labelling,
  { seed, ...run }: FitContext,
): FittedMembers {
  const progress = new Progress(run, 'fitting', specs.length);
  const fits = specs.map((spec) =>
    fitMember(spec, features, labelling, { seed, ...progress.part() }),
  );
  const offsets = fits.map(
    ({ heldOut }) => new Map(Array.from(heldOut.rows, (row, k) => [row, k])),
  );
  const rows = fits[0].heldOut.rows.filter((row) => offsets.every((map) => map.has(row)));
  const scores = fits.map(({ heldOut }, m) =>
    heldOut.scores.selectRows(rows.map((row) => offsets[m].get(row) as number)),
  );
  const heldOut = { scores, classOf: pick(labelling.classOf, rows) };
  const weights = fitStackingWeights(
    heldOut,
    allPositions(rows.length),
    specs.map(({ prior }) => prior),
  );
  return {
    members: fits.map(({ member }, m) => ({ ...member, weight: weights[m] })),
    rows,
    heldOut,
  };
}
