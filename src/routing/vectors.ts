export type Vector = Float32Array;
export const WIDTH = 384;

export function dot(a: Vector, b: Vector): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += (a[i] as number) * (b[i] as number);
  return sum;
}

/** The rows of a [count, WIDTH] matrix. */
export const rowsOf = (matrix: Float32Array): Vector[] =>
  Array.from({ length: matrix.length / WIDTH }, (_, row) => matrix.subarray(row * WIDTH, (row + 1) * WIDTH));

/** The direction of the mean. */
export function centreOf(vectors: Vector[]): Vector {
  const sum = new Float32Array(WIDTH);
  for (const vector of vectors) for (let i = 0; i < WIDTH; i++) sum[i] = (sum[i] as number) + (vector[i] as number);
  const length = Math.sqrt(dot(sum, sum));
  return sum.map((value) => value / length);
}

/** The nearest counts most, and the next ones keep a single odd example from deciding. */
const RANK_WEIGHTS = [0.5, 0.3, 0.2];

/** How near a vector is to the nearest few of a set, and the index of the nearest. */
export function nearest(vector: Vector, set: Vector[]): { similarity: number; index: number } {
  const similarities = Float32Array.from(set, (other) => dot(vector, other));
  const top = similarities.toSorted().reverse();
  const similarity = RANK_WEIGHTS.reduce((sum, weight, rank) => sum + weight * (top[rank] ?? top.at(-1) ?? 0), 0);
  return { similarity, index: similarities.indexOf(top[0] ?? 0) };
}
