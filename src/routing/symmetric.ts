import { addTo, rowsOf } from "../model/vector-maths.ts";
import type { Multiplier } from "./multiplier.ts";

/** Multiplies [m, size] by a [size, size] matrix. */
export type TimesMatrix = (rows: Float32Array) => Promise<Float32Array>;

const STRIP = 256;

function columnsOf(rows: Float32Array[], start: number, end: number): Float32Array {
  const columns = new Float32Array(rows.length * (end - start));
  for (const [at, row] of rows.entries()) columns.set(row.subarray(start, end), at * (end - start));
  return columns;
}

/**
 * Keeps a symmetric matrix as L + Lᵀ, in half the memory and with half the entries to work out.
 * `stripOf` gives the rows from `start` to `end`, as far as column `end`.
 */
export async function symmetricMatrix(
  size: number,
  stripOf: (start: number, end: number) => Promise<Float32Array>,
  { dotRows, times }: Multiplier,
): Promise<TimesMatrix> {
  const strips: { start: number; end: number; strip: Float32Array }[] = [];
  for (let start = 0; start < size; start += STRIP) {
    const end = Math.min(start + STRIP, size);
    const strip = await stripOf(start, end);
    // The square on the diagonal is in both L and Lᵀ.
    for (const row of rowsOf(strip, end)) addTo(row.subarray(start), row.subarray(start), -0.5);
    strips.push({ start, end, strip });
  }

  return async (matrix) => {
    const product = new Float32Array(matrix.length);
    const [rows, sums] = [rowsOf(matrix, size), rowsOf(product, size)];
    function add(part: Float32Array, start: number, end: number) {
      for (const [at, row] of rowsOf(part, end - start).entries()) {
        addTo((sums[at] as Float32Array).subarray(start, end), row);
      }
    }
    for (const { start, end, strip } of strips) {
      add(await dotRows(columnsOf(rows, 0, end), strip, end), start, end);
      add(await times(columnsOf(rows, start, end), strip, end - start), 0, end);
    }
    return product;
  };
}
