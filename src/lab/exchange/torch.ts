// `torch.save` writes a zip that holds a pickle, which describes the tensor, and beside it the raw numbers.
import { getFloat16 } from "@petamoriken/float16";
import { unzipSync } from "fflate";
import { z } from "zod";
import { Refusal } from "../../refusal.ts";
import type { Directions } from "./directions.ts";
import { literalsOf } from "./pickle.ts";

// One tensor takes about 7 entries and 160 bytes of pickle.
const MOST_ENTRIES = 16;
const LONGEST_PICKLE = 4096;

const widenBfloat = (bits: number) => new Float32Array(Uint32Array.of(bits << 16).buffer)[0] as number;
const STORAGES = {
  FloatStorage: { size: 4, read: (view: DataView, at: number) => view.getFloat32(at, true) },
  HalfStorage: { size: 2, read: (view: DataView, at: number) => getFloat16(view, at, true) },
  BFloat16Storage: { size: 2, read: (view: DataView, at: number) => widenBfloat(view.getUint16(at, true)) },
};

const matrixSchema = z
  .tuple([
    z.literal("torch._utils"),
    z.literal("_rebuild_tensor_v2"),
    z.literal("storage"),
    z.literal("torch"),
    z.enum(Object.keys(STORAGES) as (keyof typeof STORAGES)[]),
    z.string(),
    z.string(),
    z.int(),
    z.int(),
    z.int().min(3).max(1000),
    z.int().positive(),
    z.int(),
    z.int(),
    z.literal("collections"),
    z.literal("OrderedDict"),
  ])
  .transform(([, , , , storage, key, _device, count, offset, rows, width, rowStride, columnStride]) => ({
    storage: STORAGES[storage],
    key,
    count,
    rows,
    width,
    indexOf: (row: number, column: number) => offset + row * rowStride + column * columnStride,
  }));

/** Reads a Persona Vectors file: one tensor of `[blocks + 1, hidden]`, whose row L is for `hidden_states[L]`. */
export function decodeTorch(bytes: Uint8Array, path: string): Directions {
  const damaged = () => new Refusal(`${path} is cut short or damaged. Fetch or save it again.`);
  const notOneTensor = () =>
    new Refusal(`${path} is not one [blocks + 1, hidden] tensor of float32, bf16 or f16. Save one with torch.save.`);

  const entry = (wanted: string) => {
    let found = false;
    let listed = 0;
    try {
      const entries = unzipSync(bytes, {
        filter: ({ name, compression }) => {
          // PyTorch never compresses, and so no entry can unpack to more than the file's own size.
          if (compression) throw new Refusal(`${path} is a compressed zip. Give the file as torch.save wrote it.`);
          if (++listed > MOST_ENTRIES) throw notOneTensor();
          if (found || name.slice(name.indexOf("/") + 1) !== wanted) return false;
          found = true;
          return true;
        },
      });
      return Object.values(entries)[0];
    } catch (error) {
      throw error instanceof Refusal ? error : damaged();
    }
  };

  const pickle = entry("data.pkl");
  const matrix = pickle && matrixSchema.safeParse(literalsOf(pickle.subarray(0, LONGEST_PICKLE))).data;
  if (!matrix) throw notOneTensor();
  if (Buffer.from("big").equals(entry("byteorder") ?? Buffer.of())) {
    throw new Refusal(`${path} is big-endian. Load and save it on a little-endian machine.`);
  }

  const { storage, key, count, rows, width, indexOf } = matrix;
  const data = entry(`data/${key}`);
  if (data?.length !== count * storage.size || indexOf(rows - 1, width - 1) >= count) throw damaged();
  const view = new DataView(data.buffer, data.byteOffset, data.byteLength);
  const readRow = (row: number) => () =>
    Float32Array.from({ length: width }, (_, column) => storage.read(view, indexOf(row, column) * storage.size));
  return { width, blocks: rows - 1, layers: new Map(Array.from({ length: rows }, (_, row) => [row, readRow(row)])) };
}
