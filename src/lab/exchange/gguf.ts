// llama.cpp adds `direction.N` to the output of block N, which is `hidden_states[N + 1]`.
import { buildGgufHeader, GGMLQuantizationType, type GGUFTypedMetadata, GGUFValueType, gguf } from "@huggingface/gguf";
import { z } from "zod";
import { bytesOf } from "../../model/safetensors.ts";
import { scaled } from "../../model/vector-maths.ts";
import { parseOrRefuse, Refusal } from "../../refusal.ts";
import { DEFAULT_COEFFICIENT } from "../../steering/request.ts";
import { detailsSchema, type Vector } from "../../steering/vector-file.ts";
import { type Directions, quoted } from "./directions.ts";

const ARCHITECTURE = "controlvector";
const MODEL_HINT = "controlvector.model_hint";
const DETAILS = "slant.details";
// Multiplying by the coefficient rounds, so the values also travel as they are, and come back with the same hash.
const VALUES = "slant.values";
const ALIGNMENT = 32;

const exportSchema = detailsSchema.extend({ target: z.string() });

export const tensorNameOf = (layer: number) => `direction.${layer - 1}`;

/** A control vector whose scale 1 is the default coefficient. `family` is the model's `model_type`. */
export async function encodeGguf(target: string, { values, ...details }: Vector, family: string): Promise<Uint8Array> {
  if (details.layer < 2) {
    throw new Refusal(`The vector for ${target} is at layer 1, which llama.cpp cannot steer. Build it at a later one.`);
  }
  const name = Buffer.from(tensorNameOf(details.layer));
  const u32 = (value: number) => bytesOf(Uint32Array.of(value));
  const u64 = (value: number) => bytesOf(BigUint64Array.of(BigInt(value)));
  const [dimensions, offset] = [1, 0];
  const tensorInfo = new Blob([
    Buffer.concat([u64(name.length), name, u32(dimensions), u64(values.length), u32(GGMLQuantizationType.F32)]),
    u64(offset),
  ]);

  const text = (value: string) => ({ type: GGUFValueType.STRING, value });
  const metadata = {
    version: { type: GGUFValueType.UINT32, value: 3 },
    tensor_count: { type: GGUFValueType.UINT64, value: 1n },
    "general.architecture": text(ARCHITECTURE),
    [MODEL_HINT]: text(family),
    "controlvector.layer_count": { type: GGUFValueType.UINT32, value: 1 },
    [DETAILS]: text(JSON.stringify({ target, ...details })),
    [VALUES]: { type: GGUFValueType.ARRAY, subType: GGUFValueType.FLOAT32, value: [...values] },
  };
  const header = await buildGgufHeader(tensorInfo, metadata as unknown as GGUFTypedMetadata, {
    littleEndian: true,
    tensorInfoByteRange: [0, tensorInfo.size],
  });
  const data = Buffer.alloc(Math.ceil(values.byteLength / ALIGNMENT) * ALIGNMENT);
  data.set(bytesOf(scaled(values, DEFAULT_COEFFICIENT)));
  return Buffer.concat([new Uint8Array(await header.arrayBuffer()), data]);
}

/** Reads a control vector as llama.cpp, repeng, EasySteer or Slant writes it. */
export async function decodeGguf(bytes: Uint8Array, path: string): Promise<Directions> {
  const damaged = () => new Refusal(`${path} is cut short or damaged. Fetch or export it again.`);
  const header = await readHeader(bytes).catch(() => undefined);
  if (!header) throw damaged();
  const metadata: Record<string, unknown> = { ...header.metadata };
  const [first] = header.tensorInfos;
  if (metadata["general.architecture"] !== ARCHITECTURE || !first) {
    throw new Refusal(`${path} holds no control vector. Give a GGUF from llama.cpp, repeng, EasySteer or Slant.`);
  }
  if (!header.littleEndian) throw new Refusal(`${path} is big-endian. Convert it with gguf-convert-endian.`);

  const width = Number(first.shape[0]);
  const layers: Directions["layers"] = new Map();
  for (const { name, dtype, shape, offset } of header.tensorInfos) {
    const layer = Number(/^direction\.(\d{1,4})$/.exec(name)?.[1]) + 1;
    if (!layer || dtype !== GGMLQuantizationType.F32 || shape.join() !== String(width)) {
      throw new Refusal(`${path} holds ${quoted(name)}. Give a file of float32 direction.N tensors, all of one width.`);
    }
    const start = Number(header.tensorDataOffset + offset);
    if (start + 4 * width > bytes.length || layers.has(layer)) throw damaged();
    layers.set(layer, () => new Float32Array(Uint8Array.from(bytes.subarray(start, start + 4 * width)).buffer));
  }

  const directions = { width, layers, modelHint: z.string().safeParse(metadata[MODEL_HINT]).data };
  if (!(DETAILS in metadata)) return directions;
  let json: unknown;
  try {
    json = JSON.parse(String(metadata[DETAILS]));
  } catch {
    throw damaged();
  }
  const { target, ...details } = parseOrRefuse(exportSchema, json, `${path}: ${DETAILS}`);
  const values = z.array(z.number()).length(width).safeParse(metadata[VALUES]).data;
  if (!values) throw damaged();
  return { ...directions, exported: { target, vector: { ...details, values: Float32Array.from(values) } } };
}

/**
 * The library reads in ranges, and takes what lies past the end for zeros. It gets the first range only, from memory:
 * that holds any real control vector's header, and a false count cannot keep it reading.
 */
const readHeader = (bytes: Uint8Array) =>
  gguf("https://memory.invalid", {
    fetch: async (_, request) => {
      const last = /^bytes=0-(\d+)$/.exec(new Headers(request?.headers).get("range") ?? "")?.[1];
      if (!last) throw new RangeError("The header is too long.");
      return new Response(Uint8Array.from(bytes.subarray(0, Number(last) + 1)));
    },
  });
