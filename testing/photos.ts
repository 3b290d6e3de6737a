// Generated photos, and a backbone for them that needs no download.
import { Random } from '@sr/linalg';
import { onTestFinished, vi } from 'vitest';
import { OnnxGraph } from '../packages/classifiers/src/pretrained/onnx-graph.ts';
import { scratchFolder } from './data.ts';

/** A noisy colour image in which `channel` (0 to 2) is brighter than the others. */
export function createTintedImage(
  channel: number,
  seed: number,
  width = 48,
  height = 40,
): { width: number; height: number; channels: 3; data: Uint8Array } {
  const random = new Random(seed, channel);
  const tint = [0, 1, 2].map((index) => (index === channel ? 150 : 50) + 20 * random.uniform());
  const data = new Uint8Array(width * height * 3).map(
    (_, i) => tint[i % 3] + 60 * random.uniform(),
  );
  return { width, height, channels: 3, data };
}

/** An ONNX model whose embedding is the mean of each channel in each quadrant: 12 values. */
export function createPoolingModel(size = 224): Uint8Array {
  const graph = new OnnxGraph();
  const window = [size / 2, size / 2];
  const pooled = graph.addNode('AveragePool', [graph.addInput('pixels', [1, 3, size, size])], {
    kernel_shape: window,
    strides: window,
  });
  return graph.encodeModel(graph.addNode('Flatten', [pooled]), [1, 12]);
}

/** Makes DINOv2's weights unobtainable for this process and its children, until the running test ends. */
export function disableWeights(): void {
  vi.stubEnv('HF_HUB_CACHE', scratchFolder());
  vi.stubEnv('HF_HUB_OFFLINE', '1');
  onTestFinished(() => void vi.unstubAllEnvs());
}
