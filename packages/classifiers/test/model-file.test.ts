import * as z from 'zod/mini';
import { addScaled, FormatError, Matrix, maxMagnitude, Random, SrError } from '@sr/linalg';
import { decodeNpy } from '@sr/linalg/npy';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import {
  crc,
  decodeModel,
  defineClassifier,
  encodeModel,
  isModelFile,
  pca,
  pipeline,
  standardize,
} from '../src/index.ts';
import { packArchive, unpackArchive } from '../src/model-file/archive.ts';
import { clouds, nearestMean } from './stages.ts';

const { samples, labels } = clouds({ count: 12, columns: 6 });
const extras = {
  shape: { width: 3, height: 2, channels: 1 },
  names: labels,
  groups: labels.map((_, i) => i >> 1),
};
const fit = () =>
  pipeline(standardize(), pca({ dimensions: 4 }), crc()).fit(samples, labels, extras);
const bytes = encodeModel(fit());
const answers = fit().classify(samples, { reject: true, top: 3 });
/** `SR_MUTATIONS` asks for a longer run. */
const mutations = Number(process.env.SR_MUTATIONS ?? 1500);

describe('a model file', () => {
  it('gives the same answers, and the same bytes again', () => {
    const loaded = decodeModel(bytes.buffer);
    expect(loaded.classify(samples, { reject: true, top: 3 })).toEqual(answers);
    expect(loaded.describe()).toEqual(fit().calibrate().describe());
    expect(encodeModel(fit())).toEqual(bytes);
  });

  it('is a zip of a JSON manifest and npy arrays', () => {
    const entries = unzipSync(bytes);
    const manifest = JSON.parse(Buffer.from(entries['manifest.json']).toString());
    expect(manifest).toMatchObject({ format: 'sr-model', version: 2, classes: [...'abc'] });
    expect(decodeNpy(entries[`arrays/${manifest.samples.array}.npy`])).toEqual({
      shape: [12, 6],
      data: samples.data,
    });
    expect(isModelFile(bytes)).toBe(true);
  });

  it('holds any plain state, and whole pixels in one byte each, once', () => {
    const pixels = Matrix.from(10, 10_000, (i, j) => (i * j) % 256);
    const odd = {
      list: [NaN, -Infinity, undefined, null],
      halves: Float64Array.of(0.5),
      shorts: Int16Array.of(-3),
      empty: new Matrix(0, 3),
    };
    const method = defineClassifier({
      name: 'keeper',
      summary: '',
      fit: (training) => ({ kept: training.samples, odd }),
      scores: (_, queries) => new Matrix(queries.rows, 2),
    });
    const saved = encodeModel(method().fit(pixels, [...'ababababab']));
    expect(saved.length).toBeLessThan(103_000);
    const { state } = decodeModel(saved, { plugins: [method] }).parts.classifier;
    expect(state.odd).toEqual(odd);
    expect(Buffer.from(state.kept.data.buffer).equals(Buffer.from(pixels.data.buffer))).toBe(true);
  });

  it('rounds many images to 16 bits, unless a stage uses them or they are out of range', () => {
    const shape = { width: 200, height: 100, channels: 1 };
    const images = Matrix.from(60, 20_000, (i, j) => 127 + 127 * Math.sin((i % 2) + j / 7));
    const tags = Array.from({ length: 60 }, (_, i) => i % 2);
    const method = defineClassifier({
      name: 'keeper',
      summary: '',
      options: z.object({ keeps: z.boolean() }),
      fit: (training, { keeps }) => (keeps ? { kept: training.samples } : {}),
      scores: (_, queries) => new Matrix(queries.rows, 2),
      explain: () => ({ contributions: Float64Array.from(tags, (_, i) => Number(i === 3)) }),
    });
    const roundTrip = (keeps, white) => {
      const saved = encodeModel(method({ keeps }).fit(images, tags, { shape, white }));
      const loaded = decodeModel(saved, { plugins: [method] }).update({});
      const [{ sample }] = loaded.explain(images.row(0)).contributors;
      return [
        Math.round(saved.length / images.data.length),
        maxMagnitude(addScaled(sample, -1, images.row(3))),
      ];
    };
    const [bytesEach, error] = roundTrip(false, 255);
    expect(bytesEach).toBe(2);
    expect(error).toBeLessThanOrEqual(1 / 512);
    expect([roundTrip(true, 255), roundTrip(false, 100)]).toEqual([
      [8, 0],
      [8, 0],
    ]);
  });

  it('names a state that cannot be saved, and a plugin that is missing', () => {
    const { definition } = nearestMean;
    const unsaveable = defineClassifier({
      ...definition,
      fit: (...given) => ({ ...definition.fit(...given), run: () => 1 }),
    });
    expect(() => encodeModel(unsaveable().fit(samples, labels))).toThrow(
      /classifier.state.run, a Function/,
    );
    expect(() => decodeModel(encodeModel(nearestMean().fit(samples, labels)))).toThrow(
      /"nearest-mean", which is not built in/,
    );
  });

  it.each([
    ['empty', () => new Uint8Array(), /Cannot read m.sr: it is empty/],
    ['of another kind', () => zipSync({ 'X.npy': bytes }), /not an sr model/],
    ['cut short', () => bytes.subarray(0, bytes.length - 30), /damaged. It is cut short/],
    ['changed', () => bytes.with(Buffer.from(bytes).indexOf('NUMPY') + 140, 7), /checksum/],
    ['newer', () => packArchive({ manifest: { version: 3 }, arrays: [] }), /version 3.*Upgrade/],
  ])('is refused when %s', (_, damaged, message) => {
    expect(() => decodeModel(damaged(), { name: 'm.sr' })).toThrow(message);
  });
});

describe('mutations', () => {
  it('of the bytes are refused, or change nothing', () => {
    const random = new Random(1);
    let refused = 0;
    for (let round = 0; round < mutations; round++) {
      const mutant = bytes.slice(
        0,
        round % 5 === 0 ? 1 + random.integer(bytes.length - 1) : undefined,
      );
      for (let k = random.integer(3); k >= 0; k--)
        mutant[random.integer(mutant.length)] = [0, 255, random.integer(256)][random.integer(3)];
      let model;
      try {
        model = decodeModel(mutant);
      } catch (error) {
        expect(error).toBeInstanceOf(FormatError);
        refused++;
        continue;
      }
      expect(model.classify(samples, { reject: true, top: 3 })).toEqual(answers);
    }
    expect(refused).toBeGreaterThan(0.8 * mutations);
  });

  it('of any field of the manifest, under a right checksum, give an answer or a typed error', () => {
    const { manifest, arrays } = unpackArchive(bytes);
    const paths = (value, path) => [
      path,
      ...Object.keys(typeof value === 'object' && value ? value : {})
        .slice(0, 20)
        .flatMap((key) => paths(value[key], [...path, key])),
    ];
    let refused = 0;
    for (const path of paths(manifest, []).slice(1)) {
      for (const value of [undefined, null, -1, 1, 1e12, 'text', [], {}]) {
        const mutant = structuredClone(manifest);
        path.slice(0, -1).reduce((parent, key) => parent[key], mutant)[path.at(-1)] = value;
        try {
          const model = decodeModel(packArchive({ manifest: mutant, arrays }));
          for (const { confidence } of model.classify(samples, { reject: true }))
            expect(confidence).toBeLessThanOrEqual(1);
        } catch (error) {
          expect(error, `${path.join('.')} = ${value}`).toBeInstanceOf(SrError);
          refused++;
        }
      }
    }
    expect(refused).toBeGreaterThan(300);
  });
});
