import type { Dataset, DatasetOptions } from '@sr/datasets';
import { inParallel } from '@sr/datasets/runtime';
import { InputError, Matrix } from '@sr/linalg';
import { everyImage, noteSkipped } from '../reading.ts';
import type { Terminal } from '../terminal.ts';
import { type Layout, readLike } from './read-data.ts';

/** An input that got no answer. */
export interface Failure {
  input: string;
  error: string;
}

/** What could be read of the inputs, in their order. */
export interface Queries {
  /** The rows that the model takes. */
  samples: Matrix;
  /** The rows as read, which may have a thumbnail that the model does not take. */
  fullRows: Matrix;
  inputs: string[];
  failures: Failure[];
}

/** A sample without a name of its own is called by its file and its number, from 1. */
function namesOf({ names, samples }: Dataset, prefix: string): string[] {
  return names ?? Array.from({ length: samples.rows }, (_, i) => `${prefix}${i + 1}`);
}

/** Reads every input. One that is unreadable is listed, and does not stop the others, if any. */
export async function readQueries(
  paths: string[],
  layout: Layout,
  options: DatasetOptions,
  terminal: Terminal,
): Promise<Queries> {
  const onProgress = paths.length === 1 ? terminal.onProgress : undefined;
  const outcomes = new Array<Dataset | InputError>(paths.length);
  let done = 0;
  await inParallel(paths.length, async (index) => {
    const reading = { ...options, ...everyImage(paths[index]), skipUnreadable: true, onProgress };
    outcomes[index] = await readLike(paths[index], layout, reading).catch((error: unknown) => {
      if (error instanceof InputError) return error;
      throw error;
    });
    terminal.onProgress({ fraction: ++done / paths.length, stage: 'reading' });
  });

  const failures: Failure[] = [];
  const parts = outcomes.flatMap((data, index) => {
    const path = paths[index];
    if (data instanceof InputError) {
      failures.push({ input: path, error: data.message });
      return [];
    }
    for (const { name, reason, unreadable } of data.skipped)
      if (unreadable) failures.push({ input: name, error: `Cannot read ${name}: ${reason}.` });
    noteSkipped({ ...data, skipped: data.skipped.filter((file) => !file.unreadable) }, terminal);
    const own = { samples: data.samples, inputs: namesOf(data, `${path}:`) };
    return data.test
      ? [own, { samples: data.test.samples, inputs: namesOf(data.test, `${path}:test:`) }]
      : [own];
  });
  if (parts.length === 0) throw new InputError(failures.map(({ error }) => error).join('\n'));
  const fullRows =
    parts.length === 1 ? parts[0].samples : Matrix.stack(parts.map((part) => part.samples));
  const samples =
    fullRows.columns > layout.features
      ? Matrix.from(fullRows.rows, layout.features, (i, j) => fullRows.get(i, j))
      : fullRows;
  return { samples, fullRows, inputs: parts.flatMap((part) => part.inputs), failures };
}
