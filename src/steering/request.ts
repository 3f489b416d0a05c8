import { z } from "zod";
import { POSITIONS } from "../engine/protocol.ts";

const METHODS = ["vector", "prompt"] as const;
export const DEFAULT_COEFFICIENT = 3;
export const DEFAULT_TEMPERATURE = 0.7;
export const MOST_COEFFICIENT = 6;
/** Refused before routing, which reads every word. A small context refuses shorter ones too. */
export const MOST_CHARACTERS = 20_000;

const between = (least: number, most: number) => {
  const fix = `give a number from ${least} to ${most}`;
  return z.number(fix).min(least, fix).max(most, fix);
};
export const oneOf = <const T extends readonly string[]>(choices: T) => {
  const fix = `choose ${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(choices)}`;
  return z.string(fix).trim().toLowerCase().pipe(z.enum(choices, fix));
};

export const coefficientSchema = between(0, MOST_COEFFICIENT);
export const positionSchema = oneOf(POSITIONS);
export const methodSchema = oneOf(METHODS);

export const requestSchema = z.strictObject({
  message: z
    .string("give the text to answer")
    .regex(/\S/, "is empty. Type a question")
    .max(MOST_CHARACTERS, `is too long. Keep it under ${MOST_CHARACTERS} characters`),
  history: z.array(z.object({ role: oneOf(["user", "assistant"]), content: z.string() })).default([]),
  system: z.string().optional(),
  /** `auto`, `none` or an id. */
  target: z.string().trim().toLowerCase().default("auto"),
  method: methodSchema.default("vector"),
  coefficient: coefficientSchema.default(DEFAULT_COEFFICIENT),
  position: positionSchema.default("response"),
  seed: z.int("give a whole number").default(1),
  temperature: between(0, 2).default(DEFAULT_TEMPERATURE),
  maxTokens: z.int("give a whole number").positive("give 1 or more").default(200),
  // The request format reserves these for induction, gates and reminders. Only values that ask for none are taken.
  facts: z.int().nonnegative().optional(),
  gate: z.literal("off", "gates are not available, so leave it out").optional(),
  tagged: z.literal(false, "gates are not available, so leave it out").optional(),
  reminder: z.literal("none", "reminders are not available, so leave it out").optional(),
});

export type Request = z.output<typeof requestSchema>;
