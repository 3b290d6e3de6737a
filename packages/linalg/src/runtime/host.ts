// What differs between Node and browsers. Node's modules are asked for at run time, so that
// bundlers see nothing to resolve.
import { checkInteger } from '../checks.ts';

/** Node's `process`, or `undefined` in a browser. Its `getBuiltinModule` is invisible to bundlers. */
export const nodeProcess: NodeJS.Process | undefined =
  typeof process === 'object' && 'getBuiltinModule' in process ? process : undefined;

/** A page's main thread may not block, and only an isolated page may share memory. */
export function canUseThreads(): boolean {
  return Boolean(nodeProcess || (globalThis.crossOriginIsolated && !('document' in globalThis)));
}

export function defaultThreadCount(): number {
  const setting = nodeProcess?.env.SR_THREADS;
  if (setting)
    return checkThreadCount('SR_THREADS', /^\d+$/.test(setting) ? Number(setting) : setting);
  const cores =
    nodeProcess?.getBuiltinModule('node:os').availableParallelism() ??
    navigator.hardwareConcurrency;
  return Math.min(cores, 16);
}

export function checkThreadCount(name: string, count: unknown): number {
  return checkInteger(name, count, { atLeast: 1, atMost: 256 });
}

export interface Thread {
  terminate(): unknown;
}

/**
 * Starts a thread that calls the function written in `source` with `data`. A thread that cannot
 * start is no error: the caller does the work that it would have claimed.
 */
export function startThread(source: string, data: unknown): Thread | undefined {
  try {
    if (nodeProcess) {
      const { Worker } = nodeProcess.getBuiltinModule('node:worker_threads');
      const script = `(${source})(process.getBuiltinModule('node:worker_threads').workerData)`;
      const worker = new Worker(script, { eval: true, execArgv: [], workerData: data });
      worker.on('error', () => undefined).unref();
      return worker;
    }
    const script = new Blob([`onmessage = (event) => (${source})(event.data)`], {
      type: 'text/javascript',
    });
    const worker = new Worker(URL.createObjectURL(script));
    worker.postMessage(data);
    return worker;
  } catch {
    return undefined;
  }
}

/** The processor time that the whole process has used, in milliseconds, where the host tells. */
export function processorTime(): number | undefined {
  const usage = nodeProcess?.cpuUsage();
  return usage && (usage.user + usage.system) / 1000;
}
