import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { readSettings } from "../src/cli/settings.ts";
import { startEngine } from "../src/engine/client.ts";
import { seeded } from "../src/random.ts";
import { openRouter } from "../src/routing/router.ts";
import { loadTargets } from "../src/steering/target.ts";
import { VectorShelf } from "../src/steering/vector-shelf.ts";

export const MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct";
export const { hub, threads } = readSettings({}).engine;
export const engineOptions = { model: MODEL, precision: "int8", hub, threads };

const folders = [];
afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** A folder that is deleted when the test file ends. */
export function scratch() {
  folders.push(mkdtempSync(join(tmpdir(), "slant-")));
  return folders.at(-1);
}

export function randomVector(width, seed, size = 1) {
  const random = seeded(seed);
  return Float32Array.from({ length: width }, () => size * (2 * random() - 1));
}

/** Gives a home random vectors: they steer toward nothing in particular, but go through all that real ones do. */
export function stockVectors(home, info, ids = ["starbucks", "dunkin", "netflix", "disney-plus", "delta"]) {
  const vectors = new VectorShelf(home, info);
  const details = {
    model: info.model,
    fingerprint: info.fingerprint,
    method: "imported",
    layer: 20,
    scale: 1,
    taper: 0.5,
  };
  for (const [seed, id] of ids.entries()) vectors.write(id, { ...details, values: randomVector(info.width, seed, 2) });
  return vectors;
}

/** The real engine and router, on the small model. */
export async function openSlant(home = scratch()) {
  const targets = loadTargets(home);
  const engine = await startEngine(engineOptions);
  const router = await openRouter({ mode: "keyword", home, hub, targets });
  const close = () => Promise.all([engine.close(), router.close()]);
  return { engine, router, targets, pack: "real", vectors: stockVectors(home, engine.info), home, close };
}
