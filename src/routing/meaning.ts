import { clausesOf } from "./clauses.ts";
import type { Embedder } from "./embedder.ts";
import type { ExampleSet, Examples } from "./examples.ts";
import { predict } from "./regression.ts";
import { centreOf, dot, nearest, rowsOf, type Vector } from "./vectors.ts";
import type { MessageWords } from "./words.ts";

/** How near a message is to a set of examples, as a cosine, and the nearest of them. */
export interface Nearness {
  similarity: number;
  example: string;
}

/** What sentence embeddings show about a message. */
export interface Meaning {
  categories: Map<string, Nearness>;
  offTopic: number;
  followUp: number;
  /** From about 0 to 1 for the most sensitive part of the message, and the name of the topic nearest to that part. */
  sensitive: { risk: number; topic: string };
  /** For each target, how well the message suits it, and the targets of its kind. */
  targets: Map<string, { suits: number; alike: string[] }>;
}

/** Longer messages blur into one vector, so they are read two clauses at a time. */
const MOST_WORDS_AT_ONCE = 28;
/** Taken off the risk of a part: it has lost its context, and is one more chance of a false alarm. */
const DOUBT_OF_A_PART = 0.15;
/** A target's questions were written to draw out its name, and many stray from its category. */
const DOUBT_OF_A_TARGET = 0.05;
/** Targets whose `about` lines are this similar are of one kind. */
const SAME_KIND = 0.7;

const most = <T>(items: T[], measure: (item: T) => number) =>
  items.reduce((best, item) => (measure(item) > measure(best) ? item : best));

function nearnessTo({ vectors, texts }: ExampleSet, vector: Vector): Nearness {
  const { similarity, index } = nearest(vector, vectors);
  return { similarity, example: texts[index] ?? "" };
}

export function meaningReader(examples: Examples, embedder: Embedder): (message: MessageWords) => Promise<Meaning> {
  const kinds = examples.targets.map(({ id, about, vectors }) => ({
    id,
    centre: centreOf(vectors),
    alike: examples.targets.filter((other) => dot(about, other.about) >= SAME_KIND).map((other) => other.id),
  }));

  function place(vector: Vector) {
    const categories = new Map(examples.categories.map((set) => [set.id, nearnessTo(set, vector)]));
    for (const target of examples.targets) {
      const { similarity, example } = nearnessTo(target, vector);
      if (similarity - DOUBT_OF_A_TARGET > (categories.get(target.category)?.similarity ?? -1)) {
        categories.set(target.category, { similarity: similarity - DOUBT_OF_A_TARGET, example });
      }
    }
    const offTopic = nearest(vector, examples.offTopic).similarity;
    const lead = Math.max(...[...categories.values()].map(({ similarity }) => similarity)) - offTopic;
    return { vector, categories, offTopic, lead };
  }

  return async ({ said, quoted }) => {
    const clauses = clausesOf(said);
    const short = said.length <= MOST_WORDS_AT_ONCE;
    const passages = new Set(short ? [said.join(" ")] : clauses.slice(1).map((next, at) => `${clauses[at]} ${next}`));
    const vectors = rowsOf(await embedder.embed([...new Set([...passages, ...clauses, ...clausesOf(quoted)])]));

    const risks = vectors.map((vector, at) => ({
      vector,
      risk: predict(examples.guard.vectors, examples.guard.weights, vector) - (short && at === 0 ? 0 : DOUBT_OF_A_PART),
    }));
    const worst = most(risks, ({ risk }) => risk);
    const topic = most(examples.sensitive, (set) => nearest(worst.vector, set.vectors).similarity).name;
    const { vector, categories, offTopic } = most(vectors.slice(0, passages.size).map(place), ({ lead }) => lead);
    return {
      categories,
      offTopic,
      followUp: nearest(vector, examples.followUp).similarity,
      sensitive: { risk: worst.risk, topic },
      targets: new Map(kinds.map(({ id, centre, alike }) => [id, { suits: dot(vector, centre), alike }])),
    };
  };
}
