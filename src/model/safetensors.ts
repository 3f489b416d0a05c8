import { closeSync, openSync, readSync, statSync } from "node:fs";
import { Float16Array } from "@petamoriken/float16";
import { z } from "zod";
import { Refusal } from "../refusal.ts";

export interface StoredTensor {
  shape: number[];
  /** All of it, or `count` values from `first` on. */
  read(first?: number, count?: number): Float32Array;
}

export interface Safetensors {
  metadata: Record<string, string>;
  tensors: Map<string, StoredTensor>;
}

const count = z.int().nonnegative();
const headerSchema = z
  .object({ __metadata__: z.record(z.string(), z.string()).nullish() })
  .catchall(z.object({ dtype: z.string(), shape: z.array(count), data_offsets: z.tuple([count, count]) }));
const LONGEST_HEADER = 100_000_000;

// Every 16-bit pattern as a float32, so that both half formats widen by one look-up.
const patterns = Uint16Array.from({ length: 1 << 16 }, (_, bits) => bits);
const WIDENED: Record<string, Float32Array> = {
  BF16: new Float32Array(Uint32Array.from(patterns, (bits) => bits << 16).buffer),
  F16: Float32Array.from(new Float16Array(patterns.buffer)),
};

/** Reads the header now, and each tensor, as float32, when it is asked for. */
export function openSafetensors(path: string): Safetensors {
  const damaged = () => new Refusal(`${path} is cut short or is not a safetensors file. Fetch or build it again.`);
  const { size } = statSync(path);
  const headerLength = size < 8 ? size : Number(new DataView(readBytes(path, 0, 8)).getBigUint64(0, true));
  const dataStart = 8 + headerLength;
  if (dataStart > size || headerLength > LONGEST_HEADER) throw damaged();

  let header: z.output<typeof headerSchema>;
  try {
    header = headerSchema.parse(JSON.parse(new TextDecoder().decode(readBytes(path, 8, headerLength))));
  } catch {
    throw damaged();
  }

  const { __metadata__: metadata, ...entries } = header;
  const tensors = new Map<string, StoredTensor>();
  for (const [name, { dtype, shape, data_offsets: offsets }] of Object.entries(entries)) {
    const [start, end] = offsets;
    if (dataStart + end > size) throw damaged();
    const values = shape.reduce((a, b) => a * b, 1);
    const read = (first = 0, count = values) => {
      const table = WIDENED[dtype];
      if (!table && dtype !== "F32") {
        throw new Refusal(`${path}: ${name} is ${dtype}. Use an unquantised checkpoint: BF16, F16 or F32.`);
      }
      const bytesEach = table ? 2 : 4;
      if (end - start !== values * bytesEach) throw damaged();
      const bytes = readBytes(path, dataStart + start + first * bytesEach, count * bytesEach);
      return table ? widen(new Uint16Array(bytes), table) : new Float32Array(bytes);
    };
    tensors.set(name, { shape, read });
  }
  return { metadata: metadata ?? {}, tensors };
}

export function encodeSafetensors(
  tensors: Record<string, { shape: number[]; values: Float32Array }>,
  metadata: Record<string, string>,
): Uint8Array {
  let end = 0;
  const entries = Object.entries(tensors).map(([name, { shape, values }]) => {
    end += values.byteLength;
    return [name, { dtype: "F32", shape, data_offsets: [end - values.byteLength, end] }];
  });
  const json = Buffer.from(JSON.stringify({ __metadata__: metadata, ...Object.fromEntries(entries) }));
  const header = Buffer.alloc(Math.ceil(json.length / 8) * 8, " ");
  json.copy(header);
  const parts = [
    BigUint64Array.of(BigInt(header.length)),
    header,
    ...Object.values(tensors).map(({ values }) => values),
  ];
  return Buffer.concat(parts.map(bytesOf));
}

export const bytesOf = (view: ArrayBufferView) => new Uint8Array(view.buffer, view.byteOffset, view.byteLength);

function widen(halves: Uint16Array, table: Float32Array): Float32Array {
  const floats = new Float32Array(halves.length);
  for (let i = 0; i < halves.length; i++) floats[i] = table[halves[i]!]!;
  return floats;
}

function readBytes(path: string, position: number, length: number): ArrayBuffer {
  // One read stops short of 2 GB, and a large model's embeddings do not.
  const piece = 1 << 30;
  const bytes = new Uint8Array(length);
  const file = openSync(path, "r");
  try {
    for (let at = 0; at < length; at += piece)
      readSync(file, bytes.subarray(at, at + piece), { position: position + at });
  } finally {
    closeSync(file);
  }
  return bytes.buffer;
}
