// The outlier score: the residual of a query's collaborative representation, in the space of an RBF
// kernel, over the training samples of its predicted class.
import type { FloatRows, KernelFunction } from '@sr/collab-rep';
import { kernelInto, packCentres } from '@sr/collab-rep/runtime';
import { cholesky, dot, type Matrix } from '@sr/linalg';
import {
  addToDiagonal,
  allPositions,
  MatrixBlock,
  positionsWhere,
  spreadPositions,
  withArena,
} from '@sr/linalg/runtime';
import { pick } from '../../definition/training-set.ts';
import { groupBy } from '../../group-by.ts';
import type { FeatureTable } from './feature-table.ts';
import { applyTerms, type FittedTerm } from './scaling.ts';

const kernel: KernelFunction = { kernel: 'rbf', gamma: 0.5, degree: 1, offset: 0 };
const lambda = 0.01;
/** A larger class is represented by this many of its samples. */
const maxReferenceCount = 100;

/** The training samples that queries are represented over. */
export interface References {
  terms: FittedTerm[];
  features: FeatureTable;
  classOf: Int32Array;
}

/** Queries with their predicted classes. */
export interface ResidualQueries {
  table: FeatureTable;
  /** The row of each query in `table`. */
  rows: Int32Array;
  predicted: ArrayLike<number>;
  /** If the queries are training samples: the fold of every training sample. A query's own fold is left out. */
  foldOf?: Int32Array;
}

/** Returns the kernel matrix of each of `sets` with `references`. */
function computeKernelMatrices(sets: FloatRows[], references: FloatRows): Matrix[] {
  return withArena((arena) => {
    const packed = withArena((inner) =>
      packCentres(arena, MatrixBlock.copy(inner, Float32Array, references)),
    );
    return sets.map((set) =>
      withArena((inner) => {
        const values = MatrixBlock.allocate(inner, Float32Array, set.rows, references.rows);
        kernelInto(values, MatrixBlock.copy(inner, Float32Array, set), packed, kernel);
        return values.read();
      }),
    );
  });
}

/** Returns k(x, x) − k(x)ᵀ(K + λI)⁻¹k(x) for each query x: 0 for a training sample, and 1 far from all. */
export function computeResiduals(
  { terms, features, classOf }: References,
  { table, rows, predicted, foldOf }: ResidualQueries,
): Float64Array {
  const residuals = new Float64Array(rows.length);
  for (const [classIndex, queries] of groupBy(
    allPositions(rows.length),
    (query) => predicted[query],
  )) {
    const members = positionsWhere(classOf.length, (i) => classOf[i] === classIndex);
    const indices = pick(members, spreadPositions(members.length, maxReferenceCount));
    const queryRows = Int32Array.from(queries, (query) => rows[query]);
    const references = applyTerms(terms, features, indices);
    const [gram, similarities] = computeKernelMatrices(
      [references, applyTerms(terms, table, queryRows)],
      references,
    );
    addToDiagonal(gram, lambda);
    for (const [fold, own] of groupBy(queries.keys(), (k) => foldOf?.[queryRows[k]] ?? -1)) {
      const kept = positionsWhere(indices.length, (k) => foldOf?.[indices[k]] !== fold);
      const whitened =
        kept.length > 0
          ? cholesky(gram.selectRows(kept).selectColumns(kept)).solveLower(
              similarities.selectRows(own).selectColumns(kept),
            )
          : undefined;
      own.forEach(
        (k, i) =>
          (residuals[queries[k]] = whitened ? 1 - dot(whitened.row(i), whitened.row(i)) : 1),
      );
    }
  }
  return residuals;
}
