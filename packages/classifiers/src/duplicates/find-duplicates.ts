import { encodeLabels, type Matrix, toMatrix } from '@sr/linalg';
import type { LabelledData } from '../evaluation/protocol.ts';
import { groupBy } from '../group-by.ts';
import { computeFingerprints, findOriginals } from './fingerprints.ts';

/**
 * Finds the samples that are copies of each other. Images may have been re-encoded; other
 * rows must be equal. Blank images and rows of fewer than 8 distinct integers are never copies, since they
 * repeat by chance.
 *
 * @returns Each set of two or more copies, as increasing sample indices.
 * @example
 * ```ts
 * import { findDuplicates } from '@sr/classifiers';
 *
 * findDuplicates({ samples: [[0.3, 1.7], [2.5, 0.1], [0.3, 1.7]] }); // [[0, 2]]
 * ```
 */
export function findDuplicates(data: LabelledData): number[][] {
  const originals = findOriginals(computeFingerprints(toMatrix(data.samples, 'the samples'), data));
  return [...groupBy(originals.keys(), (i) => originals[i]).values()].filter(
    (set) => set.length > 1,
  );
}

/** Returns `groups` with the groups of copies joined, or `groups` itself if `fingerprints` has no copies. */
export function joinDuplicateGroups(
  fingerprints: Matrix,
  groups: Int32Array | undefined,
): Int32Array | undefined {
  const originals = findOriginals(fingerprints);
  if (originals.every((original, i) => original === i)) return groups;
  if (!groups) return encodeLabels(originals).classOf;
  const parents = groups.map((_, group) => group);
  const findRoot = (group: number): number => {
    while (parents[group] !== group) group = parents[group] = parents[parents[group]];
    return group;
  };
  originals.forEach((original, i) => (parents[findRoot(groups[i])] = findRoot(groups[original])));
  return encodeLabels(groups.map(findRoot)).classOf;
}
