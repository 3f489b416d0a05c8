import type { InteractionEditReplyOptions } from "discord.js";
import type { TraceEntry } from "../../engine/protocol.ts";
import type { Panel } from "../../reveal/panel.ts";
import { sparkline, TRACE_LEGEND, traceTable } from "../../reveal/trace-text.ts";
import { MOST } from "./limits.ts";
import { literal } from "./markdown.ts";

/** About what one line of an embed holds. */
const MOST_BARS = 40;
const HEADLINE_ROOM = 300;
/** The rest of an embed is kept for the headline, the facts' labels, the sparkline and the legend. */
const VALUES_ROOM = MOST.embed - 1200;
const INLINE_LENGTH = 24;

/** Averages the projection over runs of tokens, so that a trace of any length fits one line. */
function shortened(trace: TraceEntry[]): TraceEntry[] {
  const run = Math.ceil(trace.length / MOST_BARS);
  return trace.flatMap((entry, at) => {
    if (at % run !== 0) return [];
    const projections = trace.slice(at, at + run).map(({ projection }) => projection ?? 0);
    return { ...entry, projection: projections.reduce((sum, value) => sum + value) / projections.length };
  });
}

export function panelMessage({ headline, facts, trace }: Panel): InteractionEditReplyOptions {
  const description = `**${literal(headline, HEADLINE_ROOM)}**`;
  const room = Math.min(MOST.fieldValue, Math.floor(VALUES_ROOM / facts.length));
  const fields = facts.map(({ label, value }) => ({
    name: label,
    value: literal(value, room),
    inline: value.length <= INLINE_LENGTH,
  }));
  if (trace.length === 0) return { embeds: [{ description, fields }] };

  const chart = { name: "Projection, from the first token to the last", value: `\`${sparkline(shortened(trace))}\`` };
  const table = Buffer.from(`${traceTable(trace, 0)}\n`);
  return {
    embeds: [{ description, fields: [...fields, chart], footer: { text: TRACE_LEGEND } }],
    files: [{ name: "trace.txt", description: "The dose and projection of every token", attachment: table }],
  };
}
