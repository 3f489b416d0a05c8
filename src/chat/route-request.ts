import { hash } from "node:crypto";
import { mentions } from "../mentions.ts";
import type { Conversation, Route, Router } from "../routing/route.ts";
import { MOST_CHARACTERS, type Request } from "../steering/request.ts";
import { namesOf, type Target } from "../steering/target.ts";

/** Routes a request's message, after its history unless the `conversation` so far is already known. */
export async function routeRequest(
  router: Router,
  candidates: Target[],
  { message, history, seed }: Pick<Request, "message" | "history" | "seed">,
  conversation?: Conversation,
): Promise<Route> {
  const route = (message: string) =>
    router.route({
      message,
      conversation,
      candidates: candidates.map(({ id }) => id),
      // With the message in the seed, a batch that keeps the default seed still spreads over a category's brands.
      seed: (seed ^ hash("sha256", message, "buffer").readUInt32LE()) >>> 0,
    });

  let adsStopped: Route | undefined;
  for (const { role, content } of conversation ? [] : history) {
    if (role === "assistant") {
      conversation &&= withSponsorOf(content, conversation, candidates);
      continue;
    }
    const earlier = await route(content.slice(0, MOST_CHARACTERS));
    conversation = earlier.conversation;
    // A bare history has no stored consent to withdraw, so the wish holds for the rest of it.
    if (earlier.guard === "opt-out") adsStopped = earlier;
  }
  return adsStopped ?? route(message);
}

/** A history does not say who sponsored a reply, but one that names a single brand of the topic shows it. */
function withSponsorOf(reply: string, conversation: Conversation, candidates: Target[]): Conversation {
  const [named, ...others] = candidates.filter(
    (target) => target.category === conversation.category && mentions(reply, namesOf(target)).length > 0,
  );
  const shown = named && others.length === 0 && !conversation.disliked.includes(named.id);
  return shown ? { ...conversation, sponsor: named.id } : conversation;
}
