import { type Dataset, encodeNpz } from '@sr/datasets';
import { InputError, type Label } from '@sr/linalg';
import type { NdArray } from '@sr/linalg/npy';
import type { BackboneFlags } from '../../backbone-options.ts';
import { readTrainingData } from '../../classify/read-data.ts';
import type { Action } from '../../command.ts';
import type { DataOptions } from '../../data-options.ts';
import { checkOutput, writeOutput } from '../../output.ts';
import { counted } from '../../wording.ts';

type Options = DataOptions & BackboneFlags & { output: string };

function toListArray(values: Label[]): NdArray {
  const isNumeric = values.every((value) => typeof value === 'number');
  return {
    shape: [values.length],
    data: isNumeric ? Float64Array.from(values) : values.map(String),
  };
}

/** Returns the arrays of one part of a data set, with `prefix` before their names. */
function toNamedArrays(
  { samples, names, labels, groups }: Dataset,
  prefix: string,
): Record<string, NdArray> {
  const arrays: Record<string, NdArray> = {
    [`${prefix}embeddings`]: {
      shape: [samples.rows, samples.columns],
      data: new Float32Array(samples.data),
    },
  };
  for (const [key, values] of Object.entries({ names, labels, groups }))
    if (values) arrays[prefix + key] = toListArray(values);
  return arrays;
}

export const run: Action<[string], Options> = async ([path], options, terminal) => {
  const { output, backbone = 'dinov2-small' } = options;
  if (backbone === 'none') throw new InputError('--backbone must name a backbone; got "none".');
  if (!/\.npz$/i.test(output)) throw new InputError(`--output must end in .npz; got "${output}".`);
  checkOutput(output, [path, backbone]);
  const flags = { ...options, backbone: backbone === 'auto' ? 'dinov2-small' : backbone };
  const data = await readTrainingData(path, flags, terminal);
  const { samples, test } = data;
  writeOutput(
    output,
    encodeNpz({ ...toNamedArrays(data, ''), ...(test && toNamedArrays(test, 'test_')) }),
  );
  const imageCount = samples.rows + (test?.samples.rows ?? 0);
  terminal.result(
    {
      output,
      samples: samples.rows,
      testSamples: test?.samples.rows,
      features: samples.columns,
      backbone: data.backbone?.name,
      backboneSpec: data.backbone,
    },
    () =>
      `Embedded ${counted(imageCount, 'image')} with ${data.backbone?.name}, ${samples.columns} values each, and wrote ${output}.`,
  );
};
