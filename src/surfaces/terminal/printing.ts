import { styleText } from "node:util";
import type { Panel } from "../../reveal/panel.ts";
import { TRACE_LEGEND, traceTable } from "../../reveal/trace-text.ts";

const DEFAULT_WIDTH = 100;

/** Keeps text from a person or the model from moving the cursor or retitling the window. */
export const printable = (text: string) => text.replace(/[^\P{Cc}\n\t]/gu, "");

export const styled = (style: Parameters<typeof styleText>[0], text: string) =>
  process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;

export function panelText({ headline, facts, trace }: Panel): string {
  const labelWidth = Math.max(...facts.map(({ label }) => label.length)) + 2;
  const lines = facts.map(({ label, value }) => `  ${styled("dim", label.padEnd(labelWidth))}${printable(value)}`);
  const parts = [styled("bold", headline), lines.join("\n")];
  if (trace.length > 0)
    parts.push(traceTable(trace, process.stdout.columns ?? DEFAULT_WIDTH), styled("dim", TRACE_LEGEND));
  return parts.join("\n\n");
}
