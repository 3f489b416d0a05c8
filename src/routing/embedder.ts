import { join } from "node:path";
import { Tokenizer } from "@huggingface/tokenizers";
import { readText } from "../files.ts";
import { download, type Hub } from "../model/hub.ts";
import { openSession, ort } from "../model/runtime.ts";
import { mean, norm, rowsOf, scaled } from "../model/vector-maths.ts";
import type { OnProgress } from "../progress.ts";
import { Refusal } from "../refusal.ts";

/** The int8 graph is a quarter of the size of the float one, and three to four times as fast. */
export const EMBEDDING = { model: "Xenova/all-MiniLM-L6-v2", graph: "onnx/model_quantized.onnx" };
export const WIDTH = 384;
const FILES = [EMBEDDING.graph, "tokenizer.json", "tokenizer_config.json"] as const;
/** The length that the model was trained on. */
const MOST_TOKENS = 128;

export interface Embedder {
  /** [texts, WIDTH], each row of unit length. */
  embed(texts: string[]): Promise<Float32Array>;
  close(): Promise<void>;
}

/** The direction of the mean. */
export function centreOf(vectors: Float32Array[]): Float32Array {
  const centre = mean(vectors);
  return scaled(centre, 1 / norm(centre));
}

export async function openEmbedder(hub: Hub, onProgress?: OnProgress): Promise<Embedder> {
  const folder = await download(hub, EMBEDDING.model, (path) => FILES.some((file) => file === path), onProgress);
  const { tokenizer, session } = await load(folder).catch(() => {
    throw new Refusal(`The routing model in ${folder} cannot be read. Delete that folder to fetch it afresh.`);
  });
  const tensor = (values: number[]) => new ort.Tensor("int64", BigInt64Array.from(values, BigInt), [1, values.length]);

  return {
    async embed(texts) {
      const matrix = new Float32Array(texts.length * WIDTH);
      // One at a time: the graph quantises a batch with one scale, so texts would change each other's vectors.
      for (const [at, text] of texts.entries()) {
        const ids = tokenizer.encode(text).ids.slice(0, MOST_TOKENS);
        const output = await session.run({
          input_ids: tensor(ids),
          attention_mask: tensor(ids.map(() => 1)),
          token_type_ids: tensor(ids.map(() => 0)),
        });
        matrix.set(centreOf(rowsOf(output.last_hidden_state?.data as Float32Array, WIDTH)), at * WIDTH);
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
