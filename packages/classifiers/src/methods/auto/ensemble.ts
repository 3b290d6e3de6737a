// The fitted state of `auto`, and its answers.
import { Matrix, type RunOptions } from '@sr/linalg';
import { allPositions, Progress } from '@sr/linalg/runtime';
import type { HeldOutSummary } from '../../confidence/held-out-summary.ts';
import type { Assessment, Evidence } from '../../definition/classifier.ts';
import { bestClasses } from '../../evaluation/best-classes.ts';
import { targetResiduals } from '../../kernel/class-regression.ts';
import { bestScores } from '../../model/stages.ts';
import { extractFeatures, getBatchSize } from './extractors.ts';
import type { FeatureTable } from './feature-table.ts';
import { isBlankImage } from './image-input.ts';
import type { EnsembleSpec } from './member-specs.ts';
import { computeCoefficients, type Member, mergeTerms, scoreMembers } from './member.ts';
import { computeResiduals } from './residuals.ts';
import { combineScores } from './stacking.ts';

/** The state of `auto`. */
export interface Ensemble {
  spec: EnsembleSpec;
  members: Member[];
  /** A factor on each class's score. */
  classGains: Float64Array;
  sampleCount: number;
  /** What residuals and updates need of the training samples. Absent in a model from format 1. */
  training?: { features: FeatureTable; classOf: Int32Array; hasBlankImage: boolean };
  heldOut?: HeldOutSummary;
  expectedAccuracy?: number;
}

export function applyClassGains(scores: Matrix, classGains: Float64Array): Matrix {
  for (let i = 0; i < scores.data.length; i++) scores.data[i] *= classGains[i % classGains.length];
  return scores;
}

function extractQueryFeatures({ spec, members }: Ensemble, queries: Matrix): FeatureTable {
  return extractFeatures(
    spec,
    members.flatMap(({ terms }) => terms.map(({ features }) => features)),
    queries,
  );
}

function scoreTable({ members, classGains }: Ensemble, table: FeatureTable): Matrix {
  return applyClassGains(scoreMembers(members, table), classGains);
}

/** One minus the residual, and 0 for a blank image unless training had one. */
function computeFamiliarity(
  ensemble: Ensemble,
  queries: Matrix,
  table: FeatureTable,
  scores: Matrix,
): Float64Array {
  const {
    training,
    members,
    spec: { image },
  } = ensemble;
  if (!training) return bestScores(scores);
  const residuals = computeResiduals(
    { ...training, terms: mergeTerms(members) },
    { table, rows: allPositions(queries.rows), predicted: bestClasses(scores) },
  );
  return residuals.map((residual, i) =>
    image && !training.hasBlankImage && isBlankImage(image, queries.row(i)) ? 0 : 1 - residual,
  );
}

/** Scores `queries` in batches. Without `withFamiliarity`, the familiarities are left at 0. */
export function assessQueries(
  ensemble: Ensemble,
  queries: Matrix,
  run: RunOptions,
  withFamiliarity = true,
): Assessment {
  const scores = new Matrix(queries.rows, ensemble.classGains.length);
  const familiarity = new Float64Array(queries.rows);
  const progress = new Progress(run, 'classifying', queries.rows);
  const batchSize = getBatchSize(queries.columns);
  for (let first = 0; first < queries.rows; first += batchSize) {
    const batch = queries.rowRange(first, first + batchSize);
    const table = extractQueryFeatures(ensemble, batch);
    const batchScores = scoreTable(ensemble, table);
    scores.data.set(batchScores.data, first * scores.columns);
    if (withFamiliarity)
      familiarity.set(computeFamiliarity(ensemble, batch, table, batchScores), first);
    progress.advance(batch.rows);
  }
  return { scores, familiarity };
}

export function explainQuery(ensemble: Ensemble, query: Float64Array): Evidence {
  const { members, sampleCount } = ensemble;
  const table = extractQueryFeatures(ensemble, new Matrix(1, query.length, query));
  const codes = members.map(
    (member) => new Matrix(1, sampleCount, computeCoefficients(member, table, sampleCount)),
  );
  return {
    coefficients: combineScores(
      codes,
      members.map(({ weight }) => weight),
    ).data,
    residuals: targetResiduals(scoreTable(ensemble, table).data),
  };
}
