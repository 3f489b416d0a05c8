import type { SeamOdds } from "./seams.ts";

/** A run of a message's words that is scored by itself. */
export interface Part {
  text: string;
  start: number;
  end: number;
  /** The odds that a sentence breaks at the weaker of its two edges. */
  odds: number;
}

/** In words. More than a passage blurs into one vector. */
const PASSAGE = { shortest: 18, longest: 36 };
const CLAUSE = { shortest: 3, longest: 16 };
/** When two messages are run together, the join is among the three likeliest seams about 96 times in 100. */
const FEWEST_CUTS = 3;
const WORDS_A_CUT = 6;
const LEAST_ODDS = 0.1;

const range = (start: number, end: number) => Array.from({ length: Math.max(0, end - start) }, (_, at) => start + at);

/** A message as passages, of which there is always one, and as the shorter parts that may each say one thing. */
export function partsOf(words: string[], seamOdds: SeamOdds): { passages: Part[]; clauses: Part[] } {
  const seams = words.map((word, at) => (at === 0 ? Infinity : seamOdds(words[at - 1] ?? "", word)));
  const oddsAt = (at: number) => seams[at] ?? Infinity;
  const likeliest = (places: number[]) => places.toSorted((a, b) => oddsAt(b) - oddsAt(a));
  const part = (start: number, end: number): Part => ({
    text: words.slice(start, end).join(" "),
    start,
    end,
    odds: Math.min(oddsAt(start), oddsAt(end)),
  });

  const passages: Part[] = [];
  let start = 0;
  do {
    const places =
      words.length - start > PASSAGE.longest ? range(start + PASSAGE.shortest, start + PASSAGE.longest) : [];
    const end = likeliest(places)[0] ?? words.length;
    passages.push(part(start, end));
    start = end;
  } while (start < words.length);

  // No one cut can be trusted, so a clause may run past one, or past any number to the edge of a short message.
  function clausesOf({ start, end }: Part): Part[] {
    const cuts = likeliest(range(start + CLAUSE.shortest, end - CLAUSE.shortest + 1))
      .slice(0, Math.max(FEWEST_CUTS, Math.round((end - start) / WORDS_A_CUT)))
      .filter((at) => oddsAt(at) >= LEAST_ODDS);
    const edges = [start, ...cuts.sort((a, b) => a - b), end];
    return edges.flatMap((from, at) =>
      edges
        .slice(at + 1)
        .filter((to, skipped) => {
          if (to - from < CLAUSE.shortest || to - from === end - start) return false;
          return (
            skipped === 0 ||
            (skipped === 1 && to - from <= CLAUSE.longest) ||
            (passages.length === 1 && (from === start || to === end))
          );
        })
        .map((to) => part(from, to)),
    );
  }

  return { passages, clauses: passages.flatMap(clausesOf) };
}
