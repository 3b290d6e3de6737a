import { FormatError, InputError } from '@sr/linalg';
import { nodeProcess } from '@sr/linalg/runtime';
import {
  downloadHubFile,
  type DownloadOptions,
  downloadUrl,
  getHubUrl,
  type HubFile,
} from './download.ts';
import { BackboneUnavailableError, formatCause } from './errors.ts';
import { type FileContent, getCacheEntry, readFileContent } from './weights-cache.ts';

/** A file path (in Node), a URL, or the bytes of a file. */
export type WeightsSource = string | URL | Uint8Array | ArrayBuffer;

export interface Weights extends FileContent {
  sha256: string;
  /** The origin of the bytes, for error messages. */
  location: string;
}

async function computeSha256(bytes: Uint8Array): Promise<string> {
  // Web Crypto copies its input, which doubles the time.
  if (nodeProcess)
    return nodeProcess
      .getBuiltinModule('node:crypto')
      .createHash('sha256')
      .update(bytes)
      .digest('hex');
  if (!crypto.subtle) {
    throw new BackboneUnavailableError(
      'Verifying the weights requires Web Crypto. Serve the page over HTTPS or from localhost.',
    );
  }
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes as BufferSource));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

async function hashWeights(content: FileContent, location: string): Promise<Weights> {
  return { ...content, sha256: await computeSha256(content.bytes), location };
}

/** Throws a `FormatError` that ends with `advice` unless the digest is `expectedSha256`. */
export function assertDigest(weights: Weights, expectedSha256: string, advice: string): void {
  if (weights.sha256 === expectedSha256) return;
  throw new FormatError(
    `The weights in ${weights.location} are corrupt or belong to a different network: expected SHA-256 ${expectedSha256}, got ${weights.sha256}. ${advice}`,
  );
}

/** Returns the verified content of a hub file, from the cache or else by downloading it. */
export async function loadHubWeights(file: HubFile, options: DownloadOptions): Promise<Weights> {
  const entry = getCacheEntry(file);
  const cachedContent = await entry.read().catch(() => undefined);
  if (cachedContent) {
    const weights = await hashWeights(cachedContent, entry.location);
    assertDigest(weights, file.sha256, `Delete ${entry.location} to download them again.`);
    return weights;
  }

  const subject = `The weights of ${file.repo} (${Math.round(file.byteCount / 1e6)} MB) are not cached`;
  const alternative = `or copy ${entry.location} from a machine that has them.`;
  if (/^(1|on|yes|true)$/i.test(nodeProcess?.env.HF_HUB_OFFLINE ?? '')) {
    throw new BackboneUnavailableError(
      `${subject}, and HF_HUB_OFFLINE is set. Unset it to download them once, ${alternative}`,
    );
  }
  const bytes = await downloadHubFile(file, options, (cause) => {
    return new BackboneUnavailableError(
      `${subject}, and the download from ${getHubUrl()} failed (${formatCause(cause)}). Retry with a network connection, ${nodeProcess ? alternative : 'or pass the URL of a copy as `weights`.'}`,
      { cause },
    );
  });
  const weights = await hashWeights({ bytes }, `the download from ${getHubUrl()}`);
  assertDigest(weights, file.sha256, 'The download was discarded.');
  // A read-only or full cache costs a download per run, but does not prevent this one.
  await entry.write(bytes).catch(() => undefined);
  return weights;
}

/** Reads the weights that the caller supplies. They are not cached. */
export async function loadUserWeights(
  source: WeightsSource,
  options: DownloadOptions,
): Promise<Weights> {
  if (source instanceof Uint8Array || source instanceof ArrayBuffer)
    return hashWeights(
      { bytes: source instanceof Uint8Array ? source : new Uint8Array(source) },
      '`weights`',
    );
  if (typeof source !== 'string' && !(source instanceof URL))
    throw new InputError(`\`weights\` must be a path, a URL or bytes; got ${typeof source}.`);

  const location = String(source);
  if (nodeProcess && !/^(https?|blob):/i.test(location)) {
    const content = await readFileContent(
      location.startsWith('file:') ? new URL(location) : location,
    ).catch((cause: unknown) => {
      throw new InputError(`Cannot read the weights file ${location} (${formatCause(cause)}).`, {
        cause,
      });
    });
    return hashWeights(content, location);
  }
  const bytes = await downloadUrl(location, options, (cause) => {
    return new BackboneUnavailableError(
      `The download of the weights from ${location} failed (${formatCause(cause)}). Check the URL and the network connection.`,
      { cause },
    );
  });
  return hashWeights({ bytes }, location);
}
