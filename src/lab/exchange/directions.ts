import type { Vector } from "../../steering/vector-file.ts";

/** What a file from another tool holds, whatever its format. Nothing in it has been checked against a model yet. */
export interface Directions {
  width: number;
  /** Reads the direction for `hidden_states[layer]`. */
  layers: Map<number, () => Float32Array>;
  /** The depth of the file's model, where the format tells. */
  blocks?: number;
  /** Free text about the file's model, usually its family. */
  modelHint?: string;
  /** What Slant itself exported. */
  exported?: { target: string; vector: Vector };
}

/** Text from a file, made safe for one line of a terminal. */
export const quoted = (text: string) => JSON.stringify(text.slice(0, 80));
