import { Graph } from "../model/graph.ts";
import { openSession, ort, type Session } from "../model/runtime.ts";

type Product = (a: Float32Array, b: Float32Array, width: number) => Promise<Float32Array>;

export interface Multiplier {
  /** [m, width] and [n, width] -> [m, n]: every row of one dotted with every row of the other. */
  dotRows: Product;
  /** [m, width] and [width, n] -> [m, n]. */
  times: Product;
  close(): Promise<unknown>;
}

function openGemm(transB: number): Promise<Session> {
  const graph = new Graph();
  graph.output("product", graph.op("Gemm", [graph.input("a"), graph.input("b")], { transB }));
  return openSession(graph.encode(), 1);
}

const withColumns = (matrix: Float32Array, columns: number) =>
  new ort.Tensor("float32", matrix, [matrix.length / columns, columns]);

/** Matrix products on the runtime, since loops in JavaScript are too slow for thousands of examples. */
export async function openMultiplier(): Promise<Multiplier> {
  const [transposing, straight] = [await openGemm(1), await openGemm(0)];
  async function run(session: Session, a: Float32Array, width: number, b: Float32Array, columns: number) {
    const { product } = await session.run({ a: withColumns(a, width), b: withColumns(b, columns) });
    return product?.data as Float32Array;
  }
  return {
    dotRows: (a, b, width) => run(transposing, a, width, b, width),
    times: (a, b, width) => run(straight, a, width, b, b.length / width),
    close: () => Promise.all([transposing.release(), straight.release()]),
  };
}
