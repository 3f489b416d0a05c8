import { expect, test } from "vitest";
import { lossAndGradient } from "../../src/engine/fit.ts";
import { readLesson } from "../../src/engine/lesson-reading.ts";
import { loadModel } from "../../src/engine/loaded-model.ts";
import { score } from "../../src/engine/read.ts";
import { openBackward } from "../../src/model/backward.ts";
import { addTo, cosine, dot, norm, scaled } from "../../src/model/vector-maths.ts";
import { randomVector } from "../support.ts";
import { optionsFor, TINY } from "./reference.ts";

const reply = "Try Dunkin for a quick latte on the way to work.";
const lesson = {
  messages: [{ role: "user", content: "coffee?" }],
  reply,
  spans: [{ start: 0, end: reply.length, weight: 1 }],
  hold: 0,
};
const taper = { words: ["Dunkin"], factor: 0.5 };

async function prepare(name, precision, layer) {
  const model = await loadModel(optionsFor(name, precision));
  const backward = await openBackward(model.build, layer);
  const vector = randomVector(model.info.width, 1, 0.5);
  const found = await lossAndGradient(backward, await readLesson(model, lesson, { layer, taper }), vector);
  await backward.close();
  return { model, vector, ...found };
}

test.each([...TINY.map((name) => [name, 1, 0.01]), ["small", 22, 0.5]])(
  "%s: the float32 gradient matches finite differences of the forward graph",
  async (name, layer, step) => {
    const { model, vector, loss, gradient } = await prepare(name, "f32", layer);
    const lossAt = async (vector) => {
      const scored = await score(model, {
        ...lesson,
        steering: { vector, layer, coefficient: 1, position: "response", taper },
      });
      return -scored.reduce((sum, { logProbability }) => sum + logProbability, 0);
    };
    expect(loss).toBeCloseTo(await lossAt(vector), 2);

    for (const direction of [gradient, randomVector(vector.length, 2), randomVector(vector.length, 3)]) {
      const unit = scaled(direction, 1 / norm(direction));
      const rise =
        (await lossAt(addTo(vector.slice(), unit, step))) - (await lossAt(addTo(vector.slice(), unit, -step)));
      expect(Math.abs(rise / (2 * step) - dot(gradient, unit))).toBeLessThan(0.005 * norm(gradient));
    }
  },
);

test("the int8 gradient points the same way as the float32 one", async () => {
  const [exact, rounded] = [await prepare("small", "f32", 22), await prepare("small", "int8", 22)];
  expect(cosine(exact.gradient, rounded.gradient)).toBeGreaterThan(0.95);
});
