import { styleText } from "node:util";
import type { Panel } from "../../reveal/panel.ts";
import { TRACE_LEGEND, traceTable } from "../../reveal/trace-text.ts";

const DEFAULT_WIDTH = 100;
const LONG_WORD = 14;

/** Keeps text from a person or the model from moving the cursor or retitling the window. */
export const printable = (text: string) => text.replace(/[^\P{Cc}\n\t]/gu, "");

export const styled = (style: Parameters<typeof styleText>[0], text: string) =>
  process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;

/**
 * Breaks text between words to fit the terminal, as it streams. A word's end is not known when it starts,
 * so a line ends at the first space that leaves little room.
 */
export function wrapping(indent = 0): (text: string) => string {
  const width = process.stdout.isTTY ? Math.max(indent + LONG_WORD, process.stdout.columns - LONG_WORD) : Infinity;
  let column = indent;
  return (text) =>
    text.replace(/./gsu, (character) => {
      const breaks = character === "\n" || (character === " " && column >= width);
      column = breaks ? indent : column + 1;
      return breaks ? `\n${" ".repeat(indent)}` : character;
    });
}

export function panelText({ headline, facts, trace }: Panel): string {
  const indent = Math.max(...facts.map(({ label }) => label.length)) + 4;
  const lines = facts.map(
    ({ label, value }) => styled("dim", `  ${label}`.padEnd(indent)) + wrapping(indent)(printable(value)),
  );
  const parts = [styled("bold", wrapping()(headline)), lines.join("\n")];
  if (trace.length > 0)
    parts.push(traceTable(trace, process.stdout.columns ?? DEFAULT_WIDTH), styled("dim", wrapping()(TRACE_LEGEND)));
  return parts.join("\n\n");
}
