import { Graph } from "../model/graph.ts";
import { openSession, ort } from "../model/runtime.ts";

/** [m, width] and [n, width] -> [m, n]: every row of one dotted with every row of the other. */
export type Multiply = (a: Float32Array, b: Float32Array, width: number) => Promise<Float32Array>;

/** Matrix products on the runtime, since loops in JavaScript are too slow for thousands of examples. */
export async function openMultiplier(): Promise<{ multiply: Multiply; close(): Promise<void> }> {
  const graph = new Graph();
  graph.output("product", graph.op("Gemm", [graph.input("a"), graph.input("b")], { transB: 1 }));
  const session = await openSession(graph.encode(), 1);
  return {
    async multiply(a, b, width) {
      const tensor = (matrix: Float32Array) => new ort.Tensor("float32", matrix, [matrix.length / width, width]);
      const { product } = await session.run({ a: tensor(a), b: tensor(b) });
      return product?.data as Float32Array;
    },
    close: () => session.release(),
  };
}
