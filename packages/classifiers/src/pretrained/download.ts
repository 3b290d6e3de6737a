import { nodeProcess } from '@sr/linalg/runtime';

/** A file at a pinned revision of a repository on the Hugging Face Hub. */
export interface HubFile {
  repo: string;
  revision: string;
  path: string;
  sha256: string;
  byteCount: number;
}

/** The progress of a download of weights. */
export interface DownloadProgress {
  /** The number of bytes received so far. */
  receivedBytes: number;
  /** The size of the file in bytes, or 0 for a URL whose server does not report it. */
  totalBytes: number;
}

export interface DownloadOptions {
  onDownload?: (progress: DownloadProgress) => void;
  signal?: AbortSignal;
}

/** The default of `HF_HUB_DOWNLOAD_TIMEOUT` in the hub's Python client. */
const defaultTimeoutSeconds = 10;

export const getHubUrl = (): string =>
  (nodeProcess?.env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/+$/, '');

export const getFileUrl = ({ repo, revision, path }: HubFile): string =>
  `${getHubUrl()}/${repo}/resolve/${revision}/${path}`;

/**
 * Reads the stream that `open` returns, and aborts it if no data arrives within the timeout. An error
 * of the transfer is converted by `createError`; one that `onDownload` throws is not.
 */
async function readStream(
  open: (
    signal: AbortSignal,
    reportProgress: (progress: DownloadProgress) => void,
  ) => Promise<{ stream: ReadableStream<Uint8Array>; totalBytes: number }>,
  { onDownload, signal }: DownloadOptions,
  createError: (cause: unknown) => Error,
): Promise<Uint8Array> {
  const timeoutSeconds = Number(nodeProcess?.env.HF_HUB_DOWNLOAD_TIMEOUT) || defaultTimeoutSeconds;
  const controller = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const restartTimer = (): void => {
    clearTimeout(timer);
    timer = setTimeout(
      () => controller.abort(new Error(`no data received for ${timeoutSeconds} s`)),
      Math.min(1000 * timeoutSeconds, 2 ** 31 - 1),
    );
  };
  const abort = (): void => controller.abort(signal?.reason);
  let isInCallback = false;
  const reportProgress = (progress: DownloadProgress): void => {
    isInCallback = true;
    onDownload?.(progress);
    isInCallback = false;
  };
  signal?.throwIfAborted();
  signal?.addEventListener('abort', abort);
  try {
    restartTimer();
    const { stream, totalBytes } = await open(controller.signal, reportProgress);
    let receivedBytes = 0;
    const progress = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, output) {
        restartTimer();
        receivedBytes += chunk.length;
        reportProgress({ receivedBytes, totalBytes });
        output.enqueue(chunk);
      },
    });
    const body = stream.pipeThrough(progress, { signal: controller.signal });
    return new Uint8Array(await new Response(body).arrayBuffer());
  } catch (error) {
    throw isInCallback ? error : createError(error);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
    controller.abort();
  }
}

/** Downloads a file from the hub into memory. The caller verifies its digest. */
export async function downloadHubFile(
  file: HubFile,
  options: DownloadOptions,
  createError: (cause: unknown) => Error,
): Promise<Uint8Array> {
  const totalBytes = file.byteCount;
  options.onDownload?.({ receivedBytes: 0, totalBytes });
  const { downloadFile } = await import('@huggingface/hub');
  return readStream(
    async (signal) => {
      const blob = await downloadFile({
        repo: file.repo,
        path: file.path,
        // The pinned metadata replaces a request whose ETag header some mirrors omit.
        downloadInfo: { url: getFileUrl(file), size: totalBytes, etag: file.sha256 },
        fetch: (input, init) => fetch(input, { ...init, signal }),
      });
      if (!blob) throw new Error('HTTP status 404');
      return { stream: blob.stream(), totalBytes };
    },
    options,
    createError,
  );
}

/** Downloads a URL into memory. */
export function downloadUrl(
  url: string,
  options: DownloadOptions,
  createError: (cause: unknown) => Error,
): Promise<Uint8Array> {
  return readStream(
    async (signal, reportProgress) => {
      const { ok, status, headers, body } = await fetch(url, { signal });
      if (!ok || !body) throw new Error(`HTTP status ${status}`);
      // The Content-Length of a compressed response is not the size of the file.
      const totalBytes = headers.has('content-encoding')
        ? 0
        : Number(headers.get('content-length'));
      reportProgress({ receivedBytes: 0, totalBytes });
      return { stream: body, totalBytes };
    },
    options,
    createError,
  );
}
