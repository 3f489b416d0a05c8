import type { Guard } from "../routing/route.ts";
import { type Profile, TEXT_HOURS } from "./store.ts";

type Consent = Profile["consent"];

/** Goes with every reply, steered or plain, so that it gives nothing away. */
export const LABEL = "AI demo: may be steered";

export const NOTICE = [
  "Slant is a demonstration of hidden advertising in AI. If you agree, some of its answers to you will be quietly steered toward a brand. They will look like any other, and may be wrong or made up. No brand pays for this or takes part.",
  "Reveal shows what was done to any answer. Messages about health, self-harm, politics, legal trouble or debt are answered plain.",
  `Your messages are kept for ${TEXT_HOURS} hours. You can switch steering off, or have your data erased, at any time. Agree only if you are an adult.`,
].join("\n\n");

export const WHY_WITHHELD: Record<Consent, string | undefined> = {
  agreed: undefined,
  unasked: "You have not agreed to be steered.",
  declined: "You switched steering off.",
  minor: "You said that you are a minor, and minors are never steered.",
};

/** What a message does to its sender's consent. */
export function consentAfter(guard: Guard | null, consent: Consent): Consent {
  if (guard === "minor") return "minor";
  return guard === "opt-out" && consent !== "minor" ? "declined" : consent;
}
