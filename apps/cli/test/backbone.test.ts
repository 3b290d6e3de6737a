import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { promisify } from 'node:util';
import { encodeNpz } from '@sr/datasets';
import { loadArrays } from '@sr/datasets/node';
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { hasBackbone } from '../../../testing/backbone.ts';
import { dataPath, hasData } from '../../../testing/data.ts';
import { createPoolingModel, createTintedImage, disableWeights } from '../../../testing/photos.ts';
import { writePictures, writeTintedPhotos } from './pictures.ts';
import { expectRefusal, sr, srJson, srPath } from './run-sr.ts';

const directory = mkdtempSync(join(tmpdir(), 'sr-test-'));
const getPath = (name) => join(directory, name);
const writeFile = (name, content) => (writeFileSync(getPath(name), content), getPath(name));
const getLabels = ({ predictions }) => predictions.map(({ label }) => label);
const [photos, queries, model] = ['photos/train', 'photos/test', 'model.sr'].map(getPath);
const customBackbone = ['--backbone', getPath('pool.onnx')];

beforeAll(() => {
  writeFile('pool.onnx', createPoolingModel());
  writeTintedPhotos(photos, { green: 1, red: 0 });
  writeTintedPhotos(queries, { green: 1, red: 0 }, 1, 10);
  srJson('train', photos, ...customBackbone, '-o', model);
});
afterAll(() => rmSync(directory, { recursive: true }));

