import { evaluate } from '@sr/classifiers';
import { InputError } from '@sr/linalg';
import type { Action } from '../command.ts';
import type { PipelineOptions } from '../pipeline-options.ts';
import { reportDuplicates } from './duplicates.ts';
import { estimatorOf } from './estimator.ts';
import { evaluationFields, evaluationText, type Sections } from './evaluation-output.ts';
import { readSides, type SideOptions } from './read-sides.ts';

type Options = PipelineOptions & SideOptions & Sections;

export const run: Action<[string], Options> = async ([path], options, terminal) => {
  const { perClass, folds, split, repeats, seed, noise, occlude, damageTraining } = options;
  const protocol = { perClass, folds, split, repeats, seed, noise, occlude, damageTraining };
  if (options.testLabels !== undefined && options.test === undefined)
    throw new InputError('--test-labels needs --test.');
  const estimator = await estimatorOf(options, split);
  const data = await readSides(path, options, terminal, estimator);
  if (data.groups && !data.test && split === undefined)
    terminal.note(
      'The samples come in groups, which a random split puts on both sides. --split groups keeps them apart.',
    );
  const duplicateFields = reportDuplicates(data, terminal);
  const evaluation = evaluate(estimator, data, { ...protocol, onProgress: terminal.onProgress });
  const backbone = data.backbone?.name ?? null;
  terminal.result({ ...evaluationFields(evaluation, options), backbone, ...duplicateFields }, () =>
    evaluationText(evaluation, backbone, protocol, options),
  );
};
