import { adopt, type ImportOptions } from "../../lab/exchange/adopt.ts";
import { hostModel } from "../../lab/exchange/host-model.ts";
import { readDirections } from "../../lab/exchange/read-directions.ts";
import { findCheckpoint } from "../../model/checkpoint.ts";
import { norm } from "../../model/vector-maths.ts";
import { DEFAULT_COEFFICIENT } from "../../steering/request.ts";
import { findTarget, loadTargets } from "../../steering/target.ts";
import { VectorShelf } from "../../steering/vector-shelf.ts";
import { showProgress } from "../progress-bar.ts";
import type { Settings } from "../settings.ts";

export async function importVector({ home, engine }: Settings, file: string, options: ImportOptions): Promise<void> {
  // A wrong target or file is refused before a model is downloaded.
  const { id } = findTarget(loadTargets(home), options.target);
  const directions = await readDirections(file);
  const host = hostModel(engine.model, await findCheckpoint(engine.model, engine.hub, showProgress));
  const vector = adopt(directions, file, host, options);

  const { path, replaced } = new VectorShelf(home, host).write(id, vector);
  const length = Number((DEFAULT_COEFFICIENT * norm(vector.values)).toPrecision(3));
  console.log(`Imported ${id} at layer ${vector.layer}: ${path}`);
  if (replaced) console.log(`The vector that it replaces is kept as ${replaced}`);
  console.log(`The default coefficient adds a vector of length ${length}. To change that, import again with --scale.`);
  console.log(`Try it: slant ask "your question" --target ${id} --model ${host.model}`);
}
