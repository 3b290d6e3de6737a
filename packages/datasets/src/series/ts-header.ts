// The header of sktime's and aeon's `.ts` format: `#` comments and `@tag value` lines, up to `@data`.
import { quoted, unreadable } from '../refusals.ts';

/** A line of a text file that is neither blank nor a comment. */
export interface ContentLine {
  /** The 1-based line number. */
  lineNumber: number;
  /** The line without leading and trailing whitespace. */
  bytes: Uint8Array;
}

/** The tags that affect parsing. Equal lengths and missing values are checked on the data itself. */
export interface TsHeader {
  /** What the last `:`-separated field of a data line holds. */
  target: 'class' | 'regression' | 'none';
  /** The line number of the tag that set `target`. */
  targetLineNumber: number;
  /** The values listed by `@classLabel`. */
  classNames: string[];
  /** From `@dimensions`, or 1 for `@univariate true`. */
  channelCount?: number;
}

const [lineFeed, carriageReturn, space, hash, percent] = [10, 13, 32, 35, 37];

/** Yields the lines of `bytes`, skipping a byte order mark, blank lines and comments (`#`, or ARFF's `%`). */
export function* iterateContentLines(bytes: Uint8Array): Generator<ContentLine, void> {
  let offset = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0;
  const terminator = bytes.includes(lineFeed) ? lineFeed : carriageReturn;
  for (let lineNumber = 1; offset < bytes.length; lineNumber++) {
    let start = offset;
    let end = bytes.indexOf(terminator, start);
    if (end < 0) end = bytes.length;
    offset = end + 1;
    while (start < end && bytes[start] <= space) start++;
    while (end > start && bytes[end - 1] <= space) end--;
    if (start < end && bytes[start] !== hash && bytes[start] !== percent)
      yield { lineNumber, bytes: bytes.subarray(start, end) };
  }
}

/** Whether the first content line of `bytes` is a tag of the `.ts` format. */
export function hasTsHeader(bytes: Uint8Array): boolean {
  const [firstLine] = iterateContentLines(bytes.subarray(0, 2 ** 16));
  return /^@(problemName|timeStamps|missing|univariate|dimensions?|equalLength|seriesLength|classLabel|targetLabel)\s/i.test(
    new TextDecoder().decode(firstLine?.bytes.subarray(0, 32)),
  );
}

/** Consumes `lines` up to and including `@data`. Tags are case-insensitive, and unknown ones are ignored. */
export function parseTsHeader(lines: Iterator<ContentLine, void>, name: string): TsHeader {
  const header: TsHeader = { target: 'class', targetLineNumber: 0, classNames: [] };
  for (let next = lines.next(); !next.done; next = lines.next()) {
    const { lineNumber, bytes } = next.value;
    const text = new TextDecoder().decode(bytes).normalize();
    const [tag, value = '', ...rest] = text.split(/\s+/);
    const createSyntaxError = (expected: string): Error =>
      unreadable(name, `line ${lineNumber} is ${quoted(text)}; expected ${expected}`);
    const parseBoolean = (): boolean => {
      if (!/^(true|false)$/i.test(value)) throw createSyntaxError(`true or false after ${tag}`);
      return value.toLowerCase() === 'true';
    };
    if (!tag.startsWith('@'))
      throw createSyntaxError('a tag of the .ts time series format, such as @classLabel or @data');
    switch (tag.toLowerCase()) {
      case '@data':
        if (value !== '') throw createSyntaxError('a line break after @data');
        return header;
      case '@timestamps':
        if (!parseBoolean()) break;
        throw unreadable(
          name,
          `line ${lineNumber} declares timestamps, which are not supported. Resample the series at a fixed interval and save them without timestamps`,
        );
      case '@univariate':
        if (parseBoolean()) header.channelCount ??= 1;
        break;
      case '@dimension':
      case '@dimensions':
        if (!/^[1-9]\d*$/.test(value)) throw createSyntaxError(`a positive integer after ${tag}`);
        header.channelCount = Number(value);
        break;
      case '@classlabel':
        if (parseBoolean()) header.classNames = rest;
        else if (header.target === 'class') header.target = 'none';
        break;
      case '@targetlabel':
        if (parseBoolean()) [header.target, header.targetLineNumber] = ['regression', lineNumber];
    }
  }
  throw unreadable(name, 'it has no @data line, which the .ts time series format requires');
}
