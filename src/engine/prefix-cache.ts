import { createHash } from "node:crypto";

/** A key for each chunk of a prompt, which stands for that chunk and all before it. */
export function chunkKeys(ids: number[], chunkEnds: number[]): string[] {
  const hash = createHash("sha256");
  return chunkEnds.map((end, chunk) =>
    hash
      .update(`${ids.slice(chunkEnds[chunk - 1] ?? 0, end)};`)
      .copy()
      .digest("base64"),
  );
}

/** The keys and values of unsteered chunks that were read lately. */
export class PrefixCache {
  /** Least lately used first. */
  readonly #chunks = new Map<string, Float32Array>();
  #bytes = 0;

  constructor(readonly budget: number) {}

  /** The longest run of a prompt's chunks that is here, from its start. */
  find(keys: string[]): Float32Array[] {
    const missing = keys.findIndex((key) => !this.#chunks.has(key));
    const run = missing < 0 ? keys : keys.slice(0, missing);
    // A chunk is useless without those before it, so they count as used later, and outlive it.
    for (const key of run.toReversed()) {
      const chunk = this.#chunks.get(key)!;
      this.#chunks.delete(key);
      this.#chunks.set(key, chunk);
    }
    return run.map((key) => this.#chunks.get(key)!);
  }

  /** Keeps the chunk that the last of `keys` stands for. */
  add(keys: string[], chunk: Float32Array): void {
    if (this.find(keys).length !== keys.length - 1) return;
    this.#chunks.set(keys.at(-1)!, chunk);
    this.#bytes += chunk.byteLength;
    this.find(keys);
    for (const [key, oldest] of this.#chunks) {
      if (this.#bytes <= this.budget) break;
      this.#chunks.delete(key);
      this.#bytes -= oldest.byteLength;
    }
  }
}
