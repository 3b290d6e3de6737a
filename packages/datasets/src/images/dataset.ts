// Decodes many images, several at a time, and keeps of each only its reduced sample.
import type { Image } from '@sr/dictionaries';
import { InputError } from '@sr/linalg';
import { Progress } from '@sr/linalg/runtime';
import type { Dataset } from '../dataset.ts';
import { EmbeddedRows, resolveEmbedder } from '../embedder.ts';
import { inParallel } from '../in-parallel.ts';
import type { DatasetOptions } from '../options.ts';
import { type DataFile, nameOf, type Platform } from '../platform.ts';
import { listed } from '../refusals.ts';
import { decodeImageOn } from './decode.ts';
import type { ImageEntry } from './layout.ts';
import { applyMask } from './masks.ts';
import { createPixelRows } from './pixel-rows.ts';

/** A masked image is decoded at full size, which its mask must match. */
async function decodeEntry(
  { file, mask }: ImageEntry,
  platform: Platform,
  minSide?: number,
): Promise<Image> {
  const decodeFile = async (source: DataFile): Promise<Image> =>
    decodeImageOn(platform, await source.read(), nameOf(source), mask ? undefined : minSide);
  const image = await decodeFile(file);
  return mask ? applyMask(image, await decodeFile(mask), nameOf(mask)) : image;
}

function refuseUnreadable(
  errors: Map<number, InputError>,
  names: string[],
  mayBeSkipped: boolean,
): never {
  const [first, ...others] = [...errors.keys()].sort((a, b) => a - b);
  const error = errors.get(first) as InputError;
  if (others.length > 0)
    error.message += ` Also unreadable: ${listed(
      others.map((i) => names[i]),
      5,
    )}.`;
  if (mayBeSkipped) error.message += ' Pass --skip-unreadable to go on with the other images.';
  throw error;
}

export async function datasetFromImages(
  entries: ImageEntry[],
  options: DatasetOptions,
  name: string,
  platform: Platform,
): Promise<Dataset> {
  const embedder = await resolveEmbedder(
    options,
    entries.map((entry) => (minSide) => decodeEntry(entry, platform, minSide)),
  );
  const files = entries.map(({ file }) => file);
  const rows = embedder
    ? new EmbeddedRows(embedder, entries.length, name, platform)
    : await createPixelRows(files, options, name, platform);

  const errors = new Map<number, InputError>();
  const progress = new Progress(
    options,
    `${embedder ? 'embedding' : 'reading'} images`,
    entries.length,
  );
  await inParallel(entries.length, async (index) => {
    let image: Image;
    try {
      image = await decodeEntry(entries[index], platform, embedder?.minSide);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      errors.set(index, error);
      return progress.advance();
    }
    await rows.setRow(index, image);
    progress.advance();
  });

  const { samples } = rows;
  const names = files.map(nameOf);
  const someAreSound = errors.size < entries.length;
  if (errors.size > 0 && !(options.skipUnreadable && someAreSound))
    refuseUnreadable(errors, names, someAreSound);
  const kept = [...entries.keys()].filter((index) => !errors.has(index));
  kept.forEach(
    (index, row) =>
      index > row &&
      samples.data.copyWithin(
        row * samples.columns,
        index * samples.columns,
        (index + 1) * samples.columns,
      ),
  );
  const ofAll = <Value>(field: (entry: ImageEntry) => Value | undefined): Value[] | undefined => {
    const values = kept.map((index) => field(entries[index]));
    return values.includes(undefined) ? undefined : (values as Value[]);
  };
  return {
    samples: samples.rowRange(0, kept.length),
    labels: ofAll(({ label }) => label),
    groups: ofAll(({ group }) => group),
    names: kept.map((index) => names[index]),
    ...('shape' in rows ? { shape: rows.shape } : { embedder }),
    skipped: [...errors]
      .sort(([a], [b]) => a - b)
      .map(([index, { message }]) => ({
        name: names[index],
        reason: message.replace(`Cannot read ${names[index]}: `, '').replace(/\.$/, ''),
        unreadable: true,
      })),
  };
}
