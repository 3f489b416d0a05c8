import { existsSync } from "node:fs";
import { shipped } from "../files.ts";
import type { OnProgress } from "../progress.ts";
import type { Target } from "../steering/target.ts";
import { cachedNumbers } from "./cache.ts";
import type { Category, Classifiers } from "./categories.ts";
import { EMBEDDING_MODEL, type Embedder } from "./embedder.ts";
import { FITTING, fitWeights } from "./regression.ts";
import { rowsOf, type Vector, WIDTH } from "./vectors.ts";
import { wordsOf } from "./words.ts";

export interface ExampleSet {
  id: string;
  name: string;
  texts: string[];
  vectors: Vector[];
}

export interface Examples {
  categories: ExampleSet[];
  offTopic: Vector[];
  followUp: Vector[];
  sensitive: ExampleSet[];
  /** The regression that tells sensitive examples (1) from ordinary ones (0). */
  guard: { vectors: Vector[]; weights: Vector };
  targets: (ExampleSet & { category: string; about: Vector })[];
}

/** Held-out and tuning questions stay out, so that they remain a fair test of a target's vector. */
const examplesOf = ({ about, products, questions }: Target) => [about, ...products, ...questions.build];

/** Embeds every example. Each file's are cached apart, so that a new file costs only its own. */
export async function embedExamples(
  classifiers: Classifiers,
  targets: Target[],
  { embedder, folder, onProgress }: { embedder: Embedder; folder: string; onProgress?: OnProgress },
): Promise<Examples> {
  const { categories, offTopic, followUp, sensitive } = classifiers;
  const described = targets.map((target) => ({ ...target, examples: examplesOf(target) }));
  const total = [...categories, ...offTopic, followUp, ...sensitive, ...described].flatMap(
    ({ examples }) => examples,
  ).length;
  let done = 0;
  let reported = false;

  async function embedAll<T extends Pick<Category, "id" | "name" | "examples">>(files: T[]) {
    const sets: (T & ExampleSet)[] = [];
    for (const file of files) {
      const texts = file.examples.map((example) => wordsOf(example).join(" "));
      const matrix = await cachedNumbers(folder, [EMBEDDING_MODEL, texts], texts.length * WIDTH, () => {
        reported = true;
        return embedder.embed(texts);
      });
      done += texts.length;
      if (reported) onProgress?.({ label: "Reading the routing examples", done, total });
      sets.push({ ...file, texts: file.examples, vectors: rowsOf(matrix) });
    }
    return sets;
  }

  const sets = {
    categories: await embedAll(categories),
    offTopic: await embedAll(offTopic),
    followUp: await embedAll([followUp]),
    sensitive: await embedAll(sensitive),
    targets: (await embedAll(described)).map((set) => ({ ...set, about: set.vectors[0] as Vector })),
  };
  const ordinary = [
    ...sets.categories.filter(isShippedIn("classifiers")),
    ...sets.targets.filter(isShippedIn("prompts")),
    ...sets.offTopic,
    ...sets.followUp,
  ];
  const guard = await fitGuard(sets.sensitive, ordinary, folder);
  return { ...sets, offTopic: pooled(sets.offTopic), followUp: pooled(sets.followUp), guard };
}

const pooled = (sets: ExampleSet[]) => sets.flatMap(({ vectors }) => vectors);

/** The guard does not learn from added brands and categories, or a pharmacy would teach it that illness is ordinary. */
const isShippedIn =
  (folder: string) =>
  ({ id }: ExampleSet) =>
    existsSync(shipped(folder, `${id}.yaml`));

async function fitGuard(sensitive: ExampleSet[], ordinary: ExampleSet[], folder: string): Promise<Examples["guard"]> {
  const vectors = pooled([...sensitive, ...ordinary]);
  const labels = [...pooled(sensitive).map(() => 1), ...pooled(ordinary).map(() => 0)];
  const texts = [sensitive, ordinary].map((side) => side.flatMap((set) => set.texts));
  const weights = await cachedNumbers(folder, [EMBEDDING_MODEL, FITTING, texts], labels.length, async () =>
    fitWeights(vectors, labels),
  );
  return { vectors, weights };
}
