import { FormatError, threadCount } from '@sr/linalg';
import { nodeProcess } from '@sr/linalg/runtime';
import type * as Ort from 'onnxruntime-web';
import { BackboneUnavailableError, formatCause } from './errors.ts';

export const runtimeNames = ['auto', 'native', 'wasm', 'webgpu'] as const;

/**
 * The build of ONNX Runtime that runs a backbone: `native` is `onnxruntime-node`, and `wasm` and
 * `webgpu` are `onnxruntime-web`. `auto` is `native` in Node and `webgpu` in a browser, and falls
 * back to `wasm`.
 */
export type BackboneRuntime = 'auto' | 'native' | 'wasm' | 'webgpu';

export interface Runtime {
  name: Exclude<BackboneRuntime, 'auto'>;
  ort: typeof Ort;
}

export interface OutputTensor {
  dims: readonly number[];
  data: Float32Array;
}

export interface Session {
  /** Runs the model on one image of shape [1, 3, size, size], and returns its first output. */
  run(pixels: Float32Array, size: number): Promise<OutputTensor>;
  release(): Promise<void>;
}

/** Imports a package in Node. The variable specifier keeps it out of browser bundles. */
async function importInNode(specifier: string): Promise<typeof Ort> {
  const module = await import(/* webpackIgnore: true */ /* @vite-ignore */ specifier);
  return (module.InferenceSession ? module : module.default) as typeof Ort;
}

async function importRuntime(name: Runtime['name']): Promise<typeof Ort> {
  if (name === 'native') return importInNode('onnxruntime-node');
  if (name === 'webgpu') {
    const { gpu } = (globalThis.navigator ?? {}) as {
      gpu?: { requestAdapter(): Promise<unknown> };
    };
    if (!(await gpu?.requestAdapter())) throw new Error('no WebGPU adapter');
  }
  // Bundlers treat an unresolved import inside `try` as optional.
  try {
    const ort = await (name === 'webgpu'
      ? import('onnxruntime-web/webgpu')
      : nodeProcess
        ? importInNode('onnxruntime-web')
        : import('onnxruntime-web/wasm'));
    // In a browser its threads run the script that contains it. After bundling that may be the
    // application's own worker, whose message handler breaks them, so the application must opt in.
    ort.env.wasm.numThreads ??= nodeProcess ? threadCount() : 1;
    return ort;
  } catch (cause) {
    throw new Error('cannot import onnxruntime-web', { cause });
  }
}

/** Yields the runtimes that can be imported, fastest first. Throws if there is none. */
export async function* importRuntimes(requested: BackboneRuntime): AsyncGenerator<Runtime, void> {
  const names: Runtime['name'][] =
    requested === 'auto' ? [nodeProcess ? 'native' : 'webgpu', 'wasm'] : [requested];
  const failures: string[] = [];
  for (const name of names) {
    try {
      yield { name, ort: await importRuntime(name) };
    } catch (error) {
      failures.push(`${name}: ${formatCause(error)}`);
    }
  }
  if (failures.length < names.length) return;
  const packageName = names[0] === 'native' ? 'onnxruntime-node@1.17.0' : 'onnxruntime-web';
  const advice =
    requested === 'webgpu'
      ? "Use `runtime: 'auto'` to fall back to WebAssembly."
      : `Install it with \`npm install --save-exact ${packageName}\`.`;
  throw new BackboneUnavailableError(
    `A backbone requires ONNX Runtime, which is unavailable (${failures.join('; ')}). ${advice}`,
  );
}

/** The last queued call. `onnxruntime-web` does not allow calls to overlap, even across sessions. */
let queueTail: Promise<unknown> = Promise.resolve();

function enqueueCall<Result>(call: () => Promise<Result>): Promise<Result> {
  const result = queueTail.then(call);
  queueTail = result.then(
    () => undefined,
    () => undefined,
  );
  return result;
}

/** Loads an ONNX model into a runtime. */
export async function createSession({ name, ort }: Runtime, model: Uint8Array): Promise<Session> {
  const session = await enqueueCall(() =>
    ort.InferenceSession.create(model, {
      executionProviders: [name === 'native' ? 'cpu' : name],
      intraOpNumThreads: threadCount(),
      // Fatal only: errors are thrown, and libraries do not print.
      logSeverityLevel: 4,
    }),
  );
  const [inputName] = session.inputNames;
  const [outputName] = session.outputNames;
  return {
    run: (pixels, size) =>
      enqueueCall(async () => {
        // Inference blocks the thread. Yielding lets timers and I/O run between consecutive images.
        if (nodeProcess) await new Promise((resolve) => setImmediate(resolve));
        const feeds = { [inputName]: new ort.Tensor('float32', pixels, [1, 3, size, size]) };
        const outputs = await session.run(feeds, [outputName], { logSeverityLevel: 4 });
        const { type, dims, data } = outputs[outputName];
        if (type !== 'float32')
          throw new FormatError(`The output "${outputName}" must be float32; got ${type}.`);
        return { dims, data: data as Float32Array };
      }),
    release: () => enqueueCall(() => session.release()),
  };
}
