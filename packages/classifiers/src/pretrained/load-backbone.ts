import { CancelledError, FormatError, InputError } from '@sr/linalg';
import { checkChoice, checkOptionNames } from '@sr/linalg/runtime';
import type { BackbonePreprocessing, BackboneSpec } from '../definition/backbone-spec.ts';
import type { Backbone } from './backbone.ts';
import { buildDinov2Model, dinov2 } from './dinov2.ts';
import type { DownloadProgress } from './download.ts';
import { BackboneUnavailableError, formatCause } from './errors.ts';
import {
  type BackboneRuntime,
  createSession,
  importRuntimes,
  type Runtime,
  runtimeNames,
  type Session,
} from './onnx-runtime.ts';
import { poolOutput } from './pooling.ts';
import { createInputTensor, resolvePreprocessing } from './preprocessing.ts';
import { isSafetensors } from './safetensors.ts';
import {
  assertDigest,
  loadHubWeights,
  loadUserWeights,
  type Weights,
  type WeightsSource,
} from './weights.ts';

/** The options of {@link loadBackbone}. */
export interface BackboneOptions {
  /**
   * A copy of DINOv2-small's `model.safetensors`, or an ONNX model with one float32 input of shape
   * [1, 3, size, size]. Default: DINOv2-small, from the cache or else from huggingface.co.
   */
  weights?: WeightsSource;
  /**
   * The conversion of an image to the input tensor. Default: ImageNet's mean and standard deviation,
   * and a `size` of 168 for DINOv2, where it must be a multiple of 14, or 224 for an ONNX model.
   */
  preprocessing?: Partial<BackbonePreprocessing>;
  /**
   * The backbone of a saved model. Its preprocessing replaces `preprocessing`, and weights with a
   * different SHA-256 are rejected.
   */
  expected?: BackboneSpec;
  /** The build of ONNX Runtime to use. Default: `auto`. */
  runtime?: BackboneRuntime;
  /** Called with `receivedBytes` 0 when a download starts, then for each chunk. Not called for cached weights. */
  onDownload?: (progress: DownloadProgress) => void;
  /** Aborts loading, which then rejects with `CancelledError`. */
  signal?: AbortSignal;
}

const optionNames = ['weights', 'preprocessing', 'expected', 'runtime', 'onDownload', 'signal'];
const customDefaultSize = 224;

async function loadWeights(options: BackboneOptions): Promise<Weights> {
  const { expected } = options;
  if (options.weights === undefined) return loadHubWeights(dinov2.file, options);
  const weights = await loadUserWeights(options.weights, options);
  if (expected)
    assertDigest(weights, expected.sha256, 'Use the file that the model was trained with.');
  if (isSafetensors(weights.bytes)) {
    const advice = `Only the safetensors file of ${dinov2.file.repo} is supported; export other networks to ONNX.`;
    assertDigest(weights, dinov2.file.sha256, advice);
  }
  return weights;
}

async function createDinov2Session(
  runtime: Runtime,
  { bytes, filePath }: Weights,
  size: number,
): Promise<Session> {
  const createEmbedded = (): Promise<Session> =>
    createSession(runtime, buildDinov2Model(bytes, size));
  if (runtime.name !== 'native' || !filePath) return createEmbedded();
  // Referencing the file avoids copying the weights. For a model in memory the path is relative to the
  // working directory; that fails across Windows drives, and recent runtimes reject a path outside it.
  const location = process.getBuiltinModule('node:path').relative('.', filePath);
  return createSession(runtime, buildDinov2Model(bytes, size, location)).catch(createEmbedded);
}

function createBackbone(session: Session, spec: BackboneSpec): Backbone {
  let disposal: Promise<void> | undefined;
  return {
    spec,
    async embed(image) {
      if (disposal) throw new InputError('embed() was called after dispose().');
      const pixels = createInputTensor(image, spec.preprocessing);
      return poolOutput(await session.run(pixels, spec.preprocessing.size));
    },
    dispose: () => (disposal ??= session.release()),
  };
}

