import { rowsOf } from "../model/vector-maths.ts";
import { WIDTH } from "./embedder.ts";
import type { Multiplier } from "./multiplier.ts";
import { overlapMeter } from "./overlap.ts";

/**
 * The curve lets near examples outweigh far ones: a straight line through the embeddings cannot tell "I'm dying of
 * thirst" from distress. Shared wording keeps the small words that an embedding blurs, such as "anymore".
 */
export const KERNEL = { sharpness: 2, wording: 0.25 };

/** Texts as `wordsOf` leaves them, with their [texts, WIDTH] embeddings. */
export interface Embedded {
  texts: string[];
  matrix: Float32Array;
}

export const sliceOf = ({ texts, matrix }: Embedded, start: number, end: number): Embedded => ({
  texts: texts.slice(start, end),
  matrix: matrix.subarray(start * WIDTH, end * WIDTH),
});

/** How alike texts are to the first `count` examples: [texts, count]. */
export type Kernel = (embedded: Embedded, count: number) => Promise<Float32Array>;

export function kernelOver(examples: Embedded, { dotRows }: Multiplier): Kernel {
  const overlapOf = overlapMeter(examples.texts);
  return async ({ texts, matrix }, count) => {
    const likeness = await dotRows(matrix, sliceOf(examples, 0, count).matrix, WIDTH);
    for (const [text, row] of rowsOf(likeness, count).entries()) {
      const overlap = overlapOf(texts[text] ?? "");
      for (let at = 0; at < row.length; at++) {
        row[at] = Math.exp(KERNEL.sharpness * ((row[at] as number) - 1)) + KERNEL.wording * (overlap[at] as number);
      }
    }
    return likeness;
  };
}
