// LIBSVM's text: on each line a label, then `index:value` for each feature that is not zero.
import type { Dataset } from '../dataset.ts';
import { checkRoom } from '../limits.ts';
import { type DatasetOptions, expectedLength } from '../options.ts';
import type { Platform } from '../platform.ts';
import { quoted, unclear, unreadable } from '../refusals.ts';
import { toSamples } from '../rows.ts';
import { typedLabels } from './labels.ts';
import { parseNumber, point } from './number.ts';
import { RowReader } from './row-reader.ts';

const [hash, zero, colon] = [35, 48, 58];

/** Whether the first lines are such pairs and nothing else, which a time of day in a table is not. */
export function isLibsvm(bytes: Uint8Array): boolean {
  const start = new TextDecoder().decode(bytes.subarray(0, 4096));
  const lines = start
    .replace(/#.*/g, '')
    .split(/[\r\n]+/, 20)
    .map((line) => line.trim().split(/\s+/));
  const pairs = lines.flatMap((words) => words.slice(1));
  return (
    pairs.length > 0 &&
    pairs.filter((word) => /^(\d+|qid):[^:,;]*$/.test(word)).length > 0.7 * pairs.length
  );
}

/** Calls `onLine` with each line's label, then `onPair` for each of its features. */
function scan(
  bytes: Uint8Array,
  name: string,
  onLine: (reader: RowReader, labelled: boolean) => void,
  onPair: (index: number, start: number, end: number) => number,
): void {
  const reader = new RowReader(bytes, ' ', name);
  const { starts, ends } = reader;
  while (reader.next()) {
    if (bytes[starts[0]] === hash) continue;
    const labelled = !bytes.subarray(starts[0], ends[0]).includes(colon);
    onLine(reader, labelled);
    for (let cell = labelled ? 1 : 0; cell < reader.count && bytes[starts[cell]] !== hash; cell++) {
      let [at, index] = [starts[cell], 0];
      while (bytes[at] >= zero && bytes[at] < colon) index = 10 * index + bytes[at++] - zero;
      if (at === starts[cell] && reader.text(cell).startsWith('qid:')) continue;
      if (
        at === starts[cell] ||
        bytes[at] !== colon ||
        Number.isNaN(onPair(index, at + 1, ends[cell]))
      )
        throw unreadable(
          name,
          `row ${reader.line} has ${quoted(reader.text(cell))} where a new index:value is expected`,
        );
    }
  }
}

export async function datasetFromLibsvm(
  bytes: Uint8Array,
  options: DatasetOptions,
  name: string,
  platform: Platform,
): Promise<Dataset> {
  const { like, shape } = options;
  const labels: string[] = [];
  let [rows, least, greatest] = [0, 1, 1];
  const count = (reader: RowReader, labelled: boolean): void => {
    if (labelled) labels.push(reader.text(0));
    if (labels.length !== ++rows && labels.length > 0)
      throw unreadable(name, `row ${reader.line} is not labelled like the rows above it`);
  };
  scan(bytes, name, count, (index) => {
    if (index === 0) least = 0;
    return (greatest = Math.max(greatest, index));
  });
  const multiple = labels.find((label) => label.includes(','));
  if (multiple) throw unreadable(name, `a sample has several labels, ${quoted(multiple)}`);

  // Indices count from 1 unless there is a 0. The feature names carry that to files that happen to lack one.
  const base = like?.featureNames?.[0] === '0' ? 0 : least;
  const stated = expectedLength(options);
  const columns = Math.max(greatest + 1 - base, stated ?? 0);
  if (like && !shape && columns > (stated ?? Infinity))
    throw unclear(
      name,
      `there is a feature ${greatest}`,
      `The training data had ${stated} features`,
    );
  checkRoom([rows, columns], name, platform);
  const data = new Float64Array(rows * columns);
  let rowStart = -columns - base;
  scan(
    bytes,
    name,
    () => (rowStart += columns),
    (index, start, end) =>
      data[rowStart + index] === 0
        ? (data[rowStart + index] = parseNumber(bytes, start, end, point))
        : NaN,
  );
  const converted = await toSamples(
    { rows, columns, data, finite: true, pixelOrder: 'rows' },
    options,
    name,
    platform,
  );
  const named = base === 0 && !converted.shape && !converted.embedder && columns <= 2 ** 20;
  return {
    ...converted,
    labels: labels.length > 0 && options.labels !== 'none' ? typedLabels(labels) : undefined,
    featureNames: named ? Array.from({ length: columns }, (_, j) => String(j)) : undefined,
    skipped: [],
  };
}
