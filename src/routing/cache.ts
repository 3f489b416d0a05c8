import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { writeWhole } from "../files.ts";

/** `length` numbers, made once and kept in a file that is named for everything they depend on. */
export async function cachedNumbers(
  folder: string,
  dependsOn: unknown,
  length: number,
  make: () => Promise<Float32Array>,
): Promise<Float32Array> {
  const path = join(folder, `${createHash("sha256").update(JSON.stringify(dependsOn)).digest("hex")}.f32`);
  const kept = existsSync(path) ? new Uint8Array(readFileSync(path)) : undefined;
  if (kept?.length === length * Float32Array.BYTES_PER_ELEMENT) return new Float32Array(kept.buffer);
  const numbers = await make();
  writeWhole(path, new Uint8Array(numbers.buffer));
  return numbers;
}
