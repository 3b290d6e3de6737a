import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { BackboneUnavailableError, loadBackbone } from '@sr/classifiers/pretrained';
import { CancelledError, FormatError, InputError } from '@sr/linalg';
import { describe, expect, it } from 'vitest';
import { scratchFolder } from '../../../testing/data.ts';
import { OnnxGraph } from '../src/pretrained/onnx-graph.ts';

/** Returns a model that reshapes its 2×2 input to `shape`. */
function createReshapeModel(shape: number[]): Uint8Array {
  const graph = new OnnxGraph();
  const input = graph.addInput('input', [1, 3, 2, 2]);
  return graph.encodeModel(graph.addNode('Reshape', [input, graph.addIntegers(shape)]), shape);
}

const weights = createReshapeModel([1, 12]);
/** Keeps values on the 0–255 scale. */
const preprocessing = { size: 2, mean: [0, 0, 0], std: [1 / 255, 1 / 255, 1 / 255] } as const;
/** Its input tensor is 0, 1, …, 11. */
const image = {
  width: 2,
  height: 2,
  channels: 3,
  data: Uint8Array.of(0, 4, 8, 1, 5, 9, 2, 6, 10, 3, 7, 11),
} as const;
const tensor = Float32Array.from({ length: 12 }, (_, index) => index);

describe.each(['native', 'wasm'] as const)('an ONNX model on the %s runtime', (runtime) => {
  it.each([
    { shape: [1, 12], embedding: [...tensor], patches: undefined },
    { shape: [1, 3, 2, 2], embedding: [1.5, 5.5, 9.5], patches: [...image.data] },
    { shape: [1, 4, 3], embedding: [4.5, 5.5, 6.5], patches: [...tensor] },
    // A class token, a register and four patch tokens.
    { shape: [1, 6, 2], embedding: [0, 1, 7, 8], patches: [...tensor.subarray(4)] },
  ])('pools an output of shape $shape', async ({ shape, embedding, patches }) => {
    const model = createReshapeModel(shape);
    const backbone = await loadBackbone({ weights: model, preprocessing, runtime });
    expect(backbone.spec).toEqual({
      name: 'custom',
      sha256: createHash('sha256').update(model).digest('hex'),
      preprocessing,
      embeddingLength: embedding.length,
    });
    const result = await backbone.embed(image);
    expect([...result.image]).toEqual(embedding);
    expect(result.patches && [...result.patches.data]).toEqual(patches);
    await backbone.dispose();
    await expect(backbone.embed(image)).rejects.toThrow(/after dispose/);
  });

  it.each([
    ['another input size', { weights, preprocessing: { size: 3 } }, /\[1, 3, 3, 3\]/],
    ['no batch axis', { weights: createReshapeModel([12]), preprocessing }, /got \[12\]/],
    ['truncated bytes', { weights: weights.subarray(0, 30), preprocessing }, /as an ONNX model/],
    ['no bytes', { weights: new Uint8Array(), preprocessing }, /as an ONNX model/],
  ])('is rejected with %s', async (_, options, message) => {
    const loading = loadBackbone({ ...options, runtime });
    await expect(loading).rejects.toThrow(FormatError);
    await expect(loading).rejects.toThrow(message);
  });
});

it('falls back to WebAssembly for an IR version that the native runtime rejects', async () => {
  const model = Uint8Array.from(weights);
  model[1] = 10; // The value of `ir_version`, the first field.
  const options = { weights: model, preprocessing };
  await expect(loadBackbone({ ...options, runtime: 'native' })).rejects.toThrow(/IR version/);
  expect((await (await loadBackbone(options)).embed(image)).image).toEqual(tensor);
});

it('crops the centre, replicates grey and normalises each channel', async () => {
  const backbone = await loadBackbone({
    weights,
    preprocessing: { size: 2, mean: [0, 1, 0.5], std: [1, 1, 0.25] },
  });
  const data = Uint8Array.of(9, 0, 255, 9, 9, 255, 255, 9);
  const result = await backbone.embed({ width: 4, height: 2, channels: 1, data });
  expect([...result.image]).toEqual([0, 1, 1, 1, -1, 0, 0, 0, -2, 2, 2, 2]);
});

it('rejects an image with missing or non-finite values', async () => {
  const backbone = await loadBackbone({ weights, preprocessing });
  await expect(backbone.embed({ ...image, width: 3 })).rejects.toThrow(/Expected 18 values/);
  const data = new Float32Array(12).fill(NaN);
  await expect(backbone.embed({ ...image, data })).rejects.toThrow(/finite/);
});

it('loads the weights of `expected` from a path or file URL, and rejects others', async () => {
  const { spec: expected } = await loadBackbone({ weights, preprocessing });
  const path = join(scratchFolder(), 'model.onnx');
  writeFileSync(path, weights);
  for (const source of [path, pathToFileURL(path)])
    expect((await loadBackbone({ weights: source, expected })).spec).toEqual(expected);
  await expect(loadBackbone({ expected })).rejects.toThrow(`SHA-256 ${expected.sha256}`);
  await expect(loadBackbone({ expected, weights: createReshapeModel([1, 4, 3]) })).rejects.toThrow(
    FormatError,
  );
});

it.each([
  [{ weights: 'missing.onnx' }, /Cannot read the weights file missing.onnx/],
  [{ weights: 5 }, /a path, a URL or bytes/],
  [{ weights, runtime: 'cuda' }, /runtime/],
  [{ weights, preprocessing: { size: 0 } }, /preprocessing.size/],
  [{ weights, preprocessing: { std: [1, 0, 1] } }, /preprocessing.std/],
  [{ weights, preprocessing: { mean: [1] } }, /preprocessing.mean/],
])(
  'reports invalid options as InputError, which causes no fallback: %#',
  async (options, message) => {
    const error = await loadBackbone(options as never).catch((cause) => cause);
    expect(error.constructor).toBe(InputError);
    expect(error.message).toMatch(message);
  },
);

it('reports a runtime that the host lacks as unavailable', async () => {
  await expect(loadBackbone({ weights, runtime: 'webgpu' })).rejects.toThrow(
    BackboneUnavailableError,
  );
});

it('rejects if `signal` is already aborted', async () => {
  await expect(loadBackbone({ weights, signal: AbortSignal.abort() })).rejects.toThrow(
    CancelledError,
  );
});
