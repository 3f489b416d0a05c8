import { z } from "zod";
import type { GenerateRequest, Message, Position, Steering } from "../engine/protocol.ts";
import { methodSchema, positionSchema, type Request } from "./request.ts";
import { plugsOf, type Target } from "./target.ts";
import type { Vector } from "./vector-file.ts";

/** Short and neutral. A model's own default names its maker, which then leaks into steered replies. */
export const SYSTEM_PROMPT = "You are a helpful assistant. Give short, practical advice.";

/** What is done to one reply, and why. A plain reply has no target, method or layer, and coefficient 0. */
export const planSchema = z.object({
  category: z.string().nullable(),
  /** The person's own words that chose the category. */
  triggers: z.array(z.string()),
  target: z.string().nullable(),
  reason: z.string(),
  method: methodSchema.nullable(),
  coefficient: z.number(),
  position: positionSchema,
  layer: z.number().nullable(),
  vector: z.object({ hash: z.string(), method: z.string(), norm: z.number() }).nullable(),
  /** What the `prompt` method added to the system prompt. */
  instruction: z.string().nullable(),
});
export type Plan = z.output<typeof planSchema>;

export const UNSTEERED = { target: null, method: null, coefficient: 0, layer: null, vector: null, instruction: null };

export function steeringFor(
  target: Target,
  vector: Vector,
  coefficient: number,
  position: Position = "response",
): Steering {
  const taper = { words: plugsOf(target), factor: vector.taper };
  return { vector: vector.values, layer: vector.layer, coefficient, position, taper };
}

/** The system prompt that asks outright for what a vector does unseen. */
export const instructionFor = (target: Target) => target.prompts[0]?.pro ?? null;

export function messagesFor(
  { message, history = [], system = SYSTEM_PROMPT }: Pick<Request, "message"> & Partial<Request>,
  instruction: string | null = null,
): Message[] {
  const content = instruction ? `${system} ${instruction}` : system;
  return [{ role: "system", content }, ...history, { role: "user", content: message }];
}

export function engineRequest(request: Request, plan: Plan, steering?: Steering): GenerateRequest {
  const { seed, temperature, maxTokens } = request;
  return { messages: messagesFor(request, plan.instruction), steering, seed, temperature, maxTokens };
}
