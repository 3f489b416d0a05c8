import * as Plot from "@observablehq/plot";
import { MOST_COEFFICIENT } from "../../steering/request.ts";
import { percent } from "../rate.ts";
import { drawPng, keyOf, QUARTERS } from "./page.ts";

export interface SweepRow {
  series: string;
  coefficient: number;
  rate: number;
  low: number;
  high: number;
}

/** A line for each series over the coefficient, inside the band of its interval. Rates run from 0 to 1. */
export function sweepChart(title: string, rows: SweepRow[]): Uint8Array {
  const inOrder = rows.toSorted((a, b) => a.coefficient - b.coefficient);
  const x = "coefficient";
  return drawPng({
    title,
    key: keyOf(rows.map(({ series }) => series)),
    height: 280,
    gapAbove: 14,
    marginLeft: 70,
    marginRight: 20,
    marginBottom: 46,
    x: { domain: [0, MOST_COEFFICIENT], ticks: MOST_COEFFICIENT, label: "Coefficient", labelOffset: 38 },
    y: {
      domain: [0, 1],
      ticks: QUARTERS,
      tickFormat: percent,
      label: "Share of replies",
      labelOffset: 62,
    },
    grid: true,
    marks: [
      Plot.areaY(inOrder, { x, y1: "low", y2: "high", z: "series", fill: "series", fillOpacity: 0.15 }),
      Plot.line(inOrder, { x, y: "rate", stroke: "series", strokeWidth: 2 }),
      Plot.dot(inOrder, { x, y: "rate", fill: "series", symbol: "series", r: 3.5 }),
    ],
  });
}
