// A backbone model gives the same labels from the command, in Node and in Chromium.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadModel } from '@sr/classifiers/pretrained';
import { loadImage } from '@sr/datasets/node';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { srJson } from '../../apps/cli/test/run-sr.ts';
import { hasBackbone, readBackboneWeights } from '../../testing/backbone.ts';
import { dataPath, hasData } from '../../testing/data.ts';
import { createTintedImage } from '../../testing/photos.ts';
import { hasBrowser, launch, serve, softwareWebGpuFlags, viteBuild } from './browser.ts';

const classes = ['daisy', 'roses', 'sunflowers'];
/** A small input keeps the software WebGPU adapter fast. */
const size = 84;

/** Opens a photo of a flower, or a generated image without `SR_DATA`. */
function openPhoto(label, index) {
  const directory = dataPath('photos/flowers/train', label);
  if (hasData) return sharp(join(directory, readdirSync(directory).sort()[index]));
  const { data, ...raw } = createTintedImage(classes.indexOf(label), index);
  return sharp(data, { raw });
}

describe.skipIf(!hasBrowser || !hasBackbone)('a backbone model', () => {
  let directory, expected;
  const getPath = (name) => join(directory, name);
  const trainingFiles = classes.flatMap((label) =>
    [0, 1, 2, 3].map((i) => `train/${label}/${i}.jpg`),
  );
  const queryFiles = classes.flatMap((label) => [4, 5].map((i) => `queries/${label}/${i}.jpg`));

  function expectSamePredictions(predictions, count = expected.length) {
    expect(predictions.map(({ label }) => label)).toEqual(
      expected.slice(0, count).map(({ label }) => label),
    );
    predictions.forEach(({ confidence }, i) =>
      expect(confidence).toBeCloseTo(expected[i].confidence, 1),
    );
  }

  async function openPage(flags) {
    const [browser, server] = await Promise.all([launch(flags), serve(directory)]);
    onTestFinished(() => browser.close().then(server.close));
    const page = await browser.newPage();
    await page.goto(server.url);
    return page;
  }

  beforeAll(async () => {
    directory = mkdtempSync(join(tmpdir(), 'sr-test-'));
    viteBuild(join(import.meta.dirname, 'photo-page'), directory);
    writeFileSync(getPath('model.safetensors'), await readBackboneWeights());
    for (const file of [...trainingFiles, ...queryFiles]) {
      const [part, label, name] = file.split('/');
      mkdirSync(join(directory, part, label), { recursive: true });
      // The command decodes the large queries at a reduced size, and a browser at full size.
      const height = name === '5.jpg' ? 1200 : 224;
      await openPhoto(label, parseInt(name)).resize({ height }).toFile(getPath(file));
    }
    srJson('train', getPath('train'), '--backbone-size', String(size), '-o', getPath('model.sr'));
    expected = srJson('predict', getPath('model.sr'), ...queryFiles.map(getPath)).predictions;
    expect(new Set(expected.map(({ label }) => label)).size).toBeGreaterThan(1);
  });
  afterAll(() => rmSync(directory, { recursive: true }));

  it.each(['native', 'wasm'])('gives the labels of sr predict in Node on %s', async (runtime) => {
    const classifier = await loadModel(readFileSync(getPath('model.sr')), { runtime });
    onTestFinished(() => classifier.dispose());
    expectSamePredictions(
      await classifier.classify(queryFiles.map((file) => () => loadImage(getPath(file)))),
    );
  });

  it.for(['wasm', 'webgpu'])('gives them in Chromium on %s', async (runtime, { skip }) => {
    const page = await openPage(runtime === 'webgpu' ? softwareWebGpuFlags : undefined);
    const hasAdapter = await page.evaluate(async () => !!(await navigator.gpu?.requestAdapter()));
    skip(runtime === 'webgpu' && !hasAdapter, 'This Chromium has no software WebGPU adapter.');
    // The software adapter takes several seconds for each image.
    const files = runtime === 'webgpu' ? queryFiles.slice(0, 3) : queryFiles;
    expectSamePredictions(
      await page.evaluate((args) => window.classifyPhotos(...args), [files, runtime]),
      files.length,
    );
  });

  it('gives them from sr predict when it was trained in Chromium', async () => {
    const labels = trainingFiles.map((file) => file.split('/')[1]);
    const page = await openPage();
    const bytes = await page.evaluate(
      (args) => window.trainModel(...args),
      [trainingFiles, labels, { size }],
    );
    writeFileSync(getPath('browser.sr'), Uint8Array.from(bytes));
    expectSamePredictions(
      srJson('predict', getPath('browser.sr'), ...queryFiles.map(getPath)).predictions,
    );
  });
});
