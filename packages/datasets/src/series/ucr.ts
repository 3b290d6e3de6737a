// The UCR archive's tables: `X_TRAIN.tsv` and `X_TEST.tsv` (or `.txt`), without a header. Each row
// is an integer class label followed by one univariate series.
import type { DatasetOptions } from '../options.ts';
import { resemblance } from '../tables/labels.ts';
import type { Table } from '../tables/table.ts';

/** The shortest series that is told from a feature vector by its file name. The archive's shortest has 15 values. */
const minSeriesLength = 15;

/** Whether `table` has the archive's file name and layout, and `options` do not describe another layout. */
export function isUcrTable(table: Table, path: string, options: DatasetOptions): boolean {
  const { header, kinds, preview } = table;
  const { labels, like, shape, size, ignore, samplesIn } = options;
  if (!/_(TRAIN|TEST)\.(txt|tsv|TXT|TSV)(\.gz)?$/.test(path) || header) return false;
  if ((shape ?? size ?? ignore ?? like?.shape) || samplesIn === 'columns') return false;
  const seriesLength = kinds.findLastIndex((kind) => kind !== 'empty');
  if (seriesLength < minSeriesLength) return false;
  if (labels !== undefined) return labels === 'first' || labels === '1';
  if (like) return like.seriesChannels === 1 && like.features === seriesLength;
  return (
    kinds[seriesLength] === 'number' &&
    preview.every((row) => Number.isInteger(Number(row[0]))) &&
    resemblance(preview.map((row) => row[seriesLength])) !== 'strong'
  );
}
