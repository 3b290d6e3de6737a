import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { expectClose } from '../../../testing/close.ts';
import { decodeModel, encodeModel } from '../src/index.ts';
import { drawCase } from './fixtures/version-1/auto-cases.mjs';

const read = (name) => readFileSync(new URL(`fixtures/version-1/${name}`, import.meta.url));
const { classes, queries, confidences } = JSON.parse(read('expected.json').toString());

it.each(Object.keys(confidences))(
  'a version 1 file of %s answers as when it was written, and can be updated',
  (name) => {
    const model = decodeModel(read(`${name}.sr`));
    const answers = model.classify(queries);
    expect(answers.map(({ label }) => label)).toEqual(classes);
    expectClose(
      answers.map(({ confidence }) => confidence),
      confidences[name],
      1e-4,
    );
    expect(model.update({ remove: [classes[0]] }).predict(queries.slice(1))).toEqual(
      classes.slice(1),
    );
  },
);

it.each(Object.entries(JSON.parse(read('auto-expected.json').toString())))(
  'a version 1 file of auto on %s data gives its old answers, also once saved as version 2',
  (name, { expectedAccuracy, answers }) => {
    const migrated = decodeModel(read(`auto-${name}.sr`));
    const { samples } = drawCase(name, 8, 1, 4);
    for (const model of [migrated, decodeModel(encodeModel(migrated))]) {
      const actual = model.classify(samples, { reject: true });
      expect(actual.map(({ label }) => label)).toEqual(answers.map(({ label }) => label));
      for (const field of ['confidence', 'familiarity'])
        expectClose(
          actual.map((answer) => answer[field]),
          answers.map((answer) => answer[field]),
          1e-4,
        );
      expect(model.describe().expectedAccuracy).toBeCloseTo(expectedAccuracy, 12);
      expect(model.explain(samples[0]).contributors[0].sample).toHaveLength(model.features);
    }
  },
);
