import { timed } from '@sr/linalg/runtime';
import type { BackboneFlags } from '../backbone-options.ts';
import type { Action } from '../command.ts';
import type { DataOptions } from '../data-options.ts';
import { checkOutput, writeOutput } from '../output.ts';
import type { PipelineOptions } from '../pipeline-options.ts';
import { duration } from '../wording.ts';
import { reportDuplicates } from './duplicates.ts';
import { estimatorOf } from './estimator.ts';
import { encodeWithSummary } from './model-summary.ts';
import { readLabelled, whiteOf } from './read-data.ts';

type Options = PipelineOptions &
  DataOptions &
  BackboneFlags & { output: string; keepSamples?: boolean };

export const run: Action<[string], Options> = async ([path], options, terminal) => {
  const { output, keepSamples, seed, plugin = [] } = options;
  const { onProgress } = terminal;
  checkOutput(output, [path, options.backbone, ...plugin]);
  const estimator = await estimatorOf(options);
  const startTime = performance.now();
  const data = await readLabelled(path, options, terminal, estimator);
  await data.embedder?.dispose();
  const embeddingSeconds = data.backbone ? (performance.now() - startTime) / 1000 : 0;
  const { samples, labels, shape, seriesChannels, backbone } = data;
  const { groups, names, featureNames, flatImages, test } = data;
  if (test)
    terminal.note(`Left out the ${test.samples.rows} test samples. \`sr evaluate\` uses them.`);

  const { duplicates } = reportDuplicates({ ...data, test: undefined }, terminal);
  const white = whiteOf(data);
  const { value: model, seconds: fitSeconds } = timed(() =>
    estimator
      .fit(samples, labels, {
        shape,
        seriesChannels,
        backbone,
        white,
        groups,
        names,
        featureNames,
        flatImages,
        seed,
        onProgress,
      })
      .calibrate({ onProgress }),
  );
  const seconds = embeddingSeconds + fitSeconds;
  const { bytes, fields, text } = encodeWithSummary(model, { keepSamples });
  writeOutput(output, bytes);
  terminal.result(
    { output, bytes: bytes.length, seconds, ...fields, duplicates },
    () => `Trained in ${duration(seconds)} and wrote ${output}.\n${text}`,
  );
};
