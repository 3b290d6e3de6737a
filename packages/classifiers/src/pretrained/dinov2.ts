// DINOv2-small (Oquab et al., 2023), a ViT-S/14, as an ONNX graph over its published weights.
import type { HubFile } from './download.ts';
import { OnnxGraph } from './onnx-graph.ts';
import { parseSafetensors } from './safetensors.ts';

const hiddenSize = 384;
const headCount = 6;
const headSize = hiddenSize / headCount;
const layerCount = 12;
const patchSize = 14;
/** The width and height, in patches, of the grid of trained position embeddings. */
const trainedGridSize = 37;

export const dinov2 = {
  name: 'dinov2-small',
  patchSize,
  /** 145 tokens. The accuracy and time of other sizes are in docs/pretrained-backbone.md. */
  defaultSize: 168,
  embeddingLength: 2 * hiddenSize,
  file: {
    repo: 'facebook/dinov2-small',
    revision: 'ed25f3a31f01632728cabb09d1542f84ab7b0056',
    path: 'model.safetensors',
    sha256: 'ae1e99fcefd534ed978cdeb8326f08030c96e28b7a81ffcbc98a857c84d14be1',
    byteCount: 88_249_960,
  } satisfies HubFile,
};

/**
 * Builds the ONNX model for an input of shape [1, 3, size, size]. Its output, of shape
 * [1, tokenCount, 384], is the class token and then the patch tokens, after the final layer norm.
 *
 * @param filePath - The file that holds `safetensors`. If given, the model references the weight
 * matrices in that file instead of containing them, so the runtime memory-maps them.
 */
export function buildDinov2Model(
  safetensors: Uint8Array,
  size: number,
  filePath?: string,
): Uint8Array {
  const getTensor = parseSafetensors(safetensors);
  const graph = new OnnxGraph();
  const gridSize = size / patchSize;
  const tokenCount = 1 + gridSize ** 2;

  function addWeight(name: string): string {
    const { shape, bytes } = getTensor(name);
    if (!filePath || shape.length !== 2) return graph.addTensor({ shape, bytes });
    const offset = bytes.byteOffset - safetensors.byteOffset;
    return graph.addExternalTensor(shape, { location: filePath, offset, length: bytes.length });
  }
  const addParameters = (name: string): string[] =>
    [`${name}.weight`, `${name}.bias`].map(addWeight);
  const addReshape = (x: string, shape: number[]): string =>
    graph.addNode('Reshape', [x, graph.addIntegers(shape)]);
  const addTranspose = (x: string, perm: number[]): string =>
    graph.addNode('Transpose', [x], { perm });
  const addLinear = (x: string, name: string): string =>
    graph.addNode('Gemm', [x, ...addParameters(name)], { transB: 1 });
  const addLayerNorm = (x: string, name: string): string =>
    graph.addNode('LayerNormalization', [x, ...addParameters(name)], { epsilon: { float: 1e-6 } });
  const addResidual = (x: string, branch: string, name: string): string =>
    graph.addNode('Add', [x, graph.addNode('Mul', [branch, addWeight(`${name}.lambda1`)])]);

  /** Returns [tokenCount, hiddenSize]. The patches' position embeddings are resized bicubically. */
  function addEmbeddings(pixels: string): string {
    const { bytes } = getTensor('embeddings.position_embeddings');
    const rowBytes = hiddenSize * Float32Array.BYTES_PER_ELEMENT;
    const classToken = graph.addNode('Add', [
      addReshape(addWeight('embeddings.cls_token'), [1, hiddenSize]),
      graph.addTensor({ shape: [1, hiddenSize], bytes: bytes.subarray(0, rowBytes) }),
    ]);
    const trainedPositions = graph.addTensor({
      shape: [1, trainedGridSize, trainedGridSize, hiddenSize],
      bytes: bytes.subarray(rowBytes),
    });
    const positionShape = graph.addIntegers([1, hiddenSize, gridSize, gridSize]);
    const positions = graph.addNode(
      'Resize',
      [addTranspose(trainedPositions, [0, 3, 1, 2]), '', '', positionShape],
      { mode: 'cubic' },
    );
    const patches = graph.addNode(
      'Conv',
      [pixels, ...addParameters('embeddings.patch_embeddings.projection')],
      { strides: [patchSize, patchSize] },
    );
    const columns = addReshape(graph.addNode('Add', [patches, positions]), [hiddenSize, -1]);
    return graph.addNode('Concat', [classToken, addTranspose(columns, [1, 0])], { axis: 0 });
  }

  /** softmax(Q Kᵀ / √headSize) V for each head, then the output projection. */
  function addAttention(x: string, name: string): string {
    const addHeads = (projection: string, perm: number[]): string =>
      addTranspose(
        addReshape(addLinear(x, `${name}.attention.${projection}`), [-1, headCount, headSize]),
        perm,
      );
    const scores = graph.addNode('Mul', [
      graph.addNode('MatMul', [addHeads('query', [1, 0, 2]), addHeads('key', [1, 2, 0])]),
      graph.addScalar(1 / Math.sqrt(headSize)),
    ]);
    const weights = graph.addNode('Softmax', [scores]);
    const heads = graph.addNode('MatMul', [weights, addHeads('value', [1, 0, 2])]);
    const merged = addReshape(addTranspose(heads, [1, 0, 2]), [-1, hiddenSize]);
    return addLinear(merged, `${name}.output.dense`);
  }

  /** x (erf(x / √2) + 1) / 2, in the order of nodes that ONNX Runtime fuses into one. */
  function addGelu(x: string): string {
    const erf = graph.addNode('Erf', [graph.addNode('Div', [x, graph.addScalar(Math.SQRT2)])]);
    const product = graph.addNode('Mul', [x, graph.addNode('Add', [erf, graph.addScalar(1)])]);
    return graph.addNode('Mul', [product, graph.addScalar(0.5)]);
  }

  let tokens = addEmbeddings(graph.addInput('pixel_values', [1, 3, size, size]));
  for (let index = 0; index < layerCount; index++) {
    const layer = `encoder.layer.${index}`;
    const attention = addAttention(addLayerNorm(tokens, `${layer}.norm1`), `${layer}.attention`);
    tokens = addResidual(tokens, attention, `${layer}.layer_scale1`);
    const hidden = addGelu(addLinear(addLayerNorm(tokens, `${layer}.norm2`), `${layer}.mlp.fc1`));
    tokens = addResidual(tokens, addLinear(hidden, `${layer}.mlp.fc2`), `${layer}.layer_scale2`);
  }
  const shape = [1, tokenCount, hiddenSize];
  return graph.encodeModel(addReshape(addLayerNorm(tokens, 'layernorm'), shape), shape);
}