/** Runs a user's model once, which validates its input and output, and returns its embedding length. */
async function probeEmbeddingLength(session: Session, size: number): Promise<number> {
  try {
    return poolOutput(await session.run(new Float32Array(3 * size * size), size)).image.length;
  } catch (error) {
    await session.release();
    throw error;
  }
}

async function openBackbone(options: BackboneOptions): Promise<Backbone> {
  const { expected, runtime: requestedRuntime = 'auto' } = options;
  // The runtime is imported first, so that no weights are downloaded if there is none.
  const runtimes = importRuntimes(requestedRuntime);
  let runtime: Runtime | undefined = (await runtimes.next()).value ?? undefined;
  const weights = await loadWeights(options);
  const isDinov2 = weights.sha256 === dinov2.file.sha256;
  const preprocessing = resolvePreprocessing(
    expected?.preprocessing ?? options.preprocessing ?? {},
    isDinov2 ? dinov2.defaultSize : customDefaultSize,
  );
  const { size } = preprocessing;
  if (isDinov2 && size % dinov2.patchSize !== 0) {
    throw new InputError(
      `preprocessing.size must be a multiple of ${dinov2.patchSize} for ${dinov2.name}; got ${size}.`,
    );
  }

  // A runtime may lack an operator or the IR version of the model, so each is tried in turn.
  const failures: string[] = [];
  for (; runtime; runtime = (await runtimes.next()).value ?? undefined) {
    options.signal?.throwIfAborted();
    try {
      const session = await (isDinov2
        ? createDinov2Session(runtime, weights, size)
        : createSession(runtime, weights.bytes));
      return createBackbone(session, {
        name: isDinov2 ? dinov2.name : 'custom',
        sha256: weights.sha256,
        preprocessing,
        embeddingLength: isDinov2
          ? dinov2.embeddingLength
          : await probeEmbeddingLength(session, size),
      });
    } catch (error) {
      failures.push(`${runtime.name}: ${formatCause(error)}`);
    }
  }
  throw isDinov2
    ? new BackboneUnavailableError(
        `ONNX Runtime failed to start (${failures.join('; ')}). Reinstall it, or in a browser check that its .wasm file is served.`,
      )
    : new FormatError(
        `Cannot run ${weights.location} as an ONNX model with one float32 input of shape [1, 3, ${size}, ${size}] (${failures.join('; ')}).`,
      );
}

/**
 * Loads a pretrained network that converts images to embeddings. The default, DINOv2-small, is
 * downloaded once (88 MB) and cached. Its image embedding has 768 values: the class token, then the
 * mean patch token. Requires `onnxruntime-node` or `onnxruntime-web`.
 *
 * @throws {@link BackboneUnavailableError} if the weights or a runtime cannot be obtained.
 * @throws `FormatError` if the weights are corrupt or differ from the expected ones.
 * @example
 * ```ts no-run
 * import { loadBackbone } from '@sr/classifiers/pretrained';
 *
 * const backbone = await loadBackbone();
 * const photo = { width: 640, height: 480, channels: 3, data: new Uint8Array(640 * 480 * 3) } as const;
 * (await backbone.embed(photo)).image.length; // 768
 * await backbone.dispose();
 * ```
 */
export async function loadBackbone(options: BackboneOptions = {}): Promise<Backbone> {
  checkOptionNames('loadBackbone', options, optionNames);
  const { weights, expected, runtime = 'auto', signal } = options;
  checkChoice('runtime', runtime, runtimeNames);
  if (expected && weights === undefined && expected.sha256 !== dinov2.file.sha256) {
    throw new InputError(
      `The model was trained with a ${expected.name} backbone that it does not contain. Pass the ONNX file with SHA-256 ${expected.sha256} as \`weights\`.`,
    );
  }
  try {
    signal?.throwIfAborted();
    return await openBackbone(options);
  } catch (error) {
    if (!signal?.aborted) throw error;
    throw new CancelledError('loadBackbone was cancelled by `signal`.', { cause: signal.reason });
  }
}
