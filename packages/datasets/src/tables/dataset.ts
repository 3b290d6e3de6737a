import type { Dataset, SkippedFile } from '../dataset.ts';
import { checkRoom } from '../limits.ts';
import type { DatasetOptions } from '../options.ts';
import type { Platform } from '../platform.ts';
import { quoted, unclear } from '../refusals.ts';
import { toSamples } from '../rows.ts';
import { decimalMark } from './dialect.ts';
import { typedLabels } from './labels.ts';
import { comma, isGroupedText, isNumberText, point } from './number.ts';
import { assignRoles } from './roles.ts';
import type { RowReader } from './row-reader.ts';
import { describeColumn, forEachRow, type Table } from './table.ts';

function badCell(table: Table, reader: RowReader, column: number, isFirstRow: boolean): Error {
  const text = reader.text(column);
  const place = `row ${reader.line}, ${describeColumn(table, column)}`;
  let remedy = 'Mend it, or leave the column out with --ignore';
  if (isFirstRow && !table.header && text !== '')
    remedy += '. If that row is a header, pass --header';
  if (isNumberText(text)) remedy = 'A table has one decimal mark: choose it with --decimal';
  if (isGroupedText(text))
    remedy = 'Save the numbers with one decimal mark and no marks for thousands';
  return unclear(
    table.name,
    text === '' ? `${place} is empty` : `${place} is ${quoted(text)}, which is not a finite number`,
    remedy,
  );
}

/** The most rows of data that a table can have: its line ends bound them, and so does its size. */
function mostRows({ bytes }: Table, columns: number): number {
  let lines = 1;
  for (const end of [10, 13]) {
    for (let at = bytes.indexOf(end); at >= 0; at = bytes.indexOf(end, at + 1))
      if (end === 10 || bytes[at + 1] !== 10) lines++;
  }
  return Math.min(lines, Math.floor((bytes.length + 1) / (2 * columns)) + 1);
}

export const skippedTitles = ({ name, titles }: Table): SkippedFile[] =>
  titles.map((title) => ({
    name: `${name}: ${quoted(title)}`,
    reason: 'a row above the data',
    unreadable: false,
  }));

/** The samples of a table. With `plain` it is a matrix of numbers, without labels. */
export async function datasetFromTable(
  table: Table,
  options: DatasetOptions,
  platform: Platform,
  plain = false,
): Promise<Dataset> {
  const { name, header, delimiter } = table;
  const { features, leftOut = [], ...roles } = assignRoles(table, options, plain);
  const columns = features.length;
  if (columns === 0)
    throw unclear(name, 'no column is left for the features', 'Check --labels and --ignore');
  const seen = decimalMark(
    table.preview.flatMap((row) => features.map((j) => row[j])),
    delimiter,
    options,
    name,
  );
  const mark = seen ?? (delimiter === ';' ? comma : point);
  const room = mostRows(table, columns);
  checkRoom([room, columns], name, platform);
  const data = new Float64Array(room * columns);
  const [labels, names, groups] = [roles.label, roles.name, roles.group].map((column) =>
    column === undefined ? undefined : ([] as string[]),
  );

  let rows = 0;
  let unlabelledLine = 0;
  const readRow = (reader: RowReader): void => {
    const { values, count } = reader;
    for (let k = 0, at = rows * columns; k < columns; k++) {
      let value = features[k] < count ? values[features[k]] : NaN;
      if (Number.isNaN(value) && Number.isNaN((value = reader.unusualNumber(features[k]))))
        throw badCell(table, reader, features[k], rows === 0);
      data[at++] = value;
    }
    labels?.push(reader.text(roles.label as number));
    names?.push(reader.text(roles.name as number));
    groups?.push(reader.text(roles.group as number));
    if (labels?.[rows] === '') unlabelledLine ||= reader.line;
    rows++;
  };
  forEachRow(table, readRow, mark);
  // New samples often come in a copy of the training table, with their labels left blank.
  if (unlabelledLine && !options.like)
    throw unclear(
      name,
      `row ${unlabelledLine}, ${describeColumn(table, roles.label as number)} is empty`,
      'Every sample needs a label',
    );

  const stored = {
    rows,
    columns,
    data: data.subarray(0, rows * columns),
    finite: true,
    pixelOrder: 'rows',
  } as const;
  const converted = await toSamples(stored, options, name, platform);
  return {
    ...converted,
    labels: labels && !unlabelledLine ? typedLabels(labels) : undefined,
    names,
    groups,
    featureNames:
      header && !converted.shape && !converted.embedder
        ? features.map((j) => header[j])
        : undefined,
    skipped: skippedTitles(table).concat(
      leftOut.map((j) => ({
        name: `${name}, ${describeColumn(table, j)}`,
        reason: 'blank or remarks',
        unreadable: false,
      })),
    ),
  };
}
