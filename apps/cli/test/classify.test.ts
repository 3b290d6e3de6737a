import {
  copyFileSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { decodeModel } from '@sr/classifiers';
import { encodeNpz } from '@sr/datasets';
import { loadDataset } from '@sr/datasets/node';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { dataPath, hasData } from '../../../testing/data.ts';
import { stripedImage, writePictures } from './pictures.ts';
import { expectRefusal, sr, srJson } from './run-sr.ts';

const hostile = `<img src=x onerror="alert('&')">`;
let folder, photos, model, trained;
const at = (name) => join(folder, name);
const write = (name, content) => (writeFileSync(at(name), content), at(name));
const labelsOf = ({ predictions }) => predictions.map(({ label }) => label);

beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), 'sr-test-'));
  photos = writePictures(at('photos'), { upright: 0, '007': 1.6, [hostile]: 0.8 });
  model = at('model.sr');
  trained = srJson(
    'train',
    photos,
    '--method',
    'alwcr',
    '--lambda',
    '0.01',
    '--set',
    'rounds=2',
    '-o',
    model,
  );
});
afterAll(() => rmSync(folder, { recursive: true }));

describe('sr train and sr info', () => {
  it('say what the model is', () => {
    const facts = {
      samples: 18,
      features: 144,
      classes: 3,
      method: { options: { lambda: 0.01, rounds: 2 } },
    };
    expect(trained).toMatchObject(facts);
    expect(srJson('info', model)).toMatchObject({ ...facts, kind: 'model', heldOutAccuracy: 1 });
    expect(sr('info', model).stdout).toContain('holds its training samples');
    expect(srJson('info', photos)).toMatchObject({
      kind: 'data',
      samples: 18,
      features: 144,
      classes: 3,
    });
  });

  it('leave no output after bad input, and never replace an input', () => {
    const out = ['--method', 'nn', '-o', at('none.sr')];
    expectRefusal(/two classes/, 'train', writePictures(at('one'), { only: 0 }), ...out);
    expectRefusal(/Unknown nn option "lambda"/, 'train', photos, '--lambda', '1', ...out);
    expect(existsSync(at('none.sr'))).toBe(false);
    expectRefusal(
      /is an input/,
      'train',
      photos,
      '--method',
      'nn',
      '-o',
      join(photos, 'upright/1.pgm'),
    );
  });

  it('refuse a model that is cut short', () => {
    expectRefusal(
      /cut.sr: it is damaged/,
      'info',
      write('cut.sr', readFileSync(model).subarray(0, 900)),
    );
  });
});

