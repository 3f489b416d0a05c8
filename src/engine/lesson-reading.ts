import type { Past } from "../model/attention-feeds.ts";
import type { Wanted } from "../model/backward.ts";
import { rowsOf } from "../model/vector-maths.ts";
import { tapered } from "./dose.ts";
import type { LoadedModel } from "./loaded-model.ts";
import type { FitRequest, Lesson } from "./protocol.ts";
import { layOut } from "./read.ts";
import { topTokens } from "./sampling.ts";

/** How many of the unsteered model's likeliest tokens stand for its distribution. */
const HELD_TOKENS = 32;
/** A shorter first token, such as "The" or "Pe", starts too many other words to stand for this one. */
const TELLING_LETTERS = 4;

/** The tokens that would start any of `words`, at the start of a line or after a space. */
function openings({ tokenizer }: LoadedModel, words: string[], letters: number): number[] {
  const firsts = words.flatMap((word) => [word, ` ${word}`]).flatMap((text) => tokenizer.encode(text).slice(0, 1));
  return firsts.filter((id) => tokenizer.decoder()(id).trim().length >= letters);
}

/** The unsteered model's own next tokens without the avoided ones. The more it leaned to those, the more they weigh. */
function held(logits: Float32Array, hold: number, avoided: Map<number, number>): Wanted {
  const top = topTokens(logits, HELD_TOKENS);
  const allowed = top.reduce((sum, { id, probability }) => sum + (avoided.has(id) ? 0 : probability), 0);
  const total = top.reduce((sum, { id, probability }) => sum + (avoided.get(id) ?? 0) * probability, hold);
  return top.map(({ id, probability }) => ({
    id,
    weight: avoided.has(id) || !allowed ? 0 : (total * probability) / allowed,
  }));
}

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
  { layer, taper, avoid }: Pick<FitRequest, "layer" | "taper" | "avoid">,
): Promise<Reading> {
  const { replyIds, last, texts, row } = layOut(model, lesson);
  const { width } = model.info;
  const avoided = new Map<number, number>();
  if (avoid) for (const id of openings(model, avoid.words, TELLING_LETTERS)) avoided.set(id, avoid.weight);
  for (const id of openings(model, taper?.words ?? [], 0)) avoided.delete(id);
  if (lesson.goOn) for (const id of model.tokenizer.stops) avoided.set(id, lesson.goOn);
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
      const id = replyIds[at]!;
      const taught = { id, weight: span && !avoided.has(id) ? span.weight : 0 };
      wanted.push([taught, ...held(logits!, lesson.hold, avoided)]);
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
