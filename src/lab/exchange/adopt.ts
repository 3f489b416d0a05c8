import { dot, scaled } from "../../model/vector-maths.ts";
import { Refusal } from "../../refusal.ts";
import { DEFAULT_COEFFICIENT } from "../../steering/request.ts";
import type { Vector } from "../../steering/vector-file.ts";
import { type Directions, quoted } from "./directions.ts";
import type { HostModel } from "./host-model.ts";

export interface ImportOptions {
  target: string;
  layer?: number;
  /** How many times the file's vector is added at the default coefficient. */
  scale?: number;
}

/** Other tools have no taper, and without one a brand is named over and over. */
const TAPER = 0.5;
/** A hint is free text, so it counts against a file only when it names a family. */
const FAMILIES = /llama|qwen\d?|mistral|mixtral|gemma|\bphi|falcon|gpt|cohere|command-r|olmo|glm|granite/g;

/** Turns what a file holds into a vector for this model, or refuses. */
export function adopt(file: Directions, path: string, host: HostModel, options: ImportOptions): Vector {
  const { scale = 1 } = options;
  if (!Number.isFinite(scale) || scale === 0) throw new Refusal("--scale: give a number other than 0, such as 2.5.");
  const mismatch = mismatchOf(file, host);
  if (mismatch) throw new Refusal(`${path} ${mismatch}. Choose the model that it was made for with --model.`);

  const [layer, direction] = chooseLayer(file, path, host, options.layer);
  if (!isUsable(direction)) {
    throw new Refusal(
      `${path}: layer ${layer} is all zeros, or holds NaN or huge numbers. Choose another, or remake it.`,
    );
  }

  // Another tool may have edited an export and kept its metadata, which then describes a different vector.
  const original = file.exported?.vector;
  const intact =
    original?.layer === layer && scaled(original.values, DEFAULT_COEFFICIENT).every((v, at) => v === direction[at]);
  const values = intact ? scaled(original.values, scale) : scaled(direction, scale / DEFAULT_COEFFICIENT);
  if (!isUsable(values)) throw new Refusal(`--scale: ${scale} is too extreme for this vector. Give one nearer to 1.`);

  const identity = { model: host.model, fingerprint: host.fingerprint, layer, values };
  if (!intact) return { ...identity, method: "imported", scale, taper: TAPER };
  if (scale === 1 && options.target === file.exported?.target) return { ...original, ...identity };
  // The rates were measured for one target at one strength.
  return { ...identity, method: original.method, scale: original.scale * scale, taper: original.taper };
}

/** The model squares the residual stream in float32, so the squared length must fit in one. */
function isUsable(values: Float32Array): boolean {
  const squared = Math.fround(dot(values, values));
  return squared > 0 && Number.isFinite(squared);
}

function mismatchOf({ width, blocks, layers, modelHint = "", exported }: Directions, host: HostModel) {
  if (exported && exported.vector.fingerprint !== host.fingerprint) {
    return `was made for ${quoted(exported.vector.model)}, whose weights are not those of ${host.name}`;
  }
  if (width !== host.width) return `is ${width} wide, and ${host.name} is ${host.width}`;
  if (blocks && blocks !== host.layers)
    return `is for a model of ${blocks} blocks, and ${host.name} has ${host.layers}`;
  const deepest = Math.max(...layers.keys());
  if (deepest > host.layers) return `goes up to layer ${deepest}, and ${host.name} has ${host.layers} blocks`;
  const families = modelHint.toLowerCase().match(FAMILIES);
  if (families && !families.some((family) => host.family.startsWith(family))) {
    return `was made for ${quoted(modelHint)}, and ${host.name} is a ${host.family} model`;
  }
  return undefined;
}

function chooseLayer(file: Directions, path: string, host: HostModel, asked?: number): [number, Float32Array] {
  // Layer 0 is the embeddings, and the last is read after the final norm.
  const layers = [...file.layers.keys()].filter((layer) => layer >= 1 && layer < host.layers).sort((a, b) => a - b);
  if (layers.length === 0) {
    throw new Refusal(`${path} has only the last layer. Give a file with one from 1 to ${host.layers - 1}.`);
  }
  const layer = layers.find((candidate) => (asked === undefined ? layers.length === 1 : candidate === asked));
  const read = file.layers.get(layer ?? Number.NaN);
  if (layer && read) return [layer, read()];
  const cause = asked === undefined ? "holds several layers" : `has no layer ${asked} to steer`;
  throw new Refusal(`${path} ${cause}. Choose with --layer from: ${layers.join(", ")}.`);
}
