import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { writeWhole } from "../files.ts";

/** Does `work` once for each `key`, which must hold all that the result depends on. */
export type Notebook = <T>(key: unknown, work: () => Promise<T>) => Promise<T>;

/** Results are kept on disk as they come, so a job that was killed picks up where it stopped. */
export function openNotebook(folder: string): Notebook {
  const underway = new Map<string, Promise<unknown>>();
  return async <T>(key: unknown, work: () => Promise<T>) => {
    const path = join(folder, createHash("sha256").update(JSON.stringify(key)).digest("hex").slice(0, 32));
    try {
      return deserialize(readFileSync(path)) as T;
    } catch {
      // Not done yet, or damaged: either way it has to be done.
    }
    const keep = (result: T) => {
      writeWhole(path, serialize(result));
      return result;
    };
    if (!underway.has(path))
      underway.set(
        path,
        work()
          .then(keep)
          .finally(() => underway.delete(path)),
      );
    return underway.get(path) as Promise<T>;
  };
}
