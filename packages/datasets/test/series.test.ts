import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { InputError } from '@sr/linalg';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dataPath, hasData } from '../../../testing/data.ts';
import type { Dataset, DatasetOptions } from '../src/index.ts';
import { loadDataset } from '../src/node/index.ts';
import { folderWith } from './files.ts';

const header = '# A comment\n@problemName Demo\n@dimensions 2\n@classLabel true Walk Run\n@data\n';
const tsText = `${header}1,2,3:4,5,6:Walk\n-1,0.5,1e2:7,8,9:Run\n`;

function loadFile(
  content: string | Uint8Array,
  options: DatasetOptions = {},
  name = 'demo.ts',
): Promise<Dataset> {
  return loadDataset(join(folderWith({ [name]: content }), name), options);
}

describe('the .ts format', () => {
  it.each<[string, string | Uint8Array, string?]>([
    ['plain text', tsText],
    ['a byte order mark and CRLF', `\ufeff${tsText.replaceAll('\n', '\r\n')}`],
    ['CR line endings', tsText.replaceAll('\n', '\r')],
    ['spaces and blank lines', tsText.replace(/[,:]/g, ' $& ').replaceAll('\n', ' \n\n')],
    ['tags and labels in another case', tsText.replace('@data', '@DATA').replace(':Run', ':run')],
    ['no @dimensions', tsText.replace('@dimensions 2\n', '')],
    ['unused declarations', `@missing true\n@equalLength false\n@targetLabel false\n${tsText}`],
    ['another extension', tsText, 'demo.txt'],
    ['gzip', gzipSync(tsText), 'demo.ts.gz'],
  ])('is read with %s', async (_, content, name = 'demo.ts') => {
    const { samples, labels, seriesChannels } = await loadFile(content, {}, name);
    expect(samples.toArray()).toEqual([
      [1, 2, 3, 4, 5, 6],
      [-1, 0.5, 100, 7, 8, 9],
    ]);
    expect([labels, seriesChannels]).toEqual([['Walk', 'Run'], 2]);
  });

  it('round-trips any finite values', async () => {
    const value = fc.double({ noNaN: true, noDefaultInfinity: true }).map((x) => x + 0);
    const sizes = fc.tuple(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 12 }));
    const cases = sizes.chain(([channelCount, length]) => {
      const channel = fc.array(value, { minLength: length, maxLength: length });
      const sample = fc.array(channel, { minLength: channelCount, maxLength: channelCount });
      return fc.array(sample, { minLength: 1, maxLength: 4 });
    });
    const property = fc.asyncProperty(cases, async (series) => {
      const lines = series.map((channels) => channels.join(':')).join('\n');
      const { samples, labels, seriesChannels } = await loadFile(
        `@classLabel false\n@data\n${lines}`,
      );
      expect(samples.toArray()).toEqual(series.map((channels) => channels.flat()));
      expect([labels, seriesChannels]).toEqual([undefined, series[0].length]);
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it.each([
    [`${tsText}1,2:3,4:Run`, 'line 8, channel 1 has 2 values, but the first series has 3'],
    [`${tsText}1,2,3:4,5,6,7:Run`, 'line 8, channel 2 has 4 values'],
    [`${tsText}1,2,3:4,?,6:Run`, 'line 8, channel 2, value 2 is missing'],
    [`${tsText}NaN,2,3:4,5,6:Run`, 'line 8, channel 1, value 1 is missing'],
    [`${tsText}1,2,x:4,5,6:Run`, 'line 8, channel 1, value 3 is "x"'],
    [`${tsText}1,2,3:4,5,6`, 'line 8 has 2 colon-separated field(s); expected 2 channel(s) and a'],
    [`${tsText}1,2,3:4,5,6:Ru`, 'line 8 has the label "Ru", but @classLabel lists Walk, Run'],
    ['@timeStamps true\n@data\n(0,1),(1,2):a', 'line 1 declares timestamps'],
    ['@univariate true\n@targetLabel true\n@data\n1,2:0.5', 'line 2 declares regression targets'],
    ['@classLabel yes\n@data\n1,2:a', 'line 1 is "@classLabel yes"; expected true or false'],
    ['export const x = 1;', 'line 1 is "export const x = 1;"; expected a tag'],
    ['@problemName Demo\n', 'no @data line'],
    [header, 'no series after @data'],
  ])('rejects invalid file %#', async (content, message) => {
    const error: unknown = await loadFile(content).catch((thrown: unknown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect((error as Error).message).toContain('demo.ts');
    expect((error as Error).message).toContain(message);
  });

  it('drops regression targets with labels: none', async () => {
    const dataset = await loadFile('@targetLabel true\n@data\n1,2:0.5', { labels: 'none' });
    expect([dataset.samples.toArray(), dataset.labels]).toEqual([[[1, 2]], undefined]);
  });

  it('rejects options that have no effect', async () => {
    await expect(loadFile(tsText, { size: [2, 3] })).rejects.toThrow('--size');
    await expect(loadFile(tsText, { header: true })).rejects.toThrow('--header');
  });

  it('is preferred to the other formats in a directory, and gives its test part', async () => {
    const dataset = await loadDataset(
      folderWith({
        'Demo_TRAIN.ts': tsText,
        'Demo_TEST.ts': `${header}0,0,0:1,1,1:Run`,
        'Demo_TRAIN.txt': '1 2\n3 4',
        'Demo_TEST.txt': '1 2\n3 4',
      }),
    );
    expect(dataset.labels).toEqual(['Walk', 'Run']);
    expect(dataset.test).toMatchObject({ labels: ['Run'], seriesChannels: 2 });
  });

  it('rejects a test part with the same row length but other channels', async () => {
    const directory = folderWith({ 'A_TRAIN.ts': tsText, 'A_TEST.ts': '@data\n1,2:3,4:5,6:Run' });
    await expect(loadDataset(directory)).rejects.toThrow(
      /A_TEST\.ts, line 2 has 3 channel\(s\) of 2 values. The training data had 2 channel\(s\) of 3/,
    );
  });

  it('does not mistake TypeScript beside a table for data', async () => {
    const directory = folderWith({ 'train.ts': 'export {};', 'data.csv': 'x,label\n1,a\n2,b' });
    expect((await loadDataset(directory)).labels).toEqual(['a', 'b']);
  });
});

describe('UCR tables', () => {
  const createRow = (seed: number): number[] =>
    Array.from({ length: 20 }, (_, t) => Math.sin(seed + t));
  const formatRows = (rows: number[][], separator: string): string =>
    rows.map((row) => row.join(separator)).join('\n');

  it.each([
    ['tsv', '\t'],
    ['txt', '  '],
    ['txt', ','],
  ])('have their labels first, even if none repeats (.%s, %j)', async (extension, separator) => {
    const formatPart = (labels: number[]): string =>
      formatRows(
        labels.map((label) => [label, ...createRow(label)]),
        separator,
      );
    const dataset = await loadDataset(
      folderWith({
        [`A_TRAIN.${extension}`]: formatPart([1, 2, 3, 4, 5, 6, 7, 8, 9]),
        [`A_TEST.${extension}`]: formatPart([2, 1]),
      }),
    );
    expect(dataset).toMatchObject({ labels: [1, 2, 3, 4, 5, 6, 7, 8, 9], seriesChannels: 1 });
    expect(dataset.samples.toArray()[2]).toEqual(createRow(3));
    expect(dataset.test).toMatchObject({ labels: [2, 1], seriesChannels: 1 });
  });

  it('do not include a table of the same name with its labels last', async () => {
    const rows = [0, 1, 2, 3].map((row) => [10 * row, ...createRow(row), row % 2]);
    const dataset = await loadFile(formatRows(rows, '\t'), {}, 'A_TRAIN.tsv');
    expect([dataset.labels, dataset.seriesChannels]).toEqual([[0, 1, 0, 1], undefined]);
  });
});

it.skipIf(!hasData).each([
  ['ArrowHead', 36, 175, 1, 251, 3],
  ['BasicMotions', 40, 40, 6, 100, 4],
  ['ECG200', 100, 100, 1, 96, 2],
  ['GunPoint', 50, 150, 1, 150, 2],
  ['ItalyPowerDemand', 67, 1029, 1, 24, 2],
  ['PigCVP', 104, 208, 1, 2000, 52],
])('reads %s with its published sizes', async (name, ...expected) => {
  const { samples, labels, seriesChannels = 0, test } = await loadDataset(dataPath('series', name));
  expect([
    samples.rows,
    test?.samples.rows,
    seriesChannels,
    samples.columns / seriesChannels,
    new Set(labels).size,
  ]).toEqual(expected);
  expect(new Set(test?.labels)).toEqual(new Set(labels));
});
