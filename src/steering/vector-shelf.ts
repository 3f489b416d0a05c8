import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { ModelInfo } from "../engine/protocol.ts";
import { shipped } from "../files.ts";
import { Refusal } from "../refusal.ts";
import { readVector, type Vector, writeVector } from "./vector-file.ts";

const EXTENSION = ".safetensors";

/** One model's vectors: the user's own, and behind them the shipped ones. Files are read as they are needed. */
export class VectorShelf {
  readonly #folders: [string, ...string[]];

  constructor(
    home: string,
    readonly model: Pick<ModelInfo, "model" | "name" | "fingerprint">,
  ) {
    // A copy of a model has the same weights under another name, so shipped vectors are matched by fingerprint.
    const fits = (folder: string) =>
      namesIn(folder)
        .slice(0, 1)
        .some((file) => readVector(join(folder, file)).fingerprint === model.fingerprint);
    const shippedFolders = namesIn(shipped("vectors")).map((name) => shipped("vectors", name));
    this.#folders = [join(home, "vectors", model.name), ...shippedFolders.filter(fits)];
  }

  pathOf(id: string): string | undefined {
    return this.#folders.map((folder) => join(folder, id + EXTENSION)).find((path) => existsSync(path));
  }

  has(id: string): boolean {
    return this.pathOf(id) !== undefined;
  }

  read(id: string): Vector {
    const path = this.pathOf(id);
    if (!path) throw new Refusal(`${this.model.name} has no vector for ${id}. ${this.howToBuild(id)}`);
    const vector = readVector(path);
    if (vector.fingerprint === this.model.fingerprint) return vector;
    throw new Refusal(`${path} was made for another model (${vector.model}). ${this.howToBuild(id)}`);
  }

  /** Saves among the user's own vectors, and returns the path. */
  write(id: string, vector: Vector): string {
    const path = join(this.#folders[0], id + EXTENSION);
    writeVector(path, vector);
    return path;
  }

  howToBuild(id: string): string {
    return `Build one with: slant vectors build ${id} --model ${this.model.model}`;
  }
}

const namesIn = (folder: string) =>
  existsSync(folder) ? readdirSync(folder).filter((name) => !name.startsWith(".") && !name.endsWith(".part")) : [];
