// Named feature sets, one row for each sample. A model stores these instead of its training images.
import { concatenate, type NumericArray } from '@sr/linalg/runtime';

/** One feature set. If `scales` is present, a value is its element of `data` times the scale of its row. */
export interface FeatureRows {
  readonly rows: number;
  readonly columns: number;
  readonly data: NumericArray;
  readonly scales?: Float32Array;
}

/** Feature sets by name. */
export type FeatureTable = Record<string, FeatureRows>;

export function mapFeatureTable(
  table: FeatureTable,
  convert: (features: FeatureRows, name: string) => FeatureRows,
): FeatureTable {
  return Object.fromEntries(
    Object.entries(table).map(([name, rows]) => [name, convert(rows, name)]),
  );
}

/** Rounds each row to signed integers of `bits` bits, scaled to its largest magnitude. */
export function quantiseRows({ rows, columns, data }: FeatureRows, bits: 8 | 16): FeatureRows {
  const levels = new (bits === 8 ? Int8Array : Int16Array)(data.length);
  const scales = new Float32Array(rows);
  for (let i = 0; i < rows; i++) {
    const [start, end] = [i * columns, (i + 1) * columns];
    let max = 0;
    for (let j = start; j < end; j++) if (Math.abs(data[j]) > max) max = Math.abs(data[j]);
    scales[i] = max / (2 ** (bits - 1) - 1);
    const factor = scales[i] > 0 ? 1 / scales[i] : 0;
    for (let j = start; j < end; j++) levels[j] = Math.floor(data[j] * factor + 0.5);
  }
  return { rows, columns, data: levels, scales };
}

function selectFeatureRows(
  { columns, data, scales }: FeatureRows,
  indices: Int32Array,
): FeatureRows {
  const selected = new (data.constructor as Float64ArrayConstructor)(indices.length * columns);
  indices.forEach((row, i) =>
    selected.set(data.subarray(row * columns, (row + 1) * columns), i * columns),
  );
  return {
    rows: indices.length,
    columns,
    data: selected,
    scales: scales && Float32Array.from(indices, (row) => scales[row]),
  };
}

export function selectTableRows(table: FeatureTable, indices: Int32Array): FeatureTable {
  return mapFeatureTable(table, (features) => selectFeatureRows(features, indices));
}

/** Joins the rows of tables that have the same feature sets. */
export function concatenateTables(tables: FeatureTable[]): FeatureTable {
  if (tables.length === 1) return tables[0];
  return mapFeatureTable(tables[0], ({ columns, scales }, name) => {
    const parts = tables.map((table) => table[name]);
    const data = concatenate(parts.map((part) => part.data));
    return {
      rows: data.length / columns,
      columns,
      data,
      scales: scales && concatenate(parts.map((part) => part.scales as Float32Array)),
    };
  });
}
