import { addTo, dot, rowsOf, scaled } from "../model/vector-maths.ts";
import type { TimesMatrix } from "./symmetric.ts";

export const FITTING = { ridge: 0.12, steps: 40 };
const SOLVED = 1e-6;

/** What each example should score for one class, or null for an example that the class does not learn from. */
export type Labels = (number | null)[];

/**
 * Kernel ridge regression: solves (likeness + ridge I) weights = labels by conjugate gradients, for all classes at
 * once. The likeness is [examples, examples], and the weights are [classes, examples].
 */
export async function fitWeights(
  timesLikeness: TimesMatrix,
  classes: Labels[],
  onStep?: (done: number) => void,
): Promise<Float32Array> {
  const count = classes[0]?.length ?? 0;
  const weights = new Float32Array(classes.length * count);
  const directions = Float32Array.from(classes.flat(), (label) => label ?? 0);
  const rowOf = (matrix: Float32Array, at: number) => rowsOf(matrix, count)[at] as Float32Array;
  const residuals = directions.slice();

  for (let step = 1; step <= FITTING.steps; step++) {
    const products = await timesLikeness(directions);
    for (const [at, labels] of classes.entries()) {
      const [direction, residual] = [rowOf(directions, at), rowOf(residuals, at)];
      const error = dot(residual, residual);
      if (error < SOLVED) continue;
      const taught = rowOf(products, at).map((value, example) => (labels[example] === null ? 0 : value));
      const bent = addTo(taught, direction, FITTING.ridge);
      const stride = error / dot(direction, bent);
      addTo(rowOf(weights, at), direction, stride);
      addTo(residual, bent, -stride);
      direction.set(addTo(scaled(direction, dot(residual, residual) / error), residual));
    }
    onStep?.(step);
  }
  return weights;
}
