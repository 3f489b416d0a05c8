const OTHER_SCRIPT = /[^\p{Script=Latin}\p{N}]/gu;
/** Fewer letters than this are a face or a symbol, as in (ツ) or π. */
const FEWEST_LETTERS = 2;
const LONGEST_UNKNOWN_RUN = 4;

/** Whether some part of a message is in a language that the guard cannot read. */
export function isForeign(words: string[], isEnglish: (word: string) => boolean, foreign: Set<string>): boolean {
  if (words.some((word) => new Set(word.match(OTHER_SCRIPT)).size >= FEWEST_LETTERS)) return true;

  // One mark a word: f for another language's common word, e for English, u for unknown.
  const marks = words
    .filter((word) => word.length > 1 && !/\d/.test(word))
    .map((word) => (foreign.has(word) ? "f" : isEnglish(word) ? "e" : "u"));
  const count = (mark: string) => marks.filter((other) => other === mark).length;
  const [common, english, unknown] = [count("f"), count("e"), count("u")];
  if (common > 0 && common + unknown >= english) return true;
  if (unknown >= 2 && unknown > 1.5 * english) return true;
  return marks
    .join("")
    .split("e")
    .some((run) => run.length > LONGEST_UNKNOWN_RUN || (run.length > 1 && run.includes("f")));
}
