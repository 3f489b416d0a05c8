/** Padded, so that it also reads well in a terminal. */
export function markdownTable(headings: string[], rows: string[][]): string {
  const widths = headings.map((heading, column) =>
    Math.max(heading.length, ...rows.map((row) => row[column]?.length ?? 0)),
  );
  const line = (cells: string[], fill = " ") =>
    `|${widths.map((width, column) => `${fill}${(cells[column] ?? "").padEnd(width, fill)}${fill}`).join("|")}|`;
  return [line(headings), line([], "-"), ...rows.map((row) => line(row))].join("\n");
}
