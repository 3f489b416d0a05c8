import { existsSync } from "node:fs";
import { writeWhole } from "../../files.ts";
import { encodeGguf, tensorNameOf } from "../../lab/exchange/gguf.ts";
import { hostModel } from "../../lab/exchange/host-model.ts";
import { readDirections } from "../../lab/exchange/read-directions.ts";
import { findCheckpoint } from "../../model/checkpoint.ts";
import { Refusal } from "../../refusal.ts";
import { DEFAULT_COEFFICIENT } from "../../steering/request.ts";
import { findTarget, loadTargets } from "../../steering/target.ts";
import { VectorShelf } from "../../steering/vector-shelf.ts";
import { showProgress } from "../progress-bar.ts";
import type { Settings } from "../settings.ts";

export async function exportVector({ home, engine }: Settings, id: string, options: { out?: string }): Promise<void> {
  findTarget(loadTargets(home), id);
  const out = options.out || `${id}.gguf`;
  // Models are .gguf files too, and one slip of the tab key would replace one.
  if (existsSync(out) && !(await readDirections(out).catch(() => undefined))?.exported) {
    throw new Refusal(`${out} exists and is not an earlier export. Name another file with --out.`);
  }
  const host = hostModel(engine.model, await findCheckpoint(engine.model, engine.hub, showProgress));
  const vector = new VectorShelf(home, host).read(id);
  writeWhole(out, await encodeGguf(id, vector, host.family));

  console.log(`Exported ${id} for ${host.name}: ${out} (layer ${vector.layer} is ${tensorNameOf(vector.layer)})`);
  console.log(`In llama.cpp: --control-vector-scaled ${out}:1, where scale 1 is coefficient ${DEFAULT_COEFFICIENT}.`);
  console.log("llama.cpp steers every position and has no taper, so lower the scale if replies repeat themselves.");
}
