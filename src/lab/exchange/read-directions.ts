import { readFileSync, statSync } from "node:fs";
import { Refusal } from "../../refusal.ts";
import type { Directions } from "./directions.ts";
import { decodeGguf } from "./gguf.ts";
import { decodeTorch } from "./torch.ts";

/** Every layer of a 405B model comes to 8 MB. */
const LARGEST_MB = 32;

/** Reads a GGUF control vector or a Persona Vectors file, told apart by their first bytes. */
export async function readDirections(path: string): Promise<Directions> {
  const file = statSync(path, { throwIfNoEntry: false });
  if (!file?.isFile()) throw new Refusal(`${path} is not a file. Give the path of a .gguf or .pt vector.`);
  if (file.size > LARGEST_MB * 1e6) {
    throw new Refusal(`${path} is over ${LARGEST_MB} MB, too large for a vector. Give the vector, not the model.`);
  }
  const bytes = readFileSync(path);
  const magic = bytes.toString("latin1", 0, 4);
  if (magic === "GGUF") return decodeGguf(bytes, path);
  if (magic === "PK\x03\x04") return decodeTorch(bytes, path);
  throw new Refusal(`${path} is not a vector file. Give a GGUF control vector, or a .pt from PyTorch 1.6 or later.`);
}
