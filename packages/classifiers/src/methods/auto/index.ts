import { defineClassifier } from '../../definition/classifier.ts';
import { familiarEnough } from '../../kernel/class-regression.ts';
import { assessQueries, explainQuery } from './ensemble.ts';
import { getHeldOutScores } from './fit-ensemble.ts';
import { trainEnsemble, updateEnsemble } from './train.ts';

/**
 * The default classifier: a weighted mean of a few fixed models, most of them collaborative
 * representations in a kernel's space. Images are seen through Morlet filters, colour histograms and,
 * if the rows hold them, pretrained embeddings; time series through dilated convolutions; feature
 * vectors through several scalings and LDA. Images and series in flat rows are detected when `fit` is
 * given no layout. `model.describe()` gives the weights and the accuracy to expect. It has no options.
 *
 * @example
 * ```ts
 * import { auto } from '@sr/classifiers';
 *
 * const samples = [[1.0, 900], [1.1, 100], [0.9, 500], [2.0, 800], [2.1, 200], [1.9, 400]];
 * const model = auto().fit(samples, ['low', 'low', 'low', 'high', 'high', 'high']);
 * model.predict([[2.0, 500]]); // ['high']
 * model.describe().expectedAccuracy;
 * ```
 */
export const auto = /* @__PURE__ */ defineClassifier({
  name: 'auto',
  summary: 'A weighted mean of fixed models that suit the kind of data',
  fit: (training, _, context) => trainEnsemble(training, context),
  update: updateEnsemble,
  scores: (ensemble, queries, run) => assessQueries(ensemble, queries, run, false).scores,
  assess: assessQueries,
  familiarEnough,
  heldOutScores: getHeldOutScores,
  explain: explainQuery,
  describe: ({ spec, members, heldOut, expectedAccuracy }) => ({
    chosen: {
      input: spec.input,
      features: members
        .toSorted((a, b) => b.weight - a.weight)
        .map(({ name, weight }) => `${name} (${Math.round(100 * weight)}%)`)
        .join(', '),
    },
    expectedAccuracy,
    heldOut,
    revealsSamples: 'values' in spec.extractors,
  }),
});
