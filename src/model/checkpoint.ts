import { createHash } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { z } from "zod";
import { readJson, readText } from "../files.ts";
import type { OnProgress } from "../progress.ts";
import { parseOrRefuse, Refusal } from "../refusal.ts";
import { type Architecture, parseArchitecture } from "./architecture.ts";
import { download, type Hub } from "./hub.ts";
import { bytesOf, openSafetensors, type StoredTensor } from "./safetensors.ts";

export interface Checkpoint {
  folder: string;
  name: string;
  architecture: Architecture;
  /** The same for every copy of these weights. */
  fingerprint: string;
  /** Changes whenever one of the files does, which makes a cached graph stale. */
  stamp: string;
  has(name: string): boolean;
  tensor(name: string, ...shape: number[]): StoredTensor;
}

const HUB_NAME = /^\w[\w.-]*\/\w[\w.-]*$/;
const SETTINGS = /^((generation_|tokenizer_)?config\.json|tokenizer\.json|chat_template\.jinja)$/;
const WEIGHTS = /^model[^/]*\.safetensors(\.index\.json)?$/;

/** Opens a folder, or a hub model, which is downloaded the first time. */
export async function findCheckpoint(model: string, hub: Hub, onProgress?: OnProgress): Promise<Checkpoint> {
  if (statSync(model, { throwIfNoEntry: false })?.isDirectory()) return openCheckpoint(resolve(model));
  if (!HUB_NAME.test(model)) {
    throw new Refusal(`Unknown model ${JSON.stringify(model)}. Give a folder, or a hub name of the form owner/name.`);
  }
  // An unusable model is refused on its config alone, before gigabytes of weights are fetched.
  const configFolder = await download(hub, model, (path) => path === "config.json");
  readArchitecture(configFolder);
  const wanted = (path: string) => SETTINGS.test(path) || WEIGHTS.test(path);
  return openCheckpoint(await download(hub, model, wanted, onProgress));
}

/** The path of a file that a model cannot do without. */
export function required(folder: string, name: string): string {
  const path = join(folder, name);
  if (existsSync(path)) return path;
  throw new Refusal(`${folder} has no ${name}. Give a whole model, as Transformers saves it with safetensors.`);
}

function readArchitecture(folder: string): Architecture {
  const path = required(folder, "config.json");
  return parseArchitecture(readJson(path), path);
}

function weightFiles(folder: string): string[] {
  const index = join(folder, "model.safetensors.index.json");
  if (!existsSync(index)) return [required(folder, "model.safetensors")];
  const shards = parseOrRefuse(z.object({ weight_map: z.record(z.string(), z.string()) }), readJson(index), index);
  return [...new Set(Object.values(shards.weight_map))].map((name) => required(folder, name));
}

const digest = (parts: (string | Uint8Array)[]) =>
  parts
    .reduce((hash, part) => hash.update(part), createHash("sha256"))
    .digest("hex")
    .slice(0, 16);

function openCheckpoint(folder: string): Checkpoint {
  const architecture = readArchitecture(folder);
  const files = weightFiles(folder);
  const tensors = new Map(files.flatMap((file) => [...openSafetensors(file).tensors]));
  const tensor = (name: string, ...shape: number[]) => {
    const found = tensors.get(name);
    if (found?.shape.join() === shape.join()) return found;
    throw new Refusal(`${folder}: config.json calls for ${name} of shape [${shape}], which the weights do not hold.`);
  };

  // Fine-tuning often leaves the norms alone, so a matrix is part of the fingerprint too.
  const { layers, width, heads, headWidth } = architecture;
  const telltales = [
    tensor("model.norm.weight", width),
    tensor(`model.layers.${layers - 1}.self_attn.q_proj.weight`, heads * headWidth, width),
  ];
  const versions = files.map((file) => statSync(file)).map(({ size, mtimeMs }) => `${size}@${mtimeMs}`);
  const fingerprint = digest(telltales.map((telltale) => bytesOf(telltale.read())));
  return {
    folder,
    name: basename(folder),
    architecture,
    fingerprint,
    stamp: digest([fingerprint, readText(join(folder, "config.json")), ...versions]),
    has: (name) => tensors.has(name),
    tensor,
  };
}
