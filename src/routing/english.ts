import { createRequire } from "node:module";
import type { DamerauLevenshteinDistance } from "natural";

// The root of `natural` loads database drivers too, which takes 370 ms. These files take a few.
const require = createRequire(import.meta.url);
type Step = (word: string) => string;
const porter: Record<"step1a" | "step1b" | "step1c" | "step5a", Step> =
  require("natural/lib/natural/stemmers/porter_stemmer.js");
const distance: typeof DamerauLevenshteinDistance =
  require("natural/lib/natural/distance/levenshtein_distance.js").DamerauLevenshteinDistance;
const lexicon: Record<
  string,
  string[]
> = require("natural/lib/natural/brill_pos_tagger/data/English/lexicon_from_posjs.json");
const stopWords = new Set<string>(require("natural/lib/natural/util/stopwords.js").words);

const LONGEST_WORD = 30;

/** Porter's steps for inflections only: the later ones would join "politics" to "polite" and "anime" to "animal". */
export const stem = (word: string) =>
  word.length < 4 || word.length > LONGEST_WORD
    ? word
    : porter.step5a(porter.step1c(porter.step1b(porter.step1a(word))));

export const contentOf = (words: string[]) => words.filter((word) => !stopWords.has(word));

/** A word of everyday English, as opposed to a name. */
export const isOrdinary = (word: string) => Object.hasOwn(lexicon, word);

/** An English word or a well-known name. */
export const isInDictionary = (word: string) =>
  isOrdinary(word) || isOrdinary(word.replace(/s$/, "")) || isOrdinary(word.charAt(0).toUpperCase() + word.slice(1));

/** One letter added, dropped, changed or swapped, after the first. */
export const isTypoOf = (typed: string, word: string) =>
  typed[0] === word[0] &&
  Math.abs(typed.length - word.length) <= 1 &&
  distance(typed, word, { restricted: true }) === 1;
