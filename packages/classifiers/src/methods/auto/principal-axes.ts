// Reduces wide features by projection on their principal axes, in float32.
import type { FloatRows } from '@sr/collab-rep';
import { Matrix, principalAxes } from '@sr/linalg';
import { MatrixBlock, multiplyInto, packFactor, withArena } from '@sr/linalg/runtime';

const axisCount = 512;

export const toFloat64Matrix = ({ rows, columns, data }: FloatRows): Matrix =>
  new Matrix(rows, columns, new Float64Array(data));

/** Returns one axis in each row, or `undefined` if `features` are too narrow to gain from a projection. */
export function fitAxes(features: FloatRows): FloatRows | undefined {
  if (features.columns <= 2 * axisCount) return undefined;
  const { rows, columns, data } = principalAxes(toFloat64Matrix(features), axisCount).axes;
  return rows > 0 ? { rows, columns, data: new Float32Array(data) } : undefined;
}

export function projectRows(features: FloatRows, axes: FloatRows): FloatRows {
  return withArena((arena) => {
    const packed = arena.resident(axes, (cache) =>
      withArena((inner) =>
        packFactor(cache, MatrixBlock.copy(inner, Float32Array, axes).transposed()),
      ),
    );
    const projected = MatrixBlock.allocate(arena, Float32Array, features.rows, axes.rows);
    multiplyInto(projected, MatrixBlock.copy(arena, Float32Array, features), packed);
    return { rows: features.rows, columns: axes.rows, data: projected.data.read() };
  });
}
