import { join } from "node:path";
import { Tokenizer } from "@huggingface/tokenizers";
import { readText } from "../files.ts";
import { download, type Hub } from "../model/hub.ts";
import { openSession, ort } from "../model/runtime.ts";
import type { OnProgress } from "../progress.ts";
import { Refusal } from "../refusal.ts";
import { centreOf, rowsOf, WIDTH } from "./vectors.ts";

export const EMBEDDING_MODEL = "Xenova/all-MiniLM-L6-v2";
const FILES = ["onnx/model.onnx", "tokenizer.json", "tokenizer_config.json"] as const;
/** The length that the model was trained on. */
const MOST_TOKENS = 128;
const MOST_ROWS = 32;

export interface Embedder {
  /** [texts, WIDTH], each row of unit length. */
  embed(texts: string[]): Promise<Float32Array>;
  close(): Promise<void>;
}

export async function openEmbedder(hub: Hub, onProgress?: OnProgress): Promise<Embedder> {
  const folder = await download(hub, EMBEDDING_MODEL, (path) => FILES.some((file) => file === path), onProgress);
  const { tokenizer, session } = await load(folder).catch(() => {
    throw new Refusal(`The routing model in ${folder} cannot be read. Delete that folder to fetch it afresh.`);
  });
  async function statesOf(batch: number[][]) {
    const ids = batch.flat();
    const shape = [batch.length, ids.length / batch.length];
    const tensor = (values: number[]) => new ort.Tensor("int64", BigInt64Array.from(values, BigInt), shape);
    const output = await session.run({
      input_ids: tensor(ids),
      attention_mask: tensor(ids.map(() => 1)),
      token_type_ids: tensor(ids.map(() => 0)),
    });
    return rowsOf(output.last_hidden_state?.data as Float32Array);
  }

  return {
    async embed(texts) {
      const rows = texts.map((text, at) => ({ at, ids: tokenizer.encode(text).ids.slice(0, MOST_TOKENS) }));
      const matrix = new Float32Array(texts.length * WIDTH);
      // Texts of one length share a batch, so nothing is padded.
      for (const length of new Set(rows.map(({ ids }) => ids.length))) {
        const queue = rows.filter(({ ids }) => ids.length === length);
        while (queue.length > 0) {
          const batch = queue.splice(0, MOST_ROWS);
          const states = await statesOf(batch.map(({ ids }) => ids));
          for (const { at } of batch) matrix.set(centreOf(states.splice(0, length)), at * WIDTH);
        }
      }
      return matrix;
    },
    close: () => session.release(),
  };
}

async function load(folder: string) {
  const [graph, vocabulary, config] = FILES;
  const json = (name: string) => JSON.parse(readText(join(folder, name)));
  // One thread, since the chat model needs the rest.
  return {
    tokenizer: new Tokenizer(json(vocabulary), json(config)),
    session: await openSession(join(folder, graph), 1),
  };
}
