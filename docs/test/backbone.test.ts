// The backbone under Vite with no configuration, in Chromium, compared with the native runtime.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { createTestImage } from '../../packages/classifiers/test/backbone-images.ts';
import { hasBackbone, readBackboneWeights } from '../../testing/backbone.ts';
import { expectClose } from '../../testing/close.ts';
import { embedImage } from './backbone-page/embed.ts';
import { hasBrowser, launch, serve, softwareWebGpuFlags, viteBuild } from './browser.ts';

const source = createTestImage({ width: 90, height: 70, channels: 3 });
const image = { ...source, data: [...source.data] };
const preprocessing = { size: 56 };
const weights = 'model.safetensors';

describe.skipIf(!hasBrowser || !hasBackbone)('the backbone in a browser', () => {
  let directory, warnings, expected;

  beforeAll(async () => {
    directory = mkdtempSync(join(tmpdir(), 'sr-test-'));
    warnings = viteBuild(join(import.meta.dirname, 'backbone-page'), directory);
    writeFileSync(join(directory, weights), await readBackboneWeights());
    expected = (await embedImage(image, { preprocessing, runtime: 'native' })).embedding;
  });
  afterAll(() => rmSync(directory, { recursive: true }));

  async function openPage({ isolated = false, flags } = {}) {
    const [browser, server] = await Promise.all([launch(flags), serve(directory, isolated)]);
    onTestFinished(() => browser.close().then(server.close));
    const page = await browser.newPage();
    // The hub is replaced by the loopback server.
    await page.addInitScript((weightsPath) => {
      const originalFetch = fetch;
      window.fetch = (url, init) =>
        originalFetch(String(url).startsWith('https://huggingface.co/') ? weightsPath : url, init);
    }, weights);
    await page.goto(server.url);
    const embedInPage = async (functionName, options) => {
      const { embedding, downloadedBytes } = await page.evaluate(
        ([name, ...args]) => window[name](...args),
        [functionName, image, { preprocessing, ...options }],
      );
      expectClose(embedding, expected, 1e-3);
      return downloadedBytes;
    };
    return { page, embedInPage, url: server.url };
  }

  it('bundles no Node module', () => {
    expect(warnings).not.toMatch(/externalized/);
  });

  it('matches Node without a GPU, and downloads the weights once', async () => {
    const { page, embedInPage } = await openPage();
    expect(await embedInPage('embedImage', {})).toBe(88_249_960);
    await page.reload();
    expect(await embedInPage('embedImage', {})).toBe(0);
  });

  it('matches Node in a worker of an isolated page', async () => {
    const { embedInPage, url } = await openPage({ isolated: true });
    await embedInPage('embedInWorker', { weights: url + weights });
  });

  it('matches Node on WebGPU', async ({ skip }) => {
    const { page, embedInPage } = await openPage({ flags: softwareWebGpuFlags });
    const hasAdapter = await page.evaluate(async () => !!(await navigator.gpu?.requestAdapter()));
    skip(!hasAdapter, 'This Chromium has no software WebGPU adapter.');
    await embedInPage('embedImage', { weights, runtime: 'webgpu' });
  });
});
