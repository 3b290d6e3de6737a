import type { Row } from '../harness/row.ts';
import { classifierCommandRows } from './classifier-commands.ts';
import { photoRows } from './photos.ts';
import { pipelineRows } from './pipelines.ts';
import { basisPursuitRows } from './basis-pursuit.ts';
import { groupLassoRows } from './group-lasso.ts';
import { lassoRows } from './lasso.ts';
import { autoRows } from './auto.ts';
import { denseRows } from './dense.ts';
import { greedyRows } from './greedy.ts';
import { discriminativeRows } from './discriminative.ts';
import { selectionRows } from './selection.ts';
import { onlineLearningRows } from './online-learning.ts';
import { readingRows } from './reading.ts';
import { representationRows } from './representation.ts';
import { imageRows } from './images.ts';
import { transformRows } from './transforms.ts';
import { seriesRows } from './series.ts';

/** Every row of the benchmark. */
export const rows: Row[] = [
  // One line for each file in this folder.
  ...denseRows,
  ...greedyRows,
  ...lassoRows,
  ...basisPursuitRows,
  ...groupLassoRows,
  ...onlineLearningRows,
  ...representationRows,
  ...autoRows,
  ...readingRows,
  ...pipelineRows,
  ...classifierCommandRows,
  ...photoRows,
  ...discriminativeRows,
  ...selectionRows,
  ...transformRows,
  ...imageRows,
  ...seriesRows,
];
