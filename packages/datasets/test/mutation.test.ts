// Damaged files must give a result or one of our errors. SR_MUTATIONS sets the number of tries for each file.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { InputError, Random } from '@sr/linalg';
import { expect, it } from 'vitest';
import { nodePlatform } from '../src/node/platform.ts';
import { readFile } from '../src/read-dataset.ts';
import { bytesOf, fixture } from './files.ts';

const tries = Number(process.env.SR_MUTATIONS ?? 120);
// prettier-ignore
const files = ['forms/X.npy', 'forms/text-labels.npz', 'forms/columns.npz', 'odd/csr.npz', 'forms/fea.mat', 'forms/stack.mat',
  'forms/sparse.mat', 'forms/struct.mat', 'forms/cells.mat', 'forms/set.svm', 'forms/named.csv', 'forms/first.tsv.gz',
  'forms/folders.zip', 'images/1.pbm', 'images/deep.pgm', 'images/RGB.ppm', 'images/P.bmp', 'images/RGB.bmp',
  'images/palette-alpha.png', 'images/deep-2.png', 'images/key.png', 'images/L.jpg',];
const originals: [string, Uint8Array][] = [
  ...files.map((file): [string, Uint8Array] => [file, readFileSync(fixture(file))]),
  ['idx', gunzipSync(readFileSync(fixture('forms/set-images-idx3-ubyte.gz')))],
  ['plain pnm', bytesOf('P3 2 1 # note\n255 1 2 3 4 5 6')],
  ['table', bytesOf('Title;;;\n;p;q;label\n0;1,5;2;"a;b"\n1;3;4e2;b\n\n2;5;6;b\n')],
  [
    'series.ts',
    bytesOf(
      '# Note\n@dimensions 2\n@classLabel true a b\n@data\n1,2.5,3:4,5,6e1:a\n7,8,9:-1,0,1:b\n',
    ),
  ],
  ['series_TRAIN.tsv', bytesOf(`1${'\t0.5'.repeat(16)}\n2${'\t-1.5'.repeat(16)}\n`)],
  ['list', bytesOf('path,label,split\na.png,1,train\nb.png,2,test\n')],
];

function mutated(original, random) {
  let bytes = Buffer.from(original);
  for (let changes = 1 + random.integer(3); changes > 0 && bytes.length > 4; changes--) {
    // Headers and directories lie at the ends, and matter most.
    const offset = random.integer(Math.min(bytes.length - 3, random.integer(2) ? 240 : Infinity));
    const at = random.integer(4) ? offset : bytes.length - 4 - offset;
    const pick = (...values) => values[random.integer(values.length)];
    pick(
      () => (bytes[at] ^= 1 << random.integer(8)),
      () => (bytes[at] = pick(0, 1, 2, 10, 32, 34, 44, 57, 58, 128, 255)),
      () =>
        bytes[pick('writeUInt32LE', 'writeUInt32BE')](
          pick(0, 1, 9999, 2 ** 24, 2 ** 31 - 1, 2 ** 32 - 1),
          at & ~1,
        ),
      () =>
        (bytes = Buffer.concat([
          bytes.subarray(0, at),
          bytes.subarray(pick(bytes.length, at + 1, at + 8, Math.max(at - 8, 0))),
        ])),
    )();
  }
  return bytes;
}

it.each(originals)('survives damage to %s', { timeout: 0 }, async (path, original) => {
  const random = new Random(original.length);

  const outcomes = new Set();
  for (let run = 0; run < tries; run++) {
    const bytes = mutated(original, random);
    // Every other time a PNG chunk's checksum is taken on trust, so that damage reaches the parser.
    const stored = (part) =>
      Buffer.from(part.buffer).readUInt32BE(
        Math.min(part.byteOffset + part.length, part.buffer.byteLength - 4),
      );
    const crc32 = run % 2 && path.endsWith('png') ? stored : nodePlatform.crc32;
    const platform = { ...nodePlatform, crc32, freeMemory: () => 0 };
    const before = process.memoryUsage.rss();
    try {
      const { samples } = await readFile(
        { path, read: () => bytes },
        { name: path, options: {}, platform, find: () => undefined },
      );
      expect(samples.data.every(Number.isFinite) && samples.data.length > 0).toBe(true);
      outcomes.add('read');
    } catch (error) {
      if (!(error instanceof InputError))
        throw new Error(`Try ${run}: ${bytes.toString('base64').slice(0, 600)}`, { cause: error });
      outcomes.add('refused');
    }
    expect(process.memoryUsage.rss() - before).toBeLessThan(2 ** 27);
  }
  expect(outcomes).toContain('refused');
});
