// The built packages under Vite, with no configuration.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { srJson } from '../../apps/cli/test/run-sr.ts';
import { expectClose } from '../../testing/close.ts';
import { hasBrowser, launch, serve, viteBuild } from './browser.ts';
import { saveDigits } from '../../testing/digits.ts';
import { work } from './pages/work.ts';

async function bundled(code) {
  const entry = join(import.meta.dirname, 'entry.js');
  const plugin = {
    name: 'entry',
    resolveId: (id) => (id === entry ? id : undefined),
    load: (id) => (id === entry ? code : undefined),
  };
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [plugin],
    build: { write: false, rolldownOptions: { input: entry } },
  });
  return output.map((chunk) => chunk.code).join('');
}

it('omp alone bundles to under 60 kB gzipped, kernels included', async () => {
  const code = await bundled(`import { omp } from '@sr/pursuit'; globalThis.omp = omp;`);
  expect(code).toContain('AGFzbQ'); // "\0asm" in base64
  expect(gzipSync(code).length).toBeLessThan(60_000);
});

describe.skipIf(!hasBrowser)('in a browser', () => {
  const folder = mkdtempSync(join(tmpdir(), 'sr-test-'));
  let browser, inputs, inNode, fromCommand, warnings;

  beforeAll(async () => {
    const names = { 2: 'two', 5: 'five', 8: 'eight' };
    await saveDigits(join(folder, 'known'), names, 6);
    const queries = await saveDigits(join(folder, 'unseen'), names, 10, 6);
    const model = join(folder, 'model.sr');
    srJson('train', join(folder, 'known'), '-o', model);
    fromCommand = srJson('predict', model, ...queries).predictions.map(({ label }) => label);
    inputs = [[...readFileSync(model)], queries.map((file) => [...readFileSync(file)])];
    inNode = await work(...inputs);
    warnings = viteBuild(join(import.meta.dirname, 'pages'), join(folder, 'site'));
    browser = await launch();
  });
  afterAll(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true });
  });

  it('nothing of Node’s is asked for', () => {
    expect(warnings).not.toMatch(/externalized/);
  });

  it.each([
    ['onPage', false],
    ['inWorker', false],
    ['onPage', true],
    ['inWorker', true],
  ])(
    '%s, isolated: %s, gives the labels of sr and the figures of Node',
    async (place, isolated) => {
      const server = await serve(join(folder, 'site'), isolated);
      const page = await browser.newPage();
      onTestFinished(() => page.close().then(server.close));
      await page.goto(server.url);
      const { threads, labels, figures } = await page.evaluate(
        ([name, args]) => window[name](...args),
        [place, inputs],
      );
      expect(new Set(labels).size).toBe(3);
      expect(labels).toEqual(fromCommand);
      expectClose(figures, inNode.figures, 1e-6);
      expect(threads > 1).toBe(isolated && place === 'inWorker' && availableParallelism() > 1);
    },
  );
});
