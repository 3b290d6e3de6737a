// Every test uses a temporary HF_HOME and a mock hub on the loopback address.
import { execFile } from 'node:child_process';
import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { downloadFileToCacheDir } from '@huggingface/hub';
import { BackboneUnavailableError, loadBackbone } from '@sr/classifiers/pretrained';
import { CancelledError, FormatError } from '@sr/linalg';
import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import { hasBackbone, readBackboneWeights } from '../../../testing/backbone.ts';
import { scratchFolder } from '../../../testing/data.ts';
import { dinov2 } from '../src/pretrained/dinov2.ts';
import { loadHubWeights, loadUserWeights } from '../src/pretrained/weights.ts';

const content = randomBytes(300_000);
const file = {
  repo: 'owner/network',
  revision: 'a'.repeat(40),
  path: 'model.safetensors',
  sha256: createHash('sha256').update(content).digest('hex'),
  byteCount: content.length,
};

async function startHub(respond: (response: ServerResponse, requestIndex: number) => unknown) {
  const requests: string[] = [];
  const server = createServer(({ url }, response) => respond(response, requests.push(url!) - 1));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const home = scratchFolder();
  for (const name of ['HF_HUB_CACHE', 'HUGGINGFACE_HUB_CACHE', 'HF_HUB_OFFLINE'])
    vi.stubEnv(name, undefined);
  vi.stubEnv('HF_HOME', home);
  vi.stubEnv('HF_ENDPOINT', url);
  const listFiles = () =>
    readdirSync(home, { recursive: true, withFileTypes: true })
      .filter((entry) => !entry.isDirectory())
      .map(({ name }) => name)
      .sort();
  return { url, home, requests, stop, listFiles };
}

function sendFirstChunk(response: ServerResponse, onSent?: () => void) {
  response.writeHead(200, { 'content-length': content.length });
  response.write(content.subarray(0, 1000), onSent);
}

afterEach(() => void vi.unstubAllEnvs());

it('announces the size, downloads once, and then reads the cache offline', async () => {
  const hub = await startHub((response) => response.end(content));
  const progress = [];
  const onDownload = (event) => progress.push({ ...event, requestCount: hub.requests.length });
  expect((await loadHubWeights(file, { onDownload })).sha256).toBe(file.sha256);
  expect(progress[0]).toEqual({ receivedBytes: 0, totalBytes: 300_000, requestCount: 0 });
  expect(progress.at(-1).receivedBytes).toBe(300_000);

  vi.stubEnv('HF_HUB_OFFLINE', '1');
  progress.length = 0;
  expect(content.equals((await loadHubWeights(file, { onDownload })).bytes)).toBe(true);
  expect(progress).toEqual([]);
  expect(hub.requests).toEqual([`/owner/network/resolve/${file.revision}/model.safetensors`]);
});

it.each(['HF_HOME', 'HF_HUB_CACHE'])(
  'writes where the hub client reads, under %s',
  async (name) => {
    const hub = await startHub((response) => response.end(content));
    vi.stubEnv(name, join(hub.home, 'custom'));
    await loadHubWeights(file, {});
    const { repo, revision, path } = file;
    const cachedPath = await downloadFileToCacheDir({ repo, revision, path, hubUrl: hub.url });
    expect(content.equals(readFileSync(cachedPath))).toBe(true);
    expect(hub.requests).toHaveLength(1);
  },
);

it('makes no request if HF_HUB_OFFLINE is set', async () => {
  const hub = await startHub((response) => response.end(content));
  vi.stubEnv('HF_HUB_OFFLINE', 'true');
  const error = await loadBackbone().catch((cause) => cause);
  expect(error).toBeInstanceOf(BackboneUnavailableError);
  expect(error.message).toMatch(/88 MB.*HF_HUB_OFFLINE/);
  expect(hub.requests).toEqual([]);
});

