import { rowsOf } from "../model/vector-maths.ts";
import type { OnProgress } from "../progress.ts";
import { cachedNumbers } from "./cache.ts";
import { type Class, classesOf } from "./classes.ts";
import { EMBEDDING, WIDTH } from "./embedder.ts";
import type { ExampleSet } from "./examples.ts";
import { blocksOf, type Embedded, KERNEL, kernelOver } from "./kernel.ts";
import type { Multiply } from "./multiplier.ts";
import { FITTING, fitWeights } from "./regression.ts";

export type Score = Pick<Class, "kind" | "topic"> & { score: number };
/** Each text's score for each class. */
export type Scorer = (embedded: Embedded) => Promise<Score[][]>;

/** Learns to score texts from the examples. The fit is cached until one of them changes. */
export async function fitScorer(
  sets: ExampleSet[],
  { multiply, folder, onProgress }: { multiply: Multiply; folder: string; onProgress?: OnProgress },
): Promise<Scorer> {
  const texts = sets.flatMap((set) => set.texts);
  const examples = { texts, matrix: new Float32Array(texts.length * WIDTH) };
  for (const [at, vector] of sets.flatMap(({ vectors }) => vectors).entries()) examples.matrix.set(vector, at * WIDTH);
  const kernel = kernelOver(examples, multiply);
  const classes = classesOf(sets);
  const labels = classes.map((entry) => entry.labels);

  async function fit() {
    const report = (done: number) => onProgress?.({ label: "Learning the routes", done, total: FITTING.steps });
    report(0);
    const likeness = new Float32Array(texts.length ** 2);
    let filled = 0;
    for (const block of blocksOf(examples)) {
      likeness.set(await kernel(block), filled);
      filled += block.texts.length * texts.length;
    }
    return fitWeights(likeness, labels, multiply, report);
  }
  const dependsOn = [EMBEDDING, KERNEL, FITTING, texts, labels];
  const weights = await cachedNumbers(folder, dependsOn, classes.length * texts.length, fit);

  return async (embedded) => {
    const rows: Float32Array[] = [];
    for (const block of blocksOf(embedded)) {
      rows.push(...rowsOf(await multiply(await kernel(block), weights, texts.length), classes.length));
    }
    return rows.map((row) => classes.map(({ kind, topic }, at) => ({ kind, topic, score: row[at] ?? 0 })));
  };
}
