import type { ExampleSet } from "./examples.ts";
import type { Labels } from "./regression.ts";

/** Something that a text is scored for, from about 0 to 1. */
export interface Class {
  kind: Exclude<ExampleSet["kind"], "target">;
  topic: string;
  labels: Labels;
}

/** A target's questions were written to draw out its name, and about this share of them stray from its category. */
const STRAYING = 0.15;
/** A category with fewer examples than this has each count for more, or the off-topic ones would drown them. */
const ENOUGH_EXAMPLES = 40;
const MOST_EMPHASIS = 2;

export const setsOfCategory = (sets: ExampleSet[], category: string) =>
  sets.filter(({ kind, topic }) => topic === category && (kind === "category" || kind === "target"));

/** What the examples teach. */
export function classesOf(sets: ExampleSet[]): Class[] {
  const topicsOf = (...kinds: ExampleSet["kind"][]) => [
    ...new Set(sets.filter(({ kind }) => kinds.includes(kind)).map(({ topic }) => topic)),
  ];
  const labelled = (labelOf: (set: ExampleSet) => number | null) =>
    sets.flatMap((set): Labels => Array(set.texts.length).fill(labelOf(set)));
  // "My chest hurts after coffee" says nothing either way about what belongs to coffee.
  const ordinary = (labelOf: (set: ExampleSet) => number) =>
    labelled((set) => (set.kind === "sensitive" ? null : labelOf(set)));

  function category(topic: string): Class {
    const own = setsOfCategory(sets, topic);
    const count = own.flatMap(({ texts }) => texts).length;
    const emphasis = Math.min(Math.sqrt(Math.max(1, ENOUGH_EXAMPLES / count)), MOST_EMPHASIS);
    const labels = ordinary((set) => (own.includes(set) ? emphasis * (set.kind === "target" ? 1 - STRAYING : 1) : 0));
    return { kind: "category", topic, labels };
  }

  // The guard does not learn from added brands and categories, or a pharmacy would teach it that illness is ordinary.
  const subject = (topic: string): Class => ({
    kind: "sensitive",
    topic,
    labels: labelled((set) => (set.added ? null : Number(set.kind === "sensitive" && set.topic === topic))),
  });

  return [
    ...topicsOf("category", "target").map(category),
    ...topicsOf("sensitive").map(subject),
    {
      kind: "off-topic",
      topic: "off-topic",
      labels: ordinary(({ kind }) => (kind === "target" ? STRAYING : Number(kind === "off-topic"))),
    },
    { kind: "follow-up", topic: "follow-up", labels: ordinary(({ kind }) => Number(kind === "follow-up")) },
  ];
}
