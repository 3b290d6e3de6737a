import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { srJson } from '../../apps/cli/test/run-sr.ts';
import { hasBrowser, launch, serve, viteBuild } from './browser.ts';
import { saveDigits } from '../../testing/digits.ts';

describe.skipIf(!hasBrowser)('the playground', () => {
  const folder = mkdtempSync(join(tmpdir(), 'sr-test-'));
  let browser, server;

  beforeAll(async () => {
    viteBuild(join(import.meta.dirname, '../playground'), join(folder, 'site'));
    [browser, server] = await Promise.all([launch(), serve(join(folder, 'site'))]);
  });
  afterAll(async () => {
    await Promise.all([browser?.close(), server?.close()]);
    rmSync(folder, { recursive: true });
  });

  /** Every test also holds that the page throws nothing and only ever fetches its own files. */
  async function open(view = '', options = {}) {
    const page = await browser.newPage(options);
    const strays = [];
    page.on('pageerror', (error) => strays.push(error.message));
    page.on(
      'request',
      (request) =>
        (request.method() === 'GET' && request.url().includes(server.url)) ||
        strays.push(request.url()),
    );
    onTestFinished(async () => {
      await page.close();
      expect(strays).toEqual([]);
    });
    await page.goto(server.url + view);
    const shows = (selector) =>
      expect.poll(async () => (await page.locator(selector).allTextContents()).join('|'), {
        timeout: 60_000,
      });
    return { page, shows };
  }

  it('opens with digits, follows damage, and takes a drawing by keyboard and by pointer', async () => {
    const { page, shows } = await open();
    await shows('#verdict strong').toBe('7');
    expect(await page.locator('.contributors canvas').count()).toBe(5);
    for (const name of ['Noise', 'Occlusion']) {
      const before = await page.locator('#evidence').textContent();
      await page.getByRole('slider', { name }).press('End');
      await shows('#evidence').not.toBe(before);
      await page.getByRole('slider', { name }).press('Home');
      await shows('#evidence').toBe(before);
    }
    for (const key of ['Space', ...Array(8).fill('ArrowDown')])
      await page.locator('#pad').press(key);
    await shows('#verdict strong').toBe('1');

    await page.getByRole('button', { name: 'Clear' }).click();
    const { x, y, width } = await page.locator('#pad').boundingBox();
    for (let step = 0; step <= 16; step++) {
      await page.mouse.move(
        x + width * (0.5 + 0.22 * Math.sin(step / 2.5)),
        y + width * (0.5 + 0.3 * Math.cos(step / 2.5)),
      );
      if (step === 0) await page.mouse.down();
    }
    await page.mouse.up();
    await shows('#verdict strong').toBe('0');
    await page.getByLabel('Class', { exact: true }).fill('ring');
    await page.getByRole('button', { name: 'Add the query' }).click();
    await shows('#classes li:last-child').toContain('ring ×1');
  });

  it('learns from a folder, explains a file that it cannot read, and gives a model that sr opens', async () => {
    const names = { 0: '<i>round', 1: 'straight' };
    await saveDigits(join(folder, 'shapes'), names, 5);
    const [query] = await saveDigits(join(folder, 'unseen'), names, 1, 5);
    const broken = join(folder, 'shapes', 'straight', 'broken.png');
    writeFileSync(broken, 'not a picture');

    const { page, shows } = await open();
    await page.locator('#folder').setInputFiles(join(folder, 'shapes'));
    await shows('#status').toContain('Trained on 10 examples');
    await shows('#problems').toMatch(/Left out .*broken\.png: \w+/);
    await page.locator('#query-file').setInputFiles(broken);
    await shows('#problems').toMatch(/Cannot read broken\.png: \w+/);
    await page.locator('#query-file').setInputFiles(query);
    await shows('#verdict strong').toBe('<i>round');

    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'Download the model' }).click(),
    ]);
    await download.saveAs(join(folder, 'model.sr'));
    expect(srJson('predict', join(folder, 'model.sr'), query).predictions[0].label).toBe(
      '<i>round',
    );

    await page.getByRole('button', { name: 'Remove all' }).click();
    const devtools = await page.context().newCDPSession(page);
    const data = {
      items: [],
      files: Object.values(names).map((name) => join(folder, 'unseen', name)),
      dragOperationsMask: 1,
    };
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await devtools.send('Input.dispatchDragEvent', { type, x: 50, y: 50, data });
    await shows('#status').toContain('Trained on 2 examples');
  });

  it('recovers better from more measurements, and fits a phone', async () => {
    const { page, shows } = await open('#recover', {
      viewport: { width: 360, height: 700 },
      hasTouch: true,
      isMobile: true,
    });
    const qualities = async () =>
      (await page.locator('#recovery figcaption').allTextContents())
        .slice(1)
        .map((text) => parseFloat(text.split(': ')[1]));
    await shows('#recovery').toContain('Recovered');
    const [plain, recovered] = await qualities();
    expect(recovered).toBeGreaterThan(plain + 2);
    await page.getByRole('slider', { name: 'Measured' }).press('Home');
    await expect
      .poll(async () => (await qualities())[1], { timeout: 60_000 })
      .toBeLessThan(recovered - 2);

    const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - 360);
    expect(await overflow()).toBe(0);
    await page.getByRole('link', { name: 'Classify' }).tap();
    await shows('#verdict strong').toBe('7');
    expect(await overflow()).toBe(0);
  });
});
