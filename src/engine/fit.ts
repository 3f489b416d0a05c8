// Fits one vector by gradient descent. The blocks below its layer never see it, so they read each lesson only once.
import type { Past } from "../model/attention-feeds.ts";
import { type Backward, openBackward, type Wanted } from "../model/backward.ts";
import { addTo, norm, rowsOf } from "../model/vector-maths.ts";
import type { OnProgress } from "../progress.ts";
import { seeded, shuffled } from "../random.ts";
import { Refusal } from "../refusal.ts";
import { tapered } from "./dose.ts";
import type { LoadedModel } from "./loaded-model.ts";
import type { Fit, FitRequest, Lesson } from "./protocol.ts";
import { layOut } from "./read.ts";
import { topTokens } from "./sampling.ts";
import { checkLayer } from "./steered-reply.ts";

/** How many of the unsteered model's likeliest tokens stand for its distribution. */
const HELD_TOKENS = 32;
const ADAM = { momentum: 0.8, memory: 0.95 };

/** A lesson, read up to the layer. Each list has an entry for each token of the reply, taken just before it. */
export interface Reading {
  residual: Float32Array;
  past: Past;
  doses: number[];
  wanted: Wanted[];
}

export async function readLesson(
  model: LoadedModel,
  lesson: Lesson,
  { layer, taper }: Pick<FitRequest, "layer" | "taper">,
): Promise<Reading> {
  const { replyIds, last, texts, row } = layOut(model, lesson);
  const { width } = model.info;
  const residual = new Float32Array(replyIds.length * width);
  const wanted: Wanted[] = [];
  let past!: Past;
  await model.batch.run({
    ...row,
    taps: [layer],
    take(position, [state], logits) {
      const at = position - last;
      if (at === replyIds.length) return;
      residual.set(state!, at * width);
      const [start, end] = [texts[at]!.length, texts[at + 1]!.length];
      const span = lesson.spans.findLast((span) => start < span.end && end > span.start);
      const held = topTokens(logits!, HELD_TOKENS).map(({ id, probability }) => ({
        id,
        weight: probability * lesson.hold,
      }));
      wanted.push([{ id: replyIds[at]!, weight: span?.weight ?? 0 }, ...held]);
    },
    inspect(cache) {
      past = promptOnly(cache, last, layer, model.build.checkpoint.architecture.headWidth);
    },
  });
  return { residual, past, wanted, doses: replyIds.map((_, at) => tapered(taper, texts[at]!)) };
}

/** A copy of the first `length` places of a row's cache, in the blocks from `layer` up. */
function promptOnly({ places, planes }: Past, length: number, layer: number, headWidth: number): Past {
  const cut = (plane: Float32Array) => {
    const lanes = rowsOf(plane, places * headWidth);
    const copy = new Float32Array(lanes.length * length * headWidth);
    for (const [at, lane] of lanes.entries()) copy.set(lane.subarray(0, length * headWidth), at * length * headWidth);
    return copy;
  };
  return {
    lengths: [length],
    places: length,
    planes: planes.map((plane, at) => (at < 2 * layer ? new Float32Array() : cut(plane))),
  };
}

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
    onProgress?.({ label: "Reading the answers", done: readings.length, total: lessons.length });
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
      onProgress?.({ label: "Fitting", done: step, total: steps });
    }
  } finally {
    await backward.close();
  }
  return { vector, losses };
}
