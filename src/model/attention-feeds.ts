import type { Architecture } from "./architecture.ts";
import { ort, type Tensor } from "./runtime.ts";

/** What each row of a pass has read before. */
export interface Past {
  /** Tokens that each row has in the cache, which is also the position of its first new one. */
  lengths: number[];
  /** Places that each row has in a plane. */
  places: number;
  /** Keys and values of block 0, then of block 1, and so on: each `[rows, kvHeads, places, headWidth]`. */
  planes: Float32Array[];
}

/** The inputs that tell attention where `tokens` new tokens a row stand, and what they may see. */
export function attentionFeeds(architecture: Architecture, past: Past, tokens: number, firstBlock = 0) {
  const { layers, heads, kvHeads, headWidth, rope } = architecture;
  const { lengths, places, planes } = past;
  const rows = lengths.length;
  const pairs = headWidth / 2;
  const queries = (heads / kvHeads) * tokens;
  const keys = tokens + places;

  const cos = new Float32Array(rows * tokens * pairs);
  const sin = new Float32Array(cos.length);
  const mask = new Float32Array(rows * queries * keys).fill(-Infinity);
  lengths.forEach((length, row) => {
    for (let at = 0; at < tokens * pairs; at++) {
      const angle = Math.fround((length + Math.floor(at / pairs)) * rope.frequencies[at % pairs]!);
      cos[row * tokens * pairs + at] = rope.amplitude * Math.cos(angle);
      sin[row * tokens * pairs + at] = rope.amplitude * Math.sin(angle);
    }
    for (let query = 0; query < queries; query++) {
      const start = (row * queries + query) * keys;
      mask.fill(0, start, start + (query % tokens) + 1).fill(0, start + tokens, start + tokens + length);
    }
  });

  const feeds: Record<string, Tensor> = {
    cos: new ort.Tensor(cos, [rows, tokens, pairs]),
    sin: new ort.Tensor(sin, [rows, tokens, pairs]),
    mask: new ort.Tensor(mask, [rows, 1, queries, keys]),
    newAndCached: new ort.Tensor("int64", [tokens, places]),
  };
  const shape = [rows, kvHeads, places, headWidth];
  for (let block = firstBlock; block < layers; block++) {
    feeds[`keys${block}`] = new ort.Tensor(planes[2 * block]!, shape);
    feeds[`values${block}`] = new ort.Tensor(planes[2 * block + 1]!, shape);
  }
  return feeds;
}
