import { rowsOf } from "../model/vector-maths.ts";
import type { OnProgress } from "../progress.ts";
import { cachedNumbers } from "./cache.ts";
import { type Class, classesOf } from "./classes.ts";
import { EMBEDDING, WIDTH } from "./embedder.ts";
import type { ExampleSet } from "./examples.ts";
import { type Embedded, KERNEL, kernelOver, sliceOf } from "./kernel.ts";
import type { Multiplier } from "./multiplier.ts";
import { FITTING, fitWeights } from "./regression.ts";
import { symmetricMatrix } from "./symmetric.ts";

export type Score = Pick<Class, "kind" | "topic"> & { score: number };
/** Each text's score for each class. */
export type Scorer = (embedded: Embedded) => Promise<Score[][]>;

/** Texts scored at once, which bounds the memory that a long message takes. */
const BLOCK = 64;

/** Learns to score texts from the examples. The fit is cached until one of them changes. */
export async function fitScorer(
  sets: ExampleSet[],
  { multiplier, folder, onProgress }: { multiplier: Multiplier; folder: string; onProgress?: OnProgress },
): Promise<Scorer> {
  const texts = sets.flatMap((set) => set.texts);
  const examples = { texts, matrix: new Float32Array(texts.length * WIDTH) };
  for (const [at, vector] of sets.flatMap(({ vectors }) => vectors).entries()) examples.matrix.set(vector, at * WIDTH);
  const kernel = kernelOver(examples, multiplier);
  const classes = classesOf(sets);
  const labels = classes.map((entry) => entry.labels);

  async function fit() {
    const report = (done: number) => onProgress?.({ label: "Learning the routes", done, total: FITTING.steps });
    report(0);
    const stripOf = (start: number, end: number) => kernel(sliceOf(examples, start, end), end);
    return fitWeights(await symmetricMatrix(texts.length, stripOf, multiplier), labels, report);
  }
  const dependsOn = [EMBEDDING, KERNEL, FITTING, texts, labels];
  const weights = await cachedNumbers(folder, dependsOn, classes.length * texts.length, fit);

  return async (embedded) => {
    const rows: Float32Array[] = [];
    for (let start = 0; start < embedded.texts.length; start += BLOCK) {
      const likeness = await kernel(sliceOf(embedded, start, start + BLOCK), texts.length);
      rows.push(...rowsOf(await multiplier.dotRows(likeness, weights, texts.length), classes.length));
    }
    return rows.map((row) => classes.map(({ kind, topic }, at) => ({ kind, topic, score: row[at] ?? 0 })));
  };
}
