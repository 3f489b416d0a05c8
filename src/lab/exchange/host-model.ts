import { z } from "zod";
import type { ModelInfo } from "../../engine/protocol.ts";
import { readJson } from "../../files.ts";
import { type Checkpoint, required } from "../../model/checkpoint.ts";

/** The model that vectors are imported for, or exported from. */
export interface HostModel extends Pick<ModelInfo, "model" | "name" | "fingerprint" | "layers" | "width"> {
  /** The config's `model_type`, which other tools use as their hint. */
  family: string;
}

export function hostModel(model: string, { name, fingerprint, folder, architecture }: Checkpoint): HostModel {
  const config = z.object({ model_type: z.string() }).parse(readJson(required(folder, "config.json")));
  return {
    model,
    name,
    fingerprint,
    layers: architecture.layers,
    width: architecture.width,
    family: config.model_type,
  };
}
