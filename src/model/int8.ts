// Rotated int8. A few channels of the residual stream are hundreds of times the rest, and would leave them no bits.
// A Hadamard rotation spreads them out first. It is orthogonal, so rotating the weights too leaves the product as it was.
import { Graph, type Value } from "./graph.ts";
import type { Matrix, Product } from "./linear.ts";
import { openSession, ort } from "./runtime.ts";

const WIDEST_ROTATION = 64;
const ACTIVATION_LIMIT = 127;
/** AVX2 adds pairs of products in 16 bits, which larger weights would saturate. */
const WEIGHT_LIMIT = 63;

function hadamard(size: number): Float32Array {
  const sign = (bits: number): number => (bits === 0 ? 1 : -sign(bits & (bits - 1)));
  return Float32Array.from(
    { length: size * size },
    (_, at) => sign(Math.floor(at / size) & (at % size)) / Math.sqrt(size),
  );
}

/** Rotates each row of `x`, and finds the step that brings it within `limit`. One step a row keeps rows independent. */
function rotate(graph: Graph, x: Value, width: number, limit: number) {
  const size = Math.min(WIDEST_ROTATION, width & -width);
  const rotation = graph.constant(hadamard(size), "FLOAT", [size, size]);
  const rotated = graph.reshape(graph.op("MatMul", [graph.reshape(x, -1, size), rotation]), -1, width);
  const largest = graph.reduceLast("Max", graph.op("Abs", [rotated]));
  return { rotated, steps: graph.reshape(graph.mul(largest, graph.float(1 / limit)), -1) };
}

function quantiseActivations(graph: Graph, x: Value, width: number) {
  const { rotated, steps } = rotate(graph, x, width, ACTIVATION_LIMIT);
  // The fast kernels take unsigned activations, centred on 128.
  const zero = graph.constant(Uint8Array.of(128), "UINT8", []);
  const zeros = graph.op("Expand", [zero, graph.op("Shape", [steps])]);
  return {
    values: graph.op("QuantizeLinear", [rotated, steps, zeros], { axis: 0 }),
    step: graph.reshape(steps, -1, 1),
    zero,
  };
}

/** The runtime does this several times faster than a loop in JavaScript would. */
async function quantiseWeights(matrix: Matrix, transposed: boolean) {
  const graph = new Graph();
  const flip = (x: Value) => graph.op("Transpose", [x], { perm: [1, 0] });
  const stored = graph.input("matrix");
  const { rotated, steps } = transposed
    ? rotate(graph, flip(stored), matrix.rows, WEIGHT_LIMIT)
    : rotate(graph, stored, matrix.columns, WEIGHT_LIMIT);
  const zeros = graph.op("Expand", [graph.constant(Int8Array.of(0), "INT8", []), graph.op("Shape", [steps])]);
  graph.output("values", flip(graph.op("QuantizeLinear", [rotated, steps, zeros], { axis: 0 })), "INT8");
  graph.output("steps", steps);

  const session = await openSession(graph.encode());
  const result = await session.run({ matrix: new ort.Tensor(matrix.read(), [matrix.rows, matrix.columns]) });
  await session.release();
  return { values: result.values!.data as Int8Array, steps: result.steps!.data as Float32Array };
}

export function int8Product(graph: Graph): Product {
  const quantised = new Map<Value, ReturnType<typeof quantiseActivations>>();
  return (x, matrix, transposed) => {
    const [outputs, inputs] = transposed ? [matrix.columns, matrix.rows] : [matrix.rows, matrix.columns];
    const { values, step, zero } = quantised.get(x) ?? quantiseActivations(graph, x, inputs);
    quantised.set(x, { values, step, zero });

    // Weights are written in order, so the steps are known by the time that they are asked for.
    let steps: Float32Array;
    const weights = graph.weight("INT8", [inputs, outputs], async () => {
      const result = await quantiseWeights(matrix, transposed);
      steps = result.steps;
      return result.values;
    });
    const weightSteps = graph.weight("FLOAT", [outputs], () => steps);
    return graph.op("com.microsoft:MatMulIntegerToFloat", [values, weights, step, weightSteps, zero]);
  };
}