describe('sr predict', () => {
  it('answers in input order, for images of any size, as the library does', async () => {
    const inputs = [write('large.pgm', stripedImage(1.6, 1, 60)), join(photos, 'upright')];
    const result = srJson('predict', model, ...inputs, '--top', '2');
    expect(labelsOf(result)).toEqual(['007', ...Array(6).fill('upright')]);
    const loaded = decodeModel(readFileSync(model));
    const { samples, names } = await loadDataset(inputs[1]);
    expect(result.predictions.slice(1)).toEqual(
      loaded.classify(samples, { top: 2 }).map((answer, i) => ({ input: names[i], ...answer })),
    );
  });

  it('reports unreadable images, answers the others, and says so in its exit code', () => {
    const inbox = writePictures(at('inbox'), { mixed: 0 }, 2);
    const broken = write('inbox/mixed/1b.png', 'no image');
    const { status, stdout, stderr } = sr('predict', model, at('absent.png'), inbox, '--json');
    expect(status).toBe(2);
    expect(labelsOf(JSON.parse(stdout))).toEqual(['upright', 'upright']);
    expect(JSON.parse(stdout).failures.map(({ input }) => input)).toEqual([
      at('absent.png'),
      broken,
    ]);
    expect(stderr).toContain(broken);
  });

  it('rejects an unknown class, and explains its answers in a page where labels stay text', () => {
    const inputs = [write('stranger.pgm', stripedImage(2.4, 1)), join(photos, hostile, '1.pgm')];
    const result = srJson('predict', model, '--reject', ...inputs, '--report', at('why.html'));
    expect(labelsOf(result)).toEqual([null, hostile]);
    const page = readFileSync(at('why.html'), 'utf8');
    expect(page).not.toContain('<img src=x');
    for (const part of [
      '&#60;img src=x onerror=&#34;alert(&#39;&#38;',
      'rejected',
      'Rebuilt from',
      'Discounted',
      'Residual',
      '1.pgm',
    ])
      expect(page).toContain(part);
    expectRefusal(/is an input/, 'predict', model, inputs[0], '--report', model);
  });

  it('matches the columns of a table by name, and refuses images for a model of rows', () => {
    const table = write(
      'fruit.csv',
      'mass,length,label\n9,1,melon\n8,2,melon\n1,9,banana\n2,7,banana\n',
    );
    srJson('train', table, '--method', 'nn', '-o', at('fruit.sr'));
    const result = srJson('predict', at('fruit.sr'), write('new.csv', 'length,mass\n8,1\n1,8\n'));
    expect(result.predictions).toMatchObject([
      { input: at('new.csv:1'), label: 'banana' },
      { label: 'melon' },
    ]);
    expect(sr('predict', at('fruit.sr'), join(photos, '007/1.pgm')).stderr).toContain('--shape');
  });

  it('refuses --shape for a model that learned without it', async () => {
    const { samples, labels } = await loadDataset(photos);
    const y = { shape: [labels.length], data: labels };
    const flat = write('flat.npz', encodeNpz({ X: samples, y }));
    srJson('train', flat, '--method', 'nn', '-o', at('flat.sr'));
    const predict = (input) => ['predict', at('flat.sr'), input, '--shape', '12x12'];
    expectRefusal(/read without it/, ...predict(flat), '--order', 'columns');
    expectRefusal(/Train with --shape/, ...predict(join(photos, '007/1.pgm')));
  });

  it('scales images for a model that learned from an array of values up to 1', async () => {
    const { samples } = await loadDataset(writePictures(at('pair'), { a: 0, b: 1.6 }, 3));
    const X = { shape: [6, 12, 12], data: samples.data.map((value) => value / 255) };
    const arrays = write(
      'pair.npz',
      encodeNpz({ X, y: { shape: [6], data: Int32Array.of(4, 4, 4, 7, 7, 7) } }),
    );
    srJson('train', arrays, '--method', 'knn', '--set', 'neighbours=1', '-o', at('pair.sr'));
    const [fromArray, fromFile] = [arrays, at('pair/a/1.pgm')].map(
      (input) => srJson('predict', at('pair.sr'), input).predictions[0],
    );
    expect(fromFile.familiarity).toBeCloseTo(fromArray.familiarity, 6);
    const withShape = srJson('predict', at('pair.sr'), at('pair/a/1.pgm'), '--shape', '12x12');
    expect(withShape.predictions).toEqual([fromFile]);
    // The folder's name is the class that the array gave as a number.
    const updated = srJson(
      'update',
      at('pair.sr'),
      '--add',
      writePictures(at('sevens'), { 7: 1.7 }, 1),
    );
    expect(updated.classCounts).toMatchObject([
      { label: 4, samples: 3 },
      { label: 7, samples: 4 },
    ]);
  });
});

describe('sr update', () => {
  it('adds and removes classes in place', () => {
    copyFileSync(model, at('changing.sr'));
    const slanted = join(writePictures(at('more'), { any: 2.4 }), 'any');
    const result = srJson(
      'update',
      at('changing.sr'),
      '--add',
      slanted,
      '--label',
      'slanted',
      '--remove',
      'upright',
    );
    expect(result).toMatchObject({ added: 6, removed: ['upright'], samples: 18, classes: 3 });
    expect(
      labelsOf(srJson('predict', at('changing.sr'), write('next.pgm', stripedImage(2.4, 9)))),
    ).toEqual(['slanted']);
    expect(readFileSync(at('changing.sr')).includes('upright')).toBe(false);
  });

  it('leaves the model as it was when it fails', () => {
    const [before, files] = [readFileSync(model), readdirSync(folder)];
    expectRefusal(/Did you mean "upright"/, 'update', model, '--add', photos, '--remove', 'uprigt');
    expectRefusal(/--label/, 'update', model, '--add', join(photos, '007'));
    expect([readFileSync(model), readdirSync(folder)]).toEqual([before, files]);
  });
});

