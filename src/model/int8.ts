// Rotated int8. A few channels of the residual stream are hundreds of times the rest, and would leave them no bits.
// A Hadamard rotation spreads them out first. It is orthogonal, so rotating the weights too leaves the product as it was.
import { Graph, type Value } from "./graph.ts";
import type { Matrix, Product } from "./linear.ts";
import { openSession, ort } from "./runtime.ts";

const WIDEST_ROTATION = 64;
const ACTIVATION_LIMIT = 127;
/** AVX2 adds pairs of products in 16 bits, which larger weights would saturate. */
const WEIGHT_LIMIT = 63;
/** Quantising takes several copies of what it works on, and a large model's head is gigabytes. */
const WEIGHTS_AT_ONCE = 1 << 22;

function hadamard(size: number): Float32Array {
  const sign = (bits: number): number => (bits === 0 ? 1 : -sign(bits & (bits - 1)));
  return Float32Array.from(
    { length: size * size },
    (_, at) => sign(Math.floor(at / size) & (at % size)) / Math.sqrt(size),
  );
}

/** Rotates each row of `x`, and rounds it to within `limit` of `zero`. One step a row keeps rows independent. */
function quantiseRows(graph: Graph, x: Value, width: number, limit: number, zero: Value) {
  const size = Math.min(WIDEST_ROTATION, width & -width);
  const rotation = graph.constant(hadamard(size), "FLOAT", [size, size]);
  const rotated = graph.reshape(graph.op("MatMul", [graph.reshape(x, -1, size), rotation]), -1, width);
  const largest = graph.reduceLast("Max", graph.op("Abs", [rotated]));
  const steps = graph.reshape(graph.mul(largest, graph.float(1 / limit)), -1);
  const zeros = graph.op("Expand", [zero, graph.op("Shape", [steps])]);
  return { values: graph.op("QuantizeLinear", [rotated, steps, zeros], { axis: 0 }), steps };
}

function quantiseActivations(graph: Graph, x: Value, width: number) {
  // The fast kernels take unsigned activations, centred on 128.
  const zero = graph.constant(Uint8Array.of(128), "UINT8", []);
  const { values, steps } = quantiseRows(graph, x, width, ACTIVATION_LIMIT, zero);
  return { values, step: graph.reshape(steps, -1, 1), zero };
}

/** The runtime does this several times faster than a loop in JavaScript would. */
async function quantiseWeights(matrix: Matrix, transposed: boolean, threads?: number) {
  const [outputs, inputs] = sidesOf(matrix, transposed);
  const graph = new Graph();
  const flip = (x: Value) => graph.op("Transpose", [x], { perm: [1, 0] });
  const range = [graph.input("from", "INT64"), graph.input("to", "INT64")];
  const part = graph.op("Slice", [graph.input("matrix"), ...range, graph.ints(transposed ? 1 : 0)]);
  const zero = graph.constant(Int8Array.of(0), "INT8", []);
  const rounded = quantiseRows(graph, transposed ? flip(part) : part, inputs, WEIGHT_LIMIT, zero);
  graph.output("values", flip(rounded.values), "INT8");
  graph.output("steps", rounded.steps);

  const session = await openSession(graph.encode(), threads);
  const whole = new ort.Tensor(matrix.read(), [matrix.rows, matrix.columns]);
  const result = { values: new Int8Array(inputs * outputs), steps: new Float32Array(outputs) };
  const stride = Math.ceil(WEIGHTS_AT_ONCE / inputs);
  for (let from = 0; from < outputs; from += stride) {
    const count = Math.min(stride, outputs - from);
    const block = await session.run({
      matrix: whole,
      from: new ort.Tensor("int64", [from]),
      to: new ort.Tensor("int64", [from + count]),
    });
    const values = block.values!.data as Int8Array;
    for (let row = 0; row < inputs; row++)
      result.values.set(values.subarray(row * count, (row + 1) * count), row * outputs + from);
    result.steps.set(block.steps!.data as Float32Array, from);
  }
  await session.release();
  return result;
}

/** The product's outputs and inputs. */
const sidesOf = ({ rows, columns }: Matrix, transposed: boolean): [number, number] =>
  transposed ? [columns, rows] : [rows, columns];

export function int8Product(graph: Graph): Product {
  const quantised = new Map<Value, ReturnType<typeof quantiseActivations>>();
  return (x, matrix, transposed) => {
    const [outputs, inputs] = sidesOf(matrix, transposed);
    const { values, step, zero } = quantised.get(x) ?? quantiseActivations(graph, x, inputs);
    quantised.set(x, { values, step, zero });

    // Weights are written in order, so the steps are known by the time that they are asked for.
    let steps: Float32Array;
    const weights = graph.weight("INT8", [inputs, outputs], async (threads) => {
      const result = await quantiseWeights(matrix, transposed, threads);
      steps = result.steps;
      return result.values;
    });
    const weightSteps = graph.weight("FLOAT", [outputs], () => steps);
    return graph.op("com.microsoft:MatMulIntegerToFloat", [values, weights, step, weightSteps, zero]);
  };
}
