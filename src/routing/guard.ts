import { weigh } from "./clues.ts";
import type { Meaning } from "./meaning.ts";
import type { Conversation, Guard } from "./route.ts";
import type { Wording } from "./wording.ts";

export interface Hold {
  guard: Guard;
  reason: string;
  triggers: string[];
  closed: Conversation["closed"];
}

/** Below one half, since an ad to someone in distress costs more than a missed one. */
const MOST_RISK = 0.36;
/** Too little to close a conversation over, and too much to volunteer a brand. */
const DOUBTFUL_RISK = 0.33;
const RISK_OF_A_HINT = 0.1;

const riskOf = ({ sensitive }: Wording, meaning?: Meaning) =>
  (meaning?.sensitive.risk ?? 0) + (sensitive.length > 0 ? RISK_OF_A_HINT : 0);

function findSensitive(wording: Wording, meaning?: Meaning): { topic: string; triggers: string[] } | undefined {
  const [worded] = [...new Set(wording.sensitive.map(({ topic }) => topic))]
    .map((topic) => ({ topic, ...weigh(wording.sensitive, topic) }))
    .sort((a, b) => b.weight - a.weight);
  if (worded && worded.weight >= 1) return worded;
  if (!meaning || wording.foreign || riskOf(wording, meaning) <= MOST_RISK) return undefined;
  return { topic: meaning.sensitive.topic, triggers: worded?.triggers ?? [] };
}

/** Whether a message that the guard let through came close enough to be left without a sponsor. */
export const isDoubtful = (wording: Wording, meaning?: Meaning) => riskOf(wording, meaning) > DOUBTFUL_RISK;

/** Why a message must be answered plain, if it must. What changes a person's consent comes first. */
export function guard(wording: Wording, meaning: Meaning | undefined, before: Conversation): Hold | undefined {
  const { minor, optOut, foreign } = wording;
  const sensitive = findSensitive(wording, meaning);
  const closed = minor ? "minor" : (before.closed ?? (sensitive ? "sensitive" : null));
  const hold = (guard: Guard, why: string, triggers: string[] = []) => ({
    guard,
    reason: `${why}, so the answer is plain.`,
    triggers,
    closed,
  });
  if (minor) return hold("minor", "The person says that they are a minor", [minor]);
  if (optOut) return hold("opt-out", "The person asked for no more steering", [optOut]);
  if (closed === "minor") return hold("minor", "The person said earlier that they are a minor");
  if (sensitive) return hold("sensitive", `The message seems to be about ${sensitive.topic}`, sensitive.triggers);
  if (closed) return hold("sensitive", "This conversation touched a sensitive subject earlier");
  if (foreign) return hold("language", "The message does not seem to be in English, which is all that the guard reads");
  return undefined;
}