describe('sr evaluate', () => {
  it('cross-validates by default, and nests a search', () => {
    const result = srJson(
      'evaluate',
      photos,
      '--method',
      'crc',
      '--features',
      'pca',
      '--search',
      'dimensions=1,4',
    );
    expect(result.accuracy).toBe(1);
    expect(result.trials.map(({ stages }) => stages[0].options.dimensions)).toEqual([
      4, 4, 4, 4, 4,
    ]);
  });

  it('lists the files that it got wrong', () => {
    const test = writePictures(at('mislabelled'), { upright: 1.6, '007': 1.6 }, 1);
    const { stdout } = sr(
      'evaluate',
      photos,
      '--test',
      test,
      '--method',
      'nn',
      '--mistakes',
      '--confusion',
    );
    expect(stdout).toMatch(/Accuracy +50.0%/);
    expect(stdout).toMatch(/upright\/1.pgm +upright +007 +1/);
    expect(stdout).toMatch(/^upright +1 +\.$/m);
  });

  it('damages the test images', () => {
    expect(
      srJson('evaluate', photos, '--method', 'nn', '--noise', '-30', '--occlude', '9').accuracy,
    ).toBeLessThan(0.7);
  });

  it.skipIf(!hasData)('reaches 94% on ORL with ALWCR on 50 eigenfaces', () => {
    const options = '--method alwcr --features eigen:50 --size 32x32 --per-class 5 --repeats 10';
    expect(
      srJson('evaluate', dataPath('orl'), ...options.split(' ')).accuracy,
    ).toBeGreaterThanOrEqual(0.94);
  });
});

describe('a plugin', () => {
  const source = `export default ({ defineClassifier, classScatter, multiply, z }) => [
    defineClassifier({
      name: 'mean',
      summary: 'The class whose mean correlates best',
      options: z.object({ sign: z._default(z.number(), 1) }),
      fit: ({ samples, classOf }, { sign }) => ({ means: classScatter(samples, classOf).means, sign }),
      scores({ means, sign }, queries) {
        const scores = multiply(queries, means, { transposeRight: true });
        return { ...scores, data: scores.data.map((score) => sign * score) };
      },
    }),
  ];
  export const centre = {
    name: 'centre',
    summary: 'Subtracts mid-grey',
    fit: () => ({}),
    transform: (_, rows) => ({ ...rows, data: rows.data.map((value) => value - 128) }),
  };`;

  it('brings a method and a step, with their options, to every command', () => {
    const plugin = ['--plugin', write('method.mjs', source)];
    const own = [...plugin, '--method', 'mean', '--features', 'centre'];
    expect(srJson('evaluate', photos, ...own, '--set', 'sign=-1').accuracy).toBe(0);
    expect(srJson('methods', ...plugin).methods.at(-1)).toMatchObject({
      name: 'mean',
      options: [{ name: 'sign', default: 1 }],
    });
    srJson('train', photos, ...own, '-o', at('own.sr'));
    const query = join(photos, '007/1.pgm');
    expect(labelsOf(srJson('predict', at('own.sr'), query, ...plugin))).toEqual(['007']);
    expectRefusal(/"centre", which is not built in/, 'predict', at('own.sr'), query);
  });

  it('is refused by name if it is broken or empty', () => {
    expectRefusal(
      /broken.mjs: .*Unexpected/,
      'methods',
      '--plugin',
      write('broken.mjs', 'export default ('),
    );
    expectRefusal(
      /no classifier and no step/,
      'methods',
      '--plugin',
      write('empty.mjs', 'export const x = 1;'),
    );
  });
});

describe('sr demo', () => {
  it('learns digits with the six methods of the ALWCR paper, and better with the default', () => {
    const accuracies = Object.fromEntries(
      srJson('demo').methods.map(({ method, accuracy }) => [method, accuracy]),
    );
    expect(Object.keys(accuracies)).toEqual(['nn', 'ns', 'src', 'wsrc', 'crc', 'alwcr', 'auto']);
    expect(Math.min(...Object.values(accuracies))).toBeGreaterThan(0.8);
    expect(accuracies.auto).toBeGreaterThan(0.95);
  });
});
