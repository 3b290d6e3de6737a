// What the commands say about accuracy, duplicates, outliers and the contents of a model file.
import {
  copyFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { encodeNpz } from '@sr/datasets';
import { Random } from '@sr/linalg';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { createPoolingModel } from '../../../testing/photos.ts';
import { saveDigits } from '../../../testing/digits.ts';
import { writeTintedPhotos } from './pictures.ts';
import { expectRefusal, sr, srJson } from './run-sr.ts';

const directory = mkdtempSync(join(tmpdir(), 'sr-test-'));
const getPath = (name) => join(directory, name);
const writeFile = (name, content) => (writeFileSync(getPath(name), content), getPath(name));
const [digits, model] = ['digits', 'model.sr'].map(getPath);
const classNames = { 0: 'zero', 1: 'one' };
let trainingFiles, queryFiles, trainingOutput;

/** Runs `sr predict --report`, and returns its notes, the page and the number of images in it. */
function createReport(...args) {
  const { stderr, status } = sr('predict', ...args, '--report', getPath('why.html'));
  expect(status).toBe(0);
  const page = readFileSync(getPath('why.html'), 'utf8');
  return { stderr, page, imageCount: page.match(/<img /g).length };
}

beforeAll(async () => {
  trainingFiles = await saveDigits(digits, classNames, 10);
  queryFiles = await saveDigits(getPath('queries'), classNames, 2, 10);
  trainingOutput = sr('train', digits, '-o', model);
});
afterAll(() => rmSync(directory, { recursive: true }));

describe('the expected accuracy', () => {
  it('comes with its interval, and with no warning for a good model', () => {
    expect(trainingOutput.stdout).toMatch(
      /expect about [\d.]+% \(90% interval: [\d.]+% to [\d.]+%\)/,
    );
    expect(trainingOutput.stdout + trainingOutput.stderr).not.toMatch(
      /guessing|More examples|duplicates/,
    );
    const { expectedAccuracy, expectedAccuracyInterval, betterThanChance } = srJson('info', model);
    expect(expectedAccuracyInterval[0]).toBeLessThan(expectedAccuracy);
    expect(expectedAccuracyInterval[1]).toBeGreaterThanOrEqual(expectedAccuracy);
    expect(betterThanChance).toBe(true);
  });

  it('says when the model guesses, and which class needs examples', () => {
    const labels = [...Array(10).fill('a'), ...Array(10).fill('b'), 'rare', 'rare'];
    const arrays = { X: new Random(1).normalMatrix(22, 30), y: { shape: [22], data: labels } };
    const { stdout } = sr(
      'train',
      writeFile('noise.npz', encodeNpz(arrays)),
      '-o',
      getPath('noise.sr'),
    );
    expect(stdout).toContain('no better than guessing');
    expect(stdout).toMatch(/More examples are needed for .*rare \(2 samples/);
  });
});

it('an outlier is marked without a flag, and loses its label under --reject', () => {
  const inputs = [queryFiles[0], writeFile('black.pgm', `P2 28 28 255 ${'0 '.repeat(784)}`)];
  const lines = sr('predict', model, ...inputs)
    .stdout.trim()
    .split('\n');
  expect(lines.map((line) => line.endsWith('outlier'))).toEqual([false, true]);
  expect(srJson('predict', model, ...inputs).predictions).toMatchObject([
    { label: 'zero', outlier: false },
    { label: expect.any(String), outlier: true },
  ]);
  expect(srJson('predict', model, ...inputs, '--reject').predictions[1].label).toBeNull();
});

describe('training samples', () => {
  it('are absent by default, and --training-data shows them in a report', () => {
    expect(trainingOutput.stdout).toContain('but not the samples or their names');
    expect(srJson('info', model).holdsSamples).toBe(false);
    expect(readFileSync(model).includes('.png')).toBe(false);
    expect(createReport(model, queryFiles[0])).toMatchObject({
      imageCount: 1,
      stderr: expect.stringContaining('Pass --training-data'),
    });

    const { page, imageCount, stderr } = createReport(
      model,
      queryFiles[0],
      '--training-data',
      digits,
    );
    expect([imageCount > 1, stderr]).toEqual([true, '']);
    expect(page).toMatch(/<b>zero<\/b>[^"]*title="[^"]*digits\/zero\/\d+\.png"/);
    expect(
      createReport(model, queryFiles[0], '--training-data', getPath('queries')).stderr,
    ).toContain("matches 0 of the model's 20");
    expectRefusal(/needs --report/, 'predict', model, queryFiles[0], '--training-data', digits);
  });

  it('are stored under --keep-samples with relative names, also after an update', () => {
    const output = getPath('kept.sr');
    expect(srJson('train', digits, '--keep-samples', '-o', output).holdsSamples).toBe(true);
    expect(sr('update', output, '--add', getPath('queries')).stdout).toContain(
      'holds its training samples',
    );
    expect(readFileSync(output).includes(directory)).toBe(false);
    const { page, imageCount } = createReport(output, queryFiles[0]);
    expect(imageCount).toBeGreaterThan(1);
    expect(page).toMatch(/title="zero\/\d+\.png"/);
    expectRefusal(
      /saved without them/,
      'update',
      model,
      '--add',
      getPath('queries'),
      '--keep-samples',
    );
  });

  it('are declared by a named method, which stores no path', () => {
    const output = getPath('nn.sr');
    expect(sr('train', digits, '--method', 'nn', '-o', output).stdout).toContain(
      'holds its training samples',
    );
    expect(readFileSync(output).includes('.png')).toBe(false);
  });

  it.each(['auto', 'crc'])(
    'of a backbone model under %s are shown from --training-data',
    (method) => {
      const photos = writeTintedPhotos(getPath('photos'), { red: 0, green: 1 });
      const backbone = ['--backbone', writeFile('pool.onnx', createPoolingModel())];
      srJson('train', photos, ...backbone, '--method', method, '-o', getPath('photos.sr'));
      const args = [getPath('photos.sr'), join(photos, 'red/1.ppm'), ...backbone];
      expect(createReport(...args).imageCount).toBe(1);
      expect(createReport(...args, '--training-data', photos).imageCount).toBeGreaterThan(1);
    },
  );
});

describe('duplicates', () => {
  it('are reported by train and evaluate, those with different labels first', async () => {
    const data = getPath('copies');
    cpSync(digits, data, { recursive: true });
    const [zeroFile, oneFile] = [0, 10].map((i) => trainingFiles[i].replace(digits, data));
    const [conflict, copy] = ['one/conflict.png', 'one/copy.jpg'].map((name) => join(data, name));
    copyFileSync(zeroFile, conflict);
    await sharp(oneFile).jpeg({ quality: 95 }).toFile(copy);
    for (const args of [
      ['train', data, '-o', getPath('copies.sr')],
      ['evaluate', data],
    ]) {
      const { stdout, stderr } = sr(...args, '--json');
      expect(JSON.parse(stdout).duplicates).toEqual([
        { inputs: [oneFile, copy], labels: ['one', 'one'] },
        { inputs: [conflict, zeroFile], labels: ['one', 'zero'] },
      ]);
      expect(stderr).toMatch(
        /different labels.*\n.*conflict\.png \(one\).*\n.*same label.*\n.*copy\.jpg/,
      );
    }
  });

  it('between the test and the training samples are counted', () => {
    const test = getPath('test');
    cpSync(getPath('queries'), test, { recursive: true });
    copyFileSync(trainingFiles[0], join(test, 'zero/leak.png'));
    const { stdout, stderr } = sr('evaluate', digits, '--test', test, '--json');
    expect(JSON.parse(stdout).testDuplicates).toBe(1);
    expect(stderr).toContain('bias the accuracy: 1 of 5');
  });

  it('are skipped by update, unless their class is removed', () => {
    const added = getPath('added');
    mkdirSync(added);
    [trainingFiles[0], queryFiles[2], queryFiles[2], queryFiles[3]].forEach((file, i) =>
      copyFileSync(file, join(added, `${i}.png`)),
    );
    const output = ['-o', getPath('updated.sr')];
    const { stdout, stderr } = sr(
      'update',
      model,
      '--add',
      added,
      '--label',
      'one',
      ...output,
      '--json',
    );
    expect(JSON.parse(stdout)).toMatchObject({
      added: 2,
      samples: 22,
      skippedDuplicates: [
        { input: join(added, '0.png'), label: 'one', predicted: 'zero' },
        { input: join(added, '2.png'), label: 'one', predicted: 'one' },
      ],
    });
    expect(stderr).toMatch(/Skipped 2 duplicates.*\n.*0\.png \(given one, predicted zero\)/);
    const replacement = ['--remove', 'zero', '--add', join(digits, 'zero'), '--label', 'ring'];
    expect(srJson('update', model, ...replacement, ...output)).toMatchObject({
      added: 10,
      skippedDuplicates: [],
    });
  });
});
