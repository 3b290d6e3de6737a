// sktime's and aeon's `.ts` format. After the header, each line is one sample: channels separated
// by `:`, the values of a channel by `,`, and the class label as the last field.
import { Matrix } from '@sr/linalg';
import type { OpenFile } from '../archives/open.ts';
import type { Dataset } from '../dataset.ts';
import { describeForeign } from '../formats.ts';
import { checkRoom } from '../limits.ts';
import { checkOptionsApply, type DatasetOptions } from '../options.ts';
import type { Platform } from '../platform.ts';
import { flagOf, listed, quoted, unclear, unreadable } from '../refusals.ts';
import { typedLabels } from '../tables/labels.ts';
import { parseNumber, point } from '../tables/number.ts';
import { hasTsHeader, iterateContentLines, parseTsHeader } from './ts-header.ts';

const [space, comma, colon] = [32, 44, 58];

/** Whether `file` is text with the extension or the header of the `.ts` format. */
export function isTsFile({ path, bytes }: OpenFile): boolean {
  return (/\.ts(\.gz)?$/i.test(path) || hasTsHeader(bytes)) && !describeForeign(bytes);
}

function splitBytes(bytes: Uint8Array, separator: number): Uint8Array[] {
  const fields: Uint8Array[] = [];
  let start = 0;
  for (let end: number; (end = bytes.indexOf(separator, start)) >= 0; start = end + 1)
    fields.push(bytes.subarray(start, end));
  fields.push(bytes.subarray(start));
  return fields;
}

/** Parses comma-separated values into `output`, as far as they fit, and returns their count. */
function parseChannel(
  bytes: Uint8Array,
  output: Float64Array,
  location: string,
  name: string,
): number {
  let valueCount = 0;
  for (let offset = 0; offset <= bytes.length; offset++) {
    let start = offset;
    while (offset < bytes.length && bytes[offset] !== comma) offset++;
    let end = offset;
    while (start < end && bytes[start] <= space) start++;
    while (end > start && bytes[end - 1] <= space) end--;
    const value = parseNumber(bytes, start, end, point);
    output[valueCount++] = value;
    if (!Number.isNaN(value)) continue;
    const text = new TextDecoder().decode(bytes.subarray(start, end));
    const cause = /^(\?|nan|)$/i.test(text)
      ? `is missing (${quoted(text)}). Interpolate missing values first`
      : `is ${quoted(text)}, which is not a finite number`;
    throw unreadable(name, `${location}, value ${valueCount} ${cause}`);
  }
  return valueCount;
}

/** Returns the label in `bytes`, spelled as in `classNames` if the header lists any. */
function parseLabel(
  bytes: Uint8Array,
  classNames: string[],
  location: string,
  name: string,
): string {
  const text = new TextDecoder().decode(bytes).trim().normalize();
  if (text.includes('\ufffd'))
    throw unreadable(name, `the label on ${location} is not UTF-8 text. Save the file as UTF-8`);
  if (text === '') throw unreadable(name, `${location} has an empty class label`);
  if (classNames.length === 0 || classNames.includes(text)) return text;
  const className = classNames.find(
    (candidate) =>
      candidate.toLowerCase() === text.toLowerCase() || Number(candidate) === Number(text),
  );
  if (className !== undefined) return className;
  throw unreadable(
    name,
    `${location} has the label ${quoted(text)}, but @classLabel lists ${listed(classNames)}`,
  );
}

function validateOptions(options: DatasetOptions, name: string): void {
  checkOptionsApply('time series', options, name);
  const unusedOption = (['size', 'colour', 'labels'] as const).find(
    (key) => options[key] !== undefined && options[key] !== 'none',
  );
  if (unusedOption && !options.like)
    throw unclear(name, 'the samples are time series', `Remove ${flagOf(unusedOption)}`);
}

/** Reads equal-length series without missing values. A row holds its channels one after the other. */
export function readTsFile(
  { bytes, name }: OpenFile,
  options: DatasetOptions,
  platform: Platform,
): Dataset {
  validateOptions(options, name);
  const lineIterator = iterateContentLines(bytes);
  const header = parseTsHeader(lineIterator, name);
  if (header.target === 'regression' && options.labels !== 'none')
    throw unclear(
      name,
      `line ${header.targetLineNumber} declares regression targets, not class labels`,
      'Pass --labels none to read the series without them',
    );
  const lines = [...lineIterator];
  if (lines.length === 0) throw unreadable(name, 'it has no series after @data');

  const targetFieldCount = header.target === 'none' ? 0 : 1;
  const firstFields = splitBytes(lines[0].bytes, colon);
  const channelCount = header.channelCount ?? Math.max(firstFields.length - targetFieldCount, 1);
  const length = firstFields[0].reduce((count, byte) => count + Number(byte === comma), 1);
  // A value takes at least 2 bytes, so a file with fewer fails below before it fills this many rows.
  const capacity = Math.min(lines.length * channelCount * length, bytes.length);
  checkRoom([capacity], name, platform);
  const data = new Float64Array(capacity);
  const labels: string[] | undefined =
    header.target === 'class' && options.labels !== 'none' ? [] : undefined;
  lines.forEach((line, row) => {
    const location = `line ${line.lineNumber}`;
    const fields = splitBytes(line.bytes, colon);
    if (fields.length !== channelCount + targetFieldCount)
      throw unreadable(
        name,
        `${location} has ${fields.length} colon-separated field(s); expected ${channelCount} channel(s) and ${targetFieldCount ? 'a' : 'no'} label`,
      );
    for (let channel = 0; channel < channelCount; channel++) {
      const offset = (row * channelCount + channel) * length;
      const channelLocation = `${location}, channel ${channel + 1}`;
      const output = data.subarray(offset, offset + length);
      const valueCount = parseChannel(fields[channel], output, channelLocation, name);
      if (valueCount !== length)
        throw unreadable(
          name,
          `${channelLocation} has ${valueCount} values, but the first series has ${length}. Resample or pad the series to one length`,
        );
    }
    labels?.push(parseLabel(fields[channelCount], header.classNames, location, name));
  });

  const { seriesChannels = channelCount, features = channelCount * length } = options.like ?? {};
  if (seriesChannels !== channelCount || features !== channelCount * length)
    throw unclear(
      name,
      `line ${lines[0].lineNumber} has ${channelCount} channel(s) of ${length} values`,
      `The training data had ${options.like?.seriesChannels ? `${seriesChannels} channel(s) of ${features / seriesChannels}` : features} values`,
    );
  return {
    samples: new Matrix(lines.length, channelCount * length, data),
    labels: labels && typedLabels(labels),
    seriesChannels: channelCount,
    skipped: [],
  };
}
