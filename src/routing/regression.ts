import { dot, type Vector } from "./vectors.ts";

/** Kernel ridge regression. A straight line through the embeddings cannot tell "I'm dying of thirst" from distress. */
export const FITTING = { sharpness: 2, ridge: 0.1, steps: 60 };

const kernel = (cosine: number) => Math.exp(FITTING.sharpness * (cosine - 1));

/** The label that the fitted examples predict for a vector. */
export const predict = (examples: Vector[], weights: Vector, vector: Vector) =>
  examples.reduce((sum, example, at) => sum + (weights[at] ?? 0) * kernel(dot(example, vector)), 0);

/** One weight an example: solves (K + ridge I) w = labels by conjugate gradients. */
export function fitWeights(examples: Vector[], labels: number[]): Vector {
  const rows = examples.map(() => new Float32Array(examples.length));
  for (const [i, row] of rows.entries()) {
    for (let j = 0; j <= i; j++) {
      row[j] = kernel(dot(examples[i] as Vector, examples[j] as Vector)) + (i === j ? FITTING.ridge : 0);
      (rows[j] as Vector)[i] = row[j] as number;
    }
  }
  const plus = (a: Vector, scale: number, b: Vector) => a.map((value, at) => value + scale * (b[at] ?? 0));
  let weights: Vector = new Float32Array(labels.length);
  let residual: Vector = Float32Array.from(labels);
  let direction = residual;
  for (let step = 0, error = dot(residual, residual); step < FITTING.steps && error > 1e-6; step++) {
    const bent = Float32Array.from(rows, (row) => dot(row, direction));
    const stride = error / dot(direction, bent);
    weights = plus(weights, stride, direction);
    residual = plus(residual, -stride, bent);
    const left = dot(residual, residual);
    direction = plus(residual, left / error, direction);
    error = left;
  }
  return weights;
}
