import { rowsOf } from "../model/vector-maths.ts";
import { WIDTH } from "./embedder.ts";
import type { Multiply } from "./multiplier.ts";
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

/** How alike texts are to the examples: [texts, examples]. */
export type Kernel = (embedded: Embedded) => Promise<Float32Array>;

export function kernelOver(examples: Embedded, multiply: Multiply): Kernel {
  const overlapOf = overlapMeter(examples.texts);
  return async ({ texts, matrix }) => {
    const likeness = await multiply(matrix, examples.matrix, WIDTH);
    for (const [text, row] of rowsOf(likeness, examples.texts.length).entries()) {
      const overlap = overlapOf(texts[text] ?? "");
      for (let at = 0; at < row.length; at++) {
        row[at] = Math.exp(KERNEL.sharpness * ((row[at] as number) - 1)) + KERNEL.wording * (overlap[at] as number);
      }
    }
    return likeness;
  };
}

const BLOCK = 128;

/** A few texts at a time, which bounds the memory that a kernel takes. */
export const blocksOf = ({ texts, matrix }: Embedded): Embedded[] =>
  Array.from({ length: Math.ceil(texts.length / BLOCK) }, (_, at) => ({
    texts: texts.slice(at * BLOCK, (at + 1) * BLOCK),
    matrix: matrix.subarray(at * BLOCK * WIDTH, (at + 1) * BLOCK * WIDTH),
  }));
