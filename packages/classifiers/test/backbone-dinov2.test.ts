import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type BackboneOptions, loadBackbone } from '@sr/classifiers/pretrained';
import { FormatError, setThreadCount } from '@sr/linalg';
import { describe, expect, it, onTestFinished } from 'vitest';
import { hasBackbone, readBackboneWeights } from '../../../testing/backbone.ts';
import { expectClose } from '../../../testing/close.ts';
import { scratchFolder } from '../../../testing/data.ts';
import { createTestImage } from './backbone-images.ts';

const references = JSON.parse(
  readFileSync(new URL('fixtures/dinov2.json', import.meta.url), 'utf8'),
);
const image = createTestImage({ width: 80, height: 60, channels: 3 });
const preprocessing = { size: 56 };

async function loadForTest(options: BackboneOptions) {
  const backbone = await loadBackbone(options);
  onTestFinished(() => backbone.dispose());
  return backbone;
}

describe.skipIf(!hasBackbone)('DINOv2-small', () => {
  describe.each(['native', 'wasm'] as const)('on the %s runtime', (runtime) => {
    it.each(references)(
      'matches PyTorch at $size pixels, $channels channels',
      async (reference) => {
        const backbone = await loadForTest({ runtime, preprocessing: { size: reference.size } });
        const { image: embedding, patches } = await backbone.embed(createTestImage(reference));
        expectClose(embedding, reference.embedding, 1e-3);
        const gridSize = reference.size / 14;
        expect(patches).toMatchObject({ width: gridSize, height: gridSize, embeddingLength: 384 });
        const firstValues = patches!.data.filter((_, index) => index % 384 === 0);
        expectClose(firstValues, reference.firstValueOfEachPatch, 5e-3);
      },
    );

    it('gives concurrent calls the results of sequential calls', async () => {
      const backbone = await loadForTest({ runtime, preprocessing });
      const images = [image, createTestImage({ width: 1, height: 500, channels: 1 })];
      const sequential = [await backbone.embed(images[0]), await backbone.embed(images[1])];
      expect(sequential[0].image).not.toEqual(sequential[1].image);
      expect(await Promise.all(images.map(backbone.embed))).toEqual(sequential);
    });
  });

  it('gives identical embeddings for any thread count', async () => {
    onTestFinished(() => setThreadCount());
    const embeddings = [];
    for (const count of [1, 3]) {
      setThreadCount(count);
      embeddings.push((await (await loadForTest({})).embed(image)).image);
    }
    expect(embeddings[1]).toEqual(embeddings[0]);
  });

  it('reports no download for cached weights, and restores the preprocessing of `expected`', async () => {
    const progress = [];
    const original = await loadForTest({ preprocessing, onDownload: (p) => progress.push(p) });
    expect(progress).toEqual([]);
    expect(original.spec).toMatchObject({ name: 'dinov2-small', embeddingLength: 768 });
    expect((await loadForTest({ expected: original.spec })).spec).toEqual(original.spec);
  });

  it('accepts a copy of the weights as a path or bytes, and rejects a modified copy', async () => {
    const bytes = await readBackboneWeights();
    const path = join(scratchFolder(), 'model.safetensors');
    writeFileSync(path, bytes);
    const cached = await loadForTest({ preprocessing });
    for (const weights of [path, bytes]) {
      const backbone = await loadForTest({ weights, preprocessing });
      expect(backbone.spec).toEqual(cached.spec);
      expect((await backbone.embed(image)).image).toEqual((await cached.embed(image)).image);
    }
    bytes[50_000_000] ^= 1;
    await expect(loadBackbone({ weights: bytes })).rejects.toThrow(FormatError);
  });

  it('rejects a size that is not a multiple of the patch size', async () => {
    await expect(loadBackbone({ preprocessing: { size: 100 } })).rejects.toThrow(/multiple of 14/);
  });
});
