// Fits one vector by gradient descent. The blocks below its layer never see it, so they read each lesson only once.
import { type Backward, openBackward } from "../model/backward.ts";
import { addTo, norm, rowsOf } from "../model/vector-maths.ts";
import type { OnProgress } from "../progress.ts";
import { seeded, shuffled } from "../random.ts";
import { Refusal } from "../refusal.ts";
import { type Reading, readLesson } from "./lesson-reading.ts";
import { checkLayer } from "./limits.ts";
import type { LoadedModel } from "./loaded-model.ts";
import type { Fit, FitRequest } from "./protocol.ts";

const ADAM = { momentum: 0.8, memory: 0.95 };

/** The loss of one lesson under `vector`, and its gradient with respect to that vector. */
export async function lossAndGradient(backward: Backward, reading: Reading, vector: Float32Array) {
  const { residual, past, doses, wanted } = reading;
  const steered = residual.slice();
  for (const [at, state] of rowsOf(steered, vector.length).entries()) addTo(state, vector, doses[at]);
  const { loss, gradient } = await backward.run(steered, past, wanted);
  return {
    loss,
    gradient: gradient.reduce((sum, row, at) => addTo(sum, row, doses[at]), new Float32Array(vector.length)),
  };
}

export async function fitVector(model: LoadedModel, request: FitRequest, onProgress?: OnProgress): Promise<Fit> {
  const { lessons, layer, steps, lessonsPerStep, rate, seed } = request;
  checkLayer(layer, model.info);
  if (lessons.length === 0 || lessons.some(({ reply }) => !reply))
    throw new Refusal("A fit needs replies to learn from.");
  const readings: Reading[] = [];
  for (const lesson of lessons) {
    readings.push(await readLesson(model, lesson, request));
    onProgress?.({ label: "reading the answers", done: readings.length, total: lessons.length });
  }

  const { width } = model.info;
  const typicalSize =
    readings.reduce((sum, { residual }) => sum + norm(residual) / Math.sqrt(residual.length), 0) / readings.length;
  const [vector, momentum, memory] = [new Float32Array(width), new Float32Array(width), new Float32Array(width)];
  const random = seeded(seed);
  const losses: number[] = [];
  let deck: Reading[] = [];

  const backward = await openBackward({ ...model.build, onProgress }, layer);
  try {
    for (let step = 1; step <= steps; step++) {
      const total = new Float32Array(width);
      let loss = 0;
      for (let taken = 0; taken < lessonsPerStep; taken++) {
        if (deck.length === 0) deck = shuffled(readings, random);
        const result = await lossAndGradient(backward, deck.pop()!, vector);
        addTo(total, result.gradient);
        loss += result.loss / lessonsPerStep;
      }
      const stride = rate * typicalSize * (1 - (step - 1) / steps);
      total.forEach((slope, i) => {
        momentum[i]! += (1 - ADAM.momentum) * (slope - momentum[i]!);
        memory[i]! += (1 - ADAM.memory) * (slope ** 2 - memory[i]!);
        const spread = Math.sqrt(memory[i]! / (1 - ADAM.memory ** step)) + 1e-12;
        vector[i]! -= (stride * momentum[i]!) / (1 - ADAM.momentum ** step) / spread;
      });
      losses.push(loss);
      onProgress?.({ label: "fitting", done: step, total: steps });
    }
  } finally {
    await backward.close();
  }
  return { vector, losses };
}
