import type { Graph, Value } from "./graph.ts";
import { int8Product } from "./int8.ts";
import type { Precision } from "./precision.ts";
import { addTo, mean, rowsOf } from "./vector-maths.ts";

/** A weight matrix as PyTorch stores it: a row for each output. */
export interface Matrix {
  rows: number;
  columns: number;
  read(): Float32Array;
}

/** Applies the matrix, or its transpose, to each row of `x`. */
export type Product = (x: Value, matrix: Matrix, transposed: boolean) => Value;

function floatProduct(graph: Graph): Product {
  return (x, { rows, columns, read }, transposed) =>
    graph.op("Gemm", [x, graph.weight("FLOAT", [rows, columns], read)], { transB: transposed ? 0 : 1 });
}

const PRODUCTS = { f32: floatProduct, int8: int8Product };

/** The linear layer of a graph. All that differs between precisions is behind it, in both directions. */
export function linearLayer(graph: Graph, precision: Precision): (x: Value, matrix: Matrix) => Value {
  const product = PRODUCTS[precision](graph);
  return (x, matrix) => {
    const y = product(x, matrix, false);
    graph.pullbacks.set(y, { input: x, pull: (gradient) => product(gradient, matrix, true) });
    return y;
  };
}

/** Several matrices that take one input, as one, for a single large product is faster than a few small ones. */
export function stacked(matrices: Matrix[]): Matrix {
  const rows = matrices.reduce((sum, matrix) => sum + matrix.rows, 0);
  const { columns } = matrices[0]!;
  const read = () => {
    const all = new Float32Array(rows * columns);
    let at = 0;
    for (const matrix of matrices) {
      all.set(matrix.read(), at);
      at += matrix.rows * columns;
    }
    return all;
  };
  return { rows, columns, read };
}

/** The matrix less its mean row. */
export function centred(matrix: Matrix): Matrix {
  const read = () => {
    const values = matrix.read();
    const rows = rowsOf(values, matrix.columns);
    const centre = mean(rows);
    for (const row of rows) addTo(row, centre, -1);
    return values;
  };
  return { ...matrix, read };
}
