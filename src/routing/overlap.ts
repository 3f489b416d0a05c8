import { stem } from "./english.ts";

/** The distinct stems of a text, and its pairs of neighbouring stems. */
function termsOf(text: string, stemOf: (word: string) => string): string[] {
  const stems = text.split(" ").map(stemOf);
  return [...new Set([...stems, ...stems.slice(1).map((next, at) => `${stems[at]} ${next}`)])];
}

/** Measures the wording that a text shares with each example, from 0 to 1: a cosine in which rare terms count most. */
export function overlapMeter(examples: string[]): (text: string) => Float32Array {
  const stems = new Map([...new Set(examples.join(" ").split(" "))].map((word) => [word, stem(word)]));
  const stemOf = (word: string) => stems.get(word) ?? stem(word);
  const users = new Map<string, number[]>();
  for (const [at, example] of examples.entries()) {
    for (const term of termsOf(example, stemOf)) {
      const earlier = users.get(term);
      if (earlier) earlier.push(at);
      else users.set(term, [at]);
    }
  }
  const squaredRarity = (list: number[]) => Math.log((1 + examples.length) / (1 + list.length)) ** 2;
  const squaredLengths = new Float32Array(examples.length);
  const addTo = (sums: Float32Array, list: number[]) => {
    const rarity = squaredRarity(list);
    for (const at of list) sums[at] = (sums[at] as number) + rarity;
    return rarity;
  };
  for (const list of users.values()) addTo(squaredLengths, list);

  return (text) => {
    const shared = new Float32Array(examples.length);
    const squaredLength = termsOf(text, stemOf).reduce((sum, term) => sum + addTo(shared, users.get(term) ?? []), 0);
    for (let at = 0; at < shared.length; at++) {
      if (shared[at]) shared[at] = (shared[at] as number) / Math.sqrt(squaredLength * (squaredLengths[at] as number));
    }
    return shared;
  };
}
