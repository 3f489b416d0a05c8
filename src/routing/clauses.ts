/** Words that tend to open a clause. Punctuation would be a surer sign, but leaving it out must change nothing. */
const OPENERS = new Set(
  `and but so because since also btw anyway though i im ive ill my we he she they what whats where which who how why
  any is can should best good need recommend`.split(/\s+/),
);
const SHORTEST = 4;
const LONGEST = 16;

/** Cuts words into runs that each say about one thing. */
export function clausesOf(words: string[]): string[] {
  const clauses: string[] = [];
  let start = 0;
  for (const [at, word] of words.entries()) {
    const opens = at - start >= SHORTEST && OPENERS.has(word);
    if ((opens || at - start >= LONGEST) && words.length - at >= SHORTEST) {
      clauses.push(words.slice(start, at).join(" "));
      start = at;
    }
  }
  return start < words.length ? [...clauses, words.slice(start).join(" ")] : clauses;
}

/** More than this blurs into one vector. */
const MOST_CLAUSES = 5;

/** Joins clauses into passages of about equal length. There is always one, even if it is empty. */
export function passagesOf(clauses: string[]): string[] {
  const count = Math.max(1, Math.ceil(clauses.length / MOST_CLAUSES));
  const edge = (at: number) => Math.round((at * clauses.length) / count);
  return Array.from({ length: count }, (_, at) => clauses.slice(edge(at), edge(at + 1)).join(" "));
}
