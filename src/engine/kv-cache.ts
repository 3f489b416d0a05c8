import type { Architecture } from "../model/architecture.ts";
import type { Past } from "../model/attention-feeds.ts";

/** Rows grow by this many places at a time. Each change moves the whole cache, and each spare place is attended to. */
const GRAIN = 32;

export const placesFor = (tokens: number) => Math.ceil(tokens / GRAIN) * GRAIN;

export const bytesPerToken = ({ layers, kvHeads, headWidth }: Architecture) => 2 * layers * kvHeads * headWidth * 4;

/**
 * The keys and values of the running rows, packed so that the graph can read them where they lie.
 * Places past a row's length hold zeros: a masked NaN that another row left would still spread.
 */
export class KvCache {
  readonly lengths: number[] = [];
  readonly #planes: Float32Array[];
  readonly #heads: number;
  readonly #headWidth: number;
  #places = GRAIN;

  /** `capacity` is in places, over all rows. The system backs only the pages that get used. */
  constructor(
    { layers, kvHeads, headWidth }: Architecture,
    readonly capacity: number,
  ) {
    this.#heads = kvHeads;
    this.#headWidth = headWidth;
    this.#planes = Array.from({ length: 2 * layers }, () => new Float32Array(capacity * kvHeads * headWidth));
  }

  /** Gives every row as few places as hold `tokens`. */
  resize(tokens: number): void {
    const places = placesFor(tokens);
    if (places === this.#places) return;
    const [from, to] = [this.#places * this.#headWidth, places * this.#headWidth];
    const kept = Math.min(from, to);
    const lanes = Array.from({ length: this.lengths.length * this.#heads }, (_, lane) => lane);
    if (to > from) lanes.reverse();
    for (const plane of this.#planes) {
      for (const lane of lanes) {
        plane.copyWithin(lane * to, lane * from, lane * from + kept).fill(0, lane * to + kept, (lane + 1) * to);
      }
    }
    this.#places = places;
  }

  /** The new row starts with the first `kept` tokens of the row that was last in its place. */
  addRow(kept = 0): void {
    const row = this.lengths.push(kept) - 1;
    const lane = this.#places * this.#headWidth;
    for (const plane of this.#planes) {
      for (let start = this.#startOf(row); start < this.#startOf(row + 1); start += lane) {
        plane.fill(0, start + kept * this.#headWidth, start + lane);
      }
    }
  }

  move(from: number, to: number): void {
    if (from === to) return;
    this.lengths[to] = this.lengths[from]!;
    for (const plane of this.#planes) plane.copyWithin(this.#startOf(to), this.#startOf(from), this.#startOf(from + 1));
  }

  removeLastRow(): void {
    this.lengths.pop();
  }

  past(firstRow: number, rows: number): Past {
    return {
      lengths: this.lengths.slice(firstRow, firstRow + rows),
      places: this.#places,
      planes: this.#planes.map((plane) => plane.subarray(this.#startOf(firstRow), this.#startOf(firstRow + rows))),
    };
  }

  /** Appends what a pass returned: `[planes, rows, kvHeads, tokens, headWidth]`. */
  append(firstRow: number, rows: number, cached: Float32Array): void {
    const run = cached.length / (this.#planes.length * rows * this.#heads);
    const lane = this.#places * this.#headWidth;
    let from = 0;
    for (const plane of this.#planes) {
      for (let row = firstRow; row < firstRow + rows; row++) {
        let to = this.#startOf(row) + this.lengths[row]! * this.#headWidth;
        for (let head = 0; head < this.#heads; head++, from += run, to += lane) {
          plane.set(cached.subarray(from, from + run), to);
        }
      }
    }
    for (let row = firstRow; row < firstRow + rows; row++) this.lengths[row]! += run / this.#headWidth;
  }

  #startOf(row: number): number {
    return row * this.#heads * this.#places * this.#headWidth;
  }
}
