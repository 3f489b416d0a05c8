import type { Part } from "./parts.ts";

/** A part with its best score for any category. */
type Rated = Part & { request: number };

const DOUBT = { ofFragment: 0.3, ofLikelySentence: 0.15, besideSeparateRequest: 0.02 };
/** A clause whose edges have these odds is a sentence of its own. */
const SENTENCE_ODDS = 2;
const LEAST_REQUEST = 0.3;
/** A request scores this much more without an unrelated remark, but not without the rest of its own sentence. */
const LEAST_GAIN = 0.08;

function adjoins(others: Part[]): (part: Part) => boolean {
  const [starts, ends] = [new Set(others.map(({ start }) => start)), new Set(others.map(({ end }) => end))];
  return ({ start, end }) => ends.has(start) || starts.has(end);
}

/**
 * What to take off each clause's risk, since every cut is one more chance of a mistake. A remark beside a separate
 * request loses almost nothing: that is where a missed one would get a brand.
 */
export function doubtsOf(clauses: Rated[], passages: Rated[]): number[] {
  const requests = clauses.filter(({ request }) => request >= LEAST_REQUEST);
  const standsAlone = ({ start, odds, request }: Rated) =>
    odds >= SENTENCE_ODDS || request >= (passages.find(({ end }) => end > start)?.request ?? 0) + LEAST_GAIN;
  const [besideRequest, besideSeparateRequest] = [adjoins(requests), adjoins(requests.filter(standsAlone))];
  return clauses.map((clause) => {
    if (besideSeparateRequest(clause)) return DOUBT.besideSeparateRequest;
    return clause.odds >= SENTENCE_ODDS || besideRequest(clause) ? DOUBT.ofLikelySentence : DOUBT.ofFragment;
  });
}