describe('without the default weights', () => {
  beforeEach(disableWeights);

  it('train and evaluate fall back to fixed filters and say so', () => {
    for (const args of [
      ['train', photos, '-o', getPath('fixed.sr')],
      ['evaluate', getPath('photos')],
    ]) {
      const { status, stdout, stderr } = sr(...args, '--json');
      expect([status, JSON.parse(stdout).backbone]).toEqual([0, null]);
      expect(stderr).toMatch(/fixed filters.*less accurate.*HF_HUB_OFFLINE/);
    }
    expectRefusal(
      /not cached/,
      'train',
      photos,
      '--backbone',
      'dinov2-small',
      '-o',
      getPath('no.sr'),
    );
    expect(existsSync(getPath('no.sr'))).toBe(false);
  });

  it.each([
    '--backbone none',
    '--method crc',
    '--features unit',
    '--size 8x8',
    '--grey',
    '--noise 20',
    '--occlude 2',
  ])('%s needs no backbone', (flags) => {
    const { stdout, stderr } = sr('evaluate', getPath('photos'), ...flags.split(' '), '--json');
    expect([stderr, JSON.parse(stdout).backbone]).toEqual(['', null]);
  });

  it('small grey images need no backbone', () => {
    const stripes = writePictures(getPath('stripes'), { a: 0, b: 1.6 });
    expect(sr('train', stripes, '-o', getPath('stripes.sr')).stderr).toBe('');
    expectRefusal(
      /trained with none/,
      'predict',
      getPath('stripes.sr'),
      stripes,
      ...customBackbone,
    );
  });

  it('a custom backbone serves info, predict and update, and no other does', () => {
    expect(srJson('info', model)).toMatchObject({
      backbone: 'custom',
      backboneSpec: { embeddingLength: 12 },
    });
    expect(getLabels(srJson('predict', model, queries, ...customBackbone))).toEqual([
      'green',
      'red',
    ]);
    expectRefusal(/Pass the ONNX file .* as --backbone/, 'predict', model, queries);
    const otherWeights = writeFile('other.onnx', createPoolingModel(32));
    expectRefusal(/different network/, 'predict', model, queries, '--backbone', otherWeights);
    expectRefusal(/trained with custom/, 'update', model, '--add', queries, '--backbone', 'none');

    const added = writeTintedPhotos(getPath('added'), { blue: 2 });
    const updated = getPath('updated.sr');
    expect(srJson('update', model, '--add', added, ...customBackbone, '-o', updated)).toMatchObject(
      { backbone: 'custom', classes: 3 },
    );
    const query = writeTintedPhotos(getPath('blue'), { blue: 2 }, 1, 20);
    expect(getLabels(srJson('predict', updated, query, ...customBackbone))).toEqual(['blue']);
  });

  it('a model keeps its preprocessing, and a report of a named method shows the queries', () => {
    const weights = ['--backbone', writeFile('small.onnx', createPoolingModel(32))];
    const flags =
      '--backbone-size 32 --backbone-mean 0,0,0 --backbone-std 1,1,2 --method crc'.split(' ');
    const trained = srJson('train', photos, ...weights, ...flags, '-o', getPath('crc.sr'));
    expect(trained.features).toBe(12);
    expect(trained.backboneSpec.preprocessing).toEqual({
      size: 32,
      mean: [0, 0, 0],
      std: [1, 1, 2],
    });
    const result = srJson(
      'predict',
      getPath('crc.sr'),
      queries,
      ...weights,
      '--report',
      getPath('why.html'),
    );
    expect(getLabels(result)).toEqual(['green', 'red']);
    expect(readFileSync(getPath('why.html'), 'utf8').match(/<img /g)).toHaveLength(2);
  });

  it('embeds arrays of images, with or without --shape, and no feature vectors', () => {
    const pixels = [1, 0].flatMap((channel) => [...createTintedImage(channel, 30).data]);
    const data = Float32Array.from(pixels, (value) => value / 255);
    const stack = writeFile('stack.npz', encodeNpz({ X: { shape: [2, 40, 48, 3], data } }));
    const flat = writeFile('flat.npz', encodeNpz({ X: { shape: [2, 5760], data } }));
    for (const input of [[stack], [flat, '--shape', '48x40']])
      expect(getLabels(srJson('predict', model, ...input, ...customBackbone))).toEqual([
        'green',
        'red',
      ]);
    expectRefusal(/a backbone takes images/, 'predict', model, flat, ...customBackbone);
    expectRefusal(
      /a backbone takes images/,
      'embed',
      flat,
      ...customBackbone,
      '-o',
      getPath('no.npz'),
    );
  });

  it('rejects options that conflict with a backbone', () => {
    for (const flags of [['--noise', '10'], ['--occlude', '3'], ['--size', '8x8'], ['--grey']])
      expectRefusal(
        `${flags[0]} operates on pixels`,
        'evaluate',
        photos,
        ...customBackbone,
        ...flags,
      );
    expectRefusal(
      /must be auto, none, dinov2-small or a file/,
      'evaluate',
      photos,
      '--backbone',
      'dino',
    );
    expectRefusal(/is an input/, 'train', photos, ...customBackbone, '-o', getPath('pool.onnx'));
  });

  it('announces a download with its size', async () => {
    const server = createServer((_, response) => response.end(createPoolingModel())).listen(
      0,
      '127.0.0.1',
    );
    onTestFinished(() => void server.close());
    await once(server, 'listening');
    const url = `http://127.0.0.1:${server.address().port}/pool.onnx`;
    const args = [srPath, 'predict', model, queries, '--backbone', url];
    const { stderr } = await promisify(execFile)(process.execPath, args);
    expect(stderr).toBe(`Downloading ${url} (0.0 MB). No image leaves this machine.\n`);
  });

  it('sr embed writes a file that evaluates as the images do', async () => {
    const [input, output] = [relative('.', getPath('photos')), getPath('features.npz')];
    expect(srJson('embed', input, ...customBackbone, '-o', output)).toMatchObject({
      samples: 10,
      testSamples: 2,
      features: 12,
      backbone: 'custom',
    });
    const { arrays } = await loadArrays(output);
    expect(arrays.get('embeddings').shape).toEqual([10, 12]);
    expect(arrays.get('names').data[0]).toBe(join(input, 'train/green/1.ppm'));
    expect(arrays.get('test_labels').data).toEqual(['green', 'red']);

    const predictWith = (data, query, ...flags) => {
      srJson('train', data, '--method', 'crc', ...flags, '-o', getPath('same.sr'));
      const { predictions } = srJson('predict', getPath('same.sr'), query, ...flags);
      return predictions
        .slice(-2)
        .map((answer) => [answer.input, answer.label, answer.confidence.toFixed(9)]);
    };
    expect(predictWith(output, output)).toEqual(
      predictWith(input, join(input, 'test'), ...customBackbone),
    );
  });

  it('sr run sweeps over embeddings, and over pixels by default', () => {
    const entries = `data:
  - { name: pixels, path: photos/train }
  - { name: embeddings, path: photos/train, test: photos/test, backbone: pool.onnx, backboneMean: [0, 0, 0] }
methods: [src, crc, alwcr]
`;
    const { cells } = srJson('run', writeFile('sweep.yaml', entries));
    expect(cells.map(({ accuracy }) => accuracy)).toEqual(Array(6).fill(1));
    expect(cells.map(({ trials }) => trials.length)).toEqual([5, 5, 5, 1, 1, 1]);
    expectRefusal(
      /line 5: damage operates on pixels/,
      'run',
      writeFile('damage.yaml', `${entries}damage: { noise: 10 }`),
    );
    expectRefusal(
      /line 3: backbone must be/,
      'run',
      writeFile('auto.yaml', entries.replace('pool.onnx', 'auto')),
    );
    writeFile('corrupt.onnx', 'no model');
    expectRefusal(
      /line 3: .*corrupt.onnx/,
      'run',
      writeFile('corrupt.yaml', entries.replace('pool.onnx', 'corrupt.onnx')),
    );
  });
});

describe.skipIf(!hasBackbone)('with DINOv2', () => {
  it('colour images get it by default, and their model fails without it', () => {
    const output = getPath('dinov2.sr');
    expect(srJson('train', photos, '-o', output).backbone).toBe('dinov2-small');
    expect(getLabels(srJson('predict', output, queries))).toEqual(['green', 'red']);
    disableWeights();
    expectRefusal(/not cached/, 'predict', output, queries);
    expect(srJson('info', output).backbone).toBe('dinov2-small');
  });

  it.skipIf(!hasData)('flowers are classified from 5 images each', () => {
    const flags = ['--per-class', '5', '--split', 'blocks'];
    const result = srJson('evaluate', dataPath('photos/flowers/train'), ...flags);
    expect(result.backbone).toBe('dinov2-small');
    expect(result.accuracy).toBeGreaterThan(0.8);
  });
});
