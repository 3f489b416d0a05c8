import { Matrix, solve } from "ml-matrix";
import { afterAll, expect, test } from "vitest";
import { dot, rowsOf } from "../../src/model/vector-maths.ts";
import { openMultiplier } from "../../src/routing/multiplier.ts";
import { overlapMeter } from "../../src/routing/overlap.ts";
import { FITTING, fitWeights } from "../../src/routing/regression.ts";
import { symmetricMatrix } from "../../src/routing/symmetric.ts";
import { randomVector } from "../support.ts";

const multiplier = await openMultiplier();
afterAll(() => multiplier.close());

const timesOf = (matrix: number[][]) =>
  symmetricMatrix(
    matrix.length,
    async (start, end) => Float32Array.from(matrix.slice(start, end).flatMap((row) => row.slice(0, end))),
    multiplier,
  );

test("half of a symmetric matrix, kept in several strips, multiplies like the whole", async () => {
  const vectors = Array.from({ length: 600 }, (_, seed) => randomVector(4, seed + 1));
  const matrix = vectors.map((a) => vectors.map((b) => dot(a, b)));
  const rows = [1, 2].map((seed) => [...randomVector(vectors.length, seed)]);
  const product = await (await timesOf(matrix))(Float32Array.from(rows.flat()));
  const exact = new Matrix(rows).mmul(new Matrix(matrix)).to1DArray();
  expect([...product]).toEqual(exact.map((value) => expect.closeTo(value, 2)));
});

test("each class gets the exact solution over the examples that it learns from", async () => {
  const vectors = Array.from({ length: 12 }, (_, seed) => randomVector(16, seed + 1));
  const likeness = vectors.map((a) => vectors.map((b) => dot(a, b)));
  const classes = [
    vectors.map((_, at) => at % 2),
    vectors.map((_, at) => (at % 3 === 0 ? null : Number(at < 6))),
    vectors.map(() => 0),
  ];
  const weights = rowsOf(await fitWeights(await timesOf(likeness), classes), vectors.length);

  for (const [row, labels] of classes.entries()) {
    const taught = [...labels.keys()].filter((at) => labels[at] !== null);
    const system = new Matrix(likeness).selection(taught, taught).add(Matrix.eye(taught.length).mul(FITTING.ridge));
    const exact = solve(system, Matrix.columnVector(taught.map((at) => labels[at] ?? 0))).to1DArray();
    expect([...(weights[row] ?? [])]).toEqual(labels.map((_, at) => expect.closeTo(exact[taught.indexOf(at)] ?? 0, 2)));
  }
});

test("shared wording counts by stem, and for more when it is rare", () => {
  const overlapOf = overlapMeter(["the kite", "the dog", "the cat", "a boat", "red kite", ""]);
  expect(overlapOf("the kites")[0]).toBeCloseTo(1);
  const [, common = 0, , rare = 0, none, empty] = overlapOf("the boat");
  expect(rare).toBeGreaterThan(common);
  expect(common).toBeGreaterThan(0);
  expect([none, empty]).toEqual([0, 0]);
});
