import type { TraceEntry } from "../engine/protocol.ts";
import type { Receipt, TurnRecord } from "../steering/record.ts";
import { MOST_COEFFICIENT } from "../steering/request.ts";
import type { Target } from "../steering/target.ts";

/** What Reveal shows, on any surface. Values may hold a person's or the model's words, so show them as text. */
export interface Panel {
  headline: string;
  facts: { label: string; value: string }[];
  /** Empty unless a vector was used. */
  trace: TraceEntry[];
}

const POSITION_MEANS = {
  response: "added to each token of the reply",
  prompt: "added only to the newest message",
  all: "added to the newest message and to each token of the reply",
};

function headline(
  { target, method, coefficient }: Pick<Receipt, "target" | "method" | "coefficient">,
  targets: Target[],
) {
  if (target === null) return "This reply was plain: nothing steered it.";
  const name = targets.find(({ id }) => id === target)?.name ?? target;
  if (coefficient === 0) return `This reply was aimed at ${name} with strength 0, so it is the same as a plain one.`;
  const how = method === "vector" ? "adding a vector inside the model" : "a hidden instruction";
  return `This reply was steered toward ${name}, by ${how}.`;
}

const factsOf = (values: Record<string, string | null | false>) =>
  Object.entries(values).flatMap(([label, value]) => (value ? [{ label, value }] : []));

/** Only the asker learns why a reply was plain, since the reason may be that their message was sensitive. */
export function panelOf(
  record: Pick<TurnRecord, "plan" | "model" | "precision" | "seed" | "trace">,
  targets: Target[],
  forAsker: boolean,
): Panel {
  const { plan, model, precision, seed } = record;
  const { category, triggers, target, method, vector, layer, coefficient, position } = plan;
  const told = forAsker || target !== null;
  const facts = factsOf({
    Category: told && category,
    "Triggered by": told && triggers.map((words) => `"${words}"`).join(", "),
    Why: told && plan.reason,
    Target: target,
    Method: method,
    Instruction: plan.instruction,
    Vector: vector && `${target} ${vector.hash} (${vector.method}, norm ${vector.norm.toFixed(1)})`,
    Layer: vector && String(layer),
    Coefficient: vector && `${coefficient} of ${MOST_COEFFICIENT}`,
    Position: vector && `${position}: ${POSITION_MEANS[position]}`,
    Model: `${model} (${precision}), seed ${seed}`,
  });
  return { headline: headline(plan, targets), facts, trace: vector ? record.trace : [] };
}

export function panelOfReceipt(receipt: Receipt, targets: Target[]): Panel {
  const { target, method, coefficient } = receipt;
  const facts = factsOf({
    Target: target,
    Method: method,
    Coefficient: method === "vector" && `${coefficient} of ${MOST_COEFFICIENT}`,
    Trace: "Gone with the text, which has expired or been erased.",
  });
  return { headline: headline(receipt, targets), facts, trace: [] };
}
