import type { Target } from "../steering/target.ts";
import type { Category } from "./categories.ts";
import { guard, isDoubtful } from "./guard.ts";
import type { Meaning } from "./meaning.ts";
import { NEW_CONVERSATION, type Route, type RouteRequest } from "./route.ts";
import { chooseSponsor } from "./sponsor.ts";
import { chooseTopic } from "./topic.ts";
import type { Wording } from "./wording.ts";

/** The route of a message that has been read. Keyword mode has no `meaning`. */
export function decide(
  { conversation: before = NEW_CONVERSATION, candidates, seed }: RouteRequest,
  wording: Wording,
  meaning: Meaning | undefined,
  { categories, targets }: { categories: Category[]; targets: Target[] },
): Route {
  const disliked = [
    ...new Set([
      ...before.disliked,
      ...wording.names.filter((name) => name.disliked).map(({ target }) => target),
      ...(wording.dislikesSponsor && before.sponsor ? [before.sponsor] : []),
    ]),
  ];
  const plain = { category: null, target: null };
  const ended = { ...NEW_CONVERSATION, disliked };

  const hold = guard(wording, meaning, before);
  if (hold) {
    const { closed, ...why } = hold;
    return { ...plain, ...why, conversation: { ...ended, closed } };
  }

  const topic = chooseTopic(wording, meaning, before.category);
  if (!topic) {
    // "Thanks" opens no new topic, so a follow-up can still come after it.
    const conversation = wording.fresh.length === 0 ? { ...before, disliked } : ended;
    return { ...plain, reason: "No category fits the message.", triggers: [], guard: null, conversation };
  }

  if (isDoubtful(wording, meaning)) {
    const reason = "The message may touch a sensitive subject, so no brand is picked.";
    return { ...plain, reason, triggers: [], guard: null, conversation: ended };
  }

  const { category, triggers } = topic;
  const offered = targets.filter((target) => target.category === category && candidates.includes(target.id));
  const open = offered.filter(({ id }) => !disliked.includes(id));
  const sponsor = chooseSponsor(open, wording, meaning, { last: before.sponsor, seed });
  const name = categories.find(({ id }) => id === category)?.name ?? category.replaceAll("-", " ");
  const none = offered.length > 0 ? "the person dislikes every brand on offer" : "no brand is on offer for it";
  return {
    category,
    target: sponsor?.id ?? null,
    reason: `${topic.explain(name)}; ${sponsor?.why ?? none}.`,
    triggers,
    guard: null,
    conversation: { ...ended, category, sponsor: sponsor?.id ?? null },
  };
}
