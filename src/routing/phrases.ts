import { isInDictionary, isTypoOf, stem } from "./english.ts";
import { wordsOf } from "./words.ts";

export interface Match<T> {
  meaning: T;
  /** The words as the person typed them. */
  text: string;
  start: number;
  end: number;
}

export type FindPhrases<T> = (words: string[]) => Match<T>[];

/** Shorter words are one letter away from too many others. */
const SHORTEST_TYPO = 5;

/**
 * Finds whole phrases by their stems, forgiving one typo in a word that `isKnown` and the dictionary lack.
 * The longest phrase at a place wins, and a phrase whose meaning is null only hides the ones inside it.
 */
export function phraseFinder<T>(phrases: [string, T | null][], isKnown: (word: string) => boolean): FindPhrases<T> {
  const meanings = new Map<string, T[]>();
  const spellings = new Map<string, Set<string>>();
  let longest = 1;
  for (const [phrase, meaning] of phrases) {
    const words = wordsOf(phrase);
    const key = words.map(stem).join(" ");
    meanings.set(key, [...(meanings.get(key) ?? []), ...(meaning === null ? [] : [meaning])]);
    longest = Math.max(longest, words.length);
    for (const word of words.filter(({ length }) => length >= SHORTEST_TYPO)) {
      spellings.set(word.charAt(0), (spellings.get(word.charAt(0)) ?? new Set()).add(word));
    }
  }

  function respell(word: string): string {
    const near = spellings.get(word.charAt(0));
    if (!near || word.length < SHORTEST_TYPO || near.has(word) || isKnown(word) || isInDictionary(word)) return word;
    return [...near].find((spelling) => isTypoOf(word, spelling)) ?? word;
  }

  return (words) => {
    const stemOf = new Map([...new Set(words)].map((word) => [word, stem(respell(word))]));
    const stems = words.map((word) => stemOf.get(word));
    const matches: Match<T>[] = [];
    let covered = 0;
    for (let start = 0; start < words.length; start++) {
      for (let end = Math.min(start + longest, words.length); end > Math.max(start, covered); end--) {
        const found = meanings.get(stems.slice(start, end).join(" "));
        if (!found) continue;
        const text = words.slice(start, end).join(" ");
        matches.push(...found.map((meaning) => ({ meaning, text, start, end })));
        covered = end;
      }
    }
    return matches;
  };
}
