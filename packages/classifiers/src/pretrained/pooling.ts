import { FormatError } from '@sr/linalg';
import type { Embedding } from './backbone.ts';
import type { OutputTensor } from './onnx-runtime.ts';

type Patches = NonNullable<Embedding['patches']>;

function computeMeanPatch({ width, height, embeddingLength, data }: Patches): Float64Array {
  const sums = new Float64Array(embeddingLength);
  for (let offset = 0; offset < data.length; offset += embeddingLength)
    for (let index = 0; index < embeddingLength; index++) sums[index] += data[offset + index];
  return sums.map((sum) => sum / (width * height));
}

/** The last tokens form a square grid. Any before them are a class token and then registers. */
function poolTokens(data: Float32Array, tokenCount: number, embeddingLength: number): Embedding {
  const gridSize = Math.floor(Math.sqrt(tokenCount));
  const prefixLength = (tokenCount - gridSize ** 2) * embeddingLength;
  const patches = {
    width: gridSize,
    height: gridSize,
    embeddingLength,
    data: data.subarray(prefixLength),
  };
  const classToken = data.subarray(0, Math.min(prefixLength, embeddingLength));
  return { image: Float32Array.from([...classToken, ...computeMeanPatch(patches)]), patches };
}

function poolFeatureMap(data: Float32Array, [channels, height, width]: number[]): Embedding {
  const transposed = data.map(
    (_, index) => data[(index % channels) * width * height + Math.floor(index / channels)],
  );
  const patches = { width, height, embeddingLength: channels, data: transposed };
  return { image: Float32Array.from(computeMeanPatch(patches)), patches };
}

/** Converts a network's output to an embedding. Its rank identifies a vector, tokens or a feature map. */
export function poolOutput({ dims, data }: OutputTensor): Embedding {
  const [batchSize, ...shape] = dims;
  if (batchSize !== 1 || shape.length < 1 || shape.length > 3 || data.length === 0) {
    throw new FormatError(
      `The first output must have shape [1, features], [1, tokens, features] or [1, features, height, width]; got [${dims.join(', ')}].`,
    );
  }
  if (shape.length === 1) return { image: data };
  return shape.length === 2 ? poolTokens(data, shape[0], shape[1]) : poolFeatureMap(data, shape);
}
