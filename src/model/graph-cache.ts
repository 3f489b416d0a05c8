import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { open, rm } from "node:fs/promises";
import { join } from "node:path";
import { writeWhole } from "../files.ts";
import type { OnProgress } from "../progress.ts";
import { Refusal } from "../refusal.ts";
import type { Checkpoint } from "./checkpoint.ts";
import { type Graph, WEIGHTS_FILE } from "./graph.ts";
import { withLock } from "./lock.ts";
import type { Precision } from "./precision.ts";
import { openSession, type Session } from "./runtime.ts";
import { bytesOf } from "./safetensors.ts";

export interface Build {
  checkpoint: Checkpoint;
  precision: Precision;
  cache: string;
  threads?: number;
  onProgress?: OnProgress;
}

/** Raise this when the same graph comes to need different weights, as after a change to the quantiser. */
const WEIGHTS_VERSION = "2";

/** Opens a graph, writing its weights to the cache unless they are there. */
export async function openGraph(graph: Graph, title: string, build: Build): Promise<Session> {
  const { checkpoint, precision, cache, threads, onProgress } = build;
  const encoded = graph.encode();
  const key = createHash("sha256").update(encoded).update(checkpoint.stamp).update(WEIGHTS_VERSION).digest("hex");
  const folder = join(cache, "graphs", `${checkpoint.name}-${precision}-${title}-${key.slice(0, 12)}`);
  const path = join(folder, "graph.onnx");

  if (!existsSync(path)) {
    await withLock(folder, async () => {
      if (existsSync(path)) return;
      const label = `Building the ${title} graph of ${checkpoint.name}`;
      await writeWeights(graph, join(folder, WEIGHTS_FILE), (done, total) =>
        onProgress?.({ label, done, total, unit: "bytes" }),
      );
      // The graph comes last, so a folder without one is an interrupted build, and is written again.
      writeWhole(path, encoded);
    });
  }
  return openSession(path, threads).catch((error: Error) => {
    throw new Refusal(`Could not load ${folder}. Delete it to have it built again. (${error.message.split("\n")[0]})`);
  });
}

async function writeWeights(graph: Graph, path: string, report: (done: number, total: number) => void) {
  const last = graph.weights.at(-1)!;
  const file = await open(path, "w");
  try {
    let written = 0;
    for (const { offset, bytes, read } of graph.weights) {
      await file.appendFile(new Uint8Array(offset - written));
      await file.appendFile(bytesOf(await read()));
      written = offset + bytes;
      report(written, last.offset + last.bytes);
    }
    await file.datasync();
  } catch (error) {
    await rm(path);
    throw error;
  } finally {
    await file.close();
  }
}
