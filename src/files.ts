import { randomUUID } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "yaml";
import type { z } from "zod";
import { parseOrRefuse, Refusal } from "./refusal.ts";

/** A path inside the package: `prompts`, `vectors`, `classifiers`, or compiled code under `dist`. */
export const shipped = (...parts: string[]) => join(fileURLToPath(new URL("..", import.meta.url)), ...parts);

/** `path` may be a file descriptor. */
export function readText(path: string | number): string {
  try {
    return new TextDecoder().decode(readFileSync(path));
  } catch (error) {
    throw new Refusal(`Could not read ${path} (${(error as Error).message.split(",")[0]}). Check the path.`);
  }
}

export function readJson(path: string): unknown {
  const text = readText(path);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal(`${path} is not valid JSON: ${(error as Error).message}`);
  }
}

/** Reads a file that people edit by hand. A mistake is refused with its file, and its line or field. */
export function readYaml<T extends z.ZodType>(path: string, schema: T): z.output<T> {
  const text = readText(path);
  let data: unknown;
  try {
    data = parse(text, { logLevel: "error" });
  } catch (error) {
    throw new Refusal(`${path}: ${(error as Error).message.split(":\n")[0]}`);
  }
  return parseOrRefuse(schema, data, path);
}

/** Writes all of a file or none of it. */
export function writeWhole(path: string, data: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${randomUUID()}.part`;
  try {
    writeFileSync(draft, data, { flush: true });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
