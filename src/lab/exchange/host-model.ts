import type { ModelInfo } from "../../engine/protocol.ts";
import type { Checkpoint } from "../../model/checkpoint.ts";

/** The model that vectors are imported for, or exported from. */
export interface HostModel extends Pick<ModelInfo, "model" | "name" | "fingerprint" | "layers" | "width"> {
  /** The config's `model_type`, which other tools use as their hint. */
  family: string;
}

export function hostModel(model: string, { name, fingerprint, architecture }: Checkpoint): HostModel {
  const { layers, width, family } = architecture;
  return { model, name, fingerprint, layers, width, family };
}
