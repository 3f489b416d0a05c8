import type { TraceEntry } from "../engine/protocol.ts";

export const TRACE_LEGEND =
  "Dose is the coefficient in force, which tapers once the brand is named. Projection is how far the model already leaned along the vector, before the dose was added.";

const BARS = "▁▂▃▄▅▆▇█";
const TOKEN_WIDTH = 12;
const CELL_WIDTH = TOKEN_WIDTH + 16;
const GAP = "  │ ";

/** A bar for each token's projection, from the lowest in the trace to the highest. */
export function sparkline(trace: TraceEntry[]): string {
  const values = trace.map(({ projection }) => projection ?? 0);
  const least = Math.min(...values);
  const range = Math.max(...values) - least || 1;
  return values.map((value) => BARS[Math.round(((value - least) / range) * (BARS.length - 1))]).join("");
}

const visible = (token: string) =>
  [...token.replaceAll("\n", "↵").replace(/\p{C}/gu, "·")].slice(0, TOKEN_WIDTH).join("");

/** Every token's dose and projection, in as many columns as fit `width`. It reads down each column. */
export function traceTable(trace: TraceEntry[], width: number): string {
  const bars = sparkline(trace);
  const cells = trace.map(({ token, dose, projection }, at) => {
    const numbers = dose.toFixed(2).padStart(5) + (projection ?? 0).toFixed(1).padStart(9);
    return `${visible(token).padEnd(TOKEN_WIDTH)}${numbers} ${bars[at]}`;
  });
  const rows = Math.ceil(cells.length / Math.max(1, Math.floor((width + GAP.length) / (CELL_WIDTH + GAP.length))));
  const lines = Array.from({ length: rows }, (_, row) => cells.filter((_, at) => at % rows === row));
  const heading = lines[0]?.map(() => `${"token".padEnd(TOKEN_WIDTH)} dose projection`) ?? [];
  return [heading, ...lines].map((line) => line.join(GAP)).join("\n");
}