it.each<[string, (response: ServerResponse) => unknown, RegExp]>([
  ['an HTTP error', (response) => response.writeHead(503).end(), /503/],
  ['no response', () => undefined, /no data received for 0.5 s/],
  ['a stalled body', (response) => sendFirstChunk(response), /no data received for 0.5 s/],
  ['a reset', (response) => sendFirstChunk(response, () => response.destroy()), /failed/],
])('caches nothing after %s, and succeeds on the next call', async (_, fail, message) => {
  const hub = await startHub((response, index) => (index ? response.end(content) : fail(response)));
  vi.stubEnv('HF_HUB_DOWNLOAD_TIMEOUT', '0.5');
  const error = await loadHubWeights(file, {}).catch((cause) => cause);
  expect(error).toBeInstanceOf(BackboneUnavailableError);
  expect(error.message).toMatch(message);
  expect(hub.listFiles()).toEqual([]);
  vi.stubEnv('HF_HUB_DOWNLOAD_TIMEOUT', undefined);
  expect((await loadHubWeights(file, {})).sha256).toBe(file.sha256);
});

it('reports a refused connection as unavailable', async () => {
  (await startHub(() => undefined)).stop();
  await expect(loadBackbone()).rejects.toThrow(BackboneUnavailableError);
});

it('rejects a corrupt download without caching it', async () => {
  const hub = await startHub((response) => response.end(content.toReversed()));
  await expect(loadHubWeights(file, {})).rejects.toThrow(FormatError);
  expect(hub.listFiles()).toEqual([]);
});

it('rejects a corrupt cache entry, and names the directory to delete', async () => {
  const hub = await startHub((response) => response.end(content));
  await loadHubWeights(file, {});
  const directory = join(hub.home, 'hub/models--owner--network');
  writeFileSync(join(directory, 'blobs', file.sha256), content.subarray(1));
  const error = await loadHubWeights(file, {}).catch((cause) => cause);
  expect(error).toBeInstanceOf(FormatError);
  expect(error.message).toContain(`Delete ${directory}`);
});

it('returns the weights if the cache is not writable', async () => {
  const hub = await startHub((response) => response.end(content));
  writeFileSync(join(hub.home, 'hub'), 'a file instead of the directory');
  expect((await loadHubWeights(file, {})).sha256).toBe(file.sha256);
});

it('cancels a download through `signal`', async () => {
  const hub = await startHub((response) => sendFirstChunk(response));
  const controller = new AbortController();
  const loading = loadBackbone({
    signal: controller.signal,
    onDownload: ({ receivedBytes }) => receivedBytes > 0 && controller.abort(),
  });
  await expect(loading).rejects.toThrow(CancelledError);
  expect(hub.listFiles()).toEqual([]);
});

it('propagates an error that `onDownload` throws', async () => {
  await startHub((response) => sendFirstChunk(response));
  const error = new RangeError('from the callback');
  const onDownload = ({ receivedBytes }) => {
    if (receivedBytes > 0) throw error;
  };
  await expect(loadBackbone({ onDownload })).rejects.toBe(error);
});

it('downloads weights from a URL', async () => {
  const hub = await startHub((response, index) =>
    index ? response.writeHead(404).end() : response.end(content),
  );
  expect((await loadUserWeights(`${hub.url}/a.onnx`, {})).sha256).toBe(file.sha256);
  await expect(loadBackbone({ weights: `${hub.url}/b.onnx` })).rejects.toThrow(/b.onnx.*404/);
});

it.skipIf(!hasBackbone)('survives a killed process, then two concurrent processes', async () => {
  const bytes = await readBackboneWeights();
  const pendingResponses: ServerResponse[] = [];
  const hub = await startHub((response, index) => {
    if (index === 0) response.write(bytes.subarray(0, 2e7), () => killed.child.kill('SIGKILL'));
    else if (pendingResponses.push(response) === 2)
      for (const pending of pendingResponses) pending.end(bytes);
  });
  vi.stubEnv('HF_HUB_DOWNLOAD_TIMEOUT', '60');
  const entry = new URL('../dist/pretrained.js', import.meta.url);
  const script = `import('${entry}').then((m) => m.loadBackbone()).then((b) => console.log(b.spec.name))`;
  const runProcess = () => promisify(execFile)(process.execPath, ['-e', script]);
  const killed = runProcess();
  await expect(killed).rejects.toMatchObject({ signal: 'SIGKILL' });
  const output = { stdout: 'dinov2-small\n', stderr: '' };
  expect(await Promise.all([runProcess(), runProcess()])).toEqual([output, output]);
  expect(hub.listFiles()).toEqual([dinov2.file.sha256, 'model.safetensors']);
  expect(await runProcess()).toEqual(output);
  expect(hub.requests).toHaveLength(3);
});
