import type { Label, Matrix } from '@sr/linalg';
import { positionsWhere } from '@sr/linalg/runtime';
import type { Evidence } from '../definition/classifier.ts';
import { bestClasses } from '../evaluation/best-classes.ts';
import { keptRows, type ModelParts } from '../model/parts.ts';
import { applySteps, scoreFeatures } from '../model/stages.ts';
import { sparsityConcentration } from './concentration.ts';

/** A training sample that carries a prediction. */
export interface Contributor<Name extends Label = Label> {
  /** Its position among the training samples. */
  index: number;
  /** Its class. */
  label: Name;
  /** Its name, if names were given. */
  name?: string;
  /** How strongly it speaks for its class. */
  weight: number;
  /** Its values, before any step. Absent if the model was saved without its samples. */
  sample?: Float64Array;
}

/** Why a model answered one query as it did. Parts that the method does not have are absent. */
export interface Explanation<Name extends Label = Label> extends Evidence {
  /** The best class. */
  label: Name;
  /** The query as a row, before any step. */
  query: Float64Array;
  /** The score of each class. */
  scores: Float64Array;
  /** The training samples of greatest positive weight, strongest first. */
  contributors: Contributor<Name>[];
  /** The sparsity concentration index of the coefficients. */
  concentration?: number;
  /** Whether `reconstruction` and `discounted` are images of the model's shape, not features. */
  inPixels: boolean;
}

/** Explains one checked row. */
export function explainQuery<Name extends Label>(
  parts: ModelParts<Name>,
  query: Matrix,
  count: number,
): Explanation<Name> {
  const { classes, classOf, steps, classifier, features, names, shape } = parts;
  const transformed = applySteps(steps, query, {});
  const scores = scoreFeatures(classifier, transformed, classes.length, {});
  const evidence = classifier.stage.definition.explain?.(classifier.state, transformed.data) ?? {};
  const { coefficients, contributions = coefficients ?? [], reconstruction, discounted } = evidence;
  const strongest = positionsWhere(classOf.length, (i) => contributions[i] > 0)
    .sort((a, b) => contributions[b] - contributions[a] || a - b)
    .subarray(0, count);
  return {
    ...evidence,
    label: classes[bestClasses(scores)[0]],
    query: query.data,
    scores: scores.data,
    contributors: Array.from(strongest, (index) => ({
      index,
      label: classes[classOf[index]],
      name: names?.[index],
      weight: contributions[index],
      sample: parts.samples && keptRows(parts, index, index + 1).data.slice(),
    })),
    concentration: coefficients && sparsityConcentration(coefficients, classOf),
    inPixels:
      shape !== undefined &&
      steps.every(({ stage }) => stage.definition.keepsShape) &&
      [reconstruction, discounted].every((values) => !values || values.length === features),
  };
}
