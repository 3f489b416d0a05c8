// Each fixture is the 5 x 8 matrix whose row L is `row(L)`: saved by PyTorch, or by Python's gguf as direction.(L-1).
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { adopt } from "../../../src/lab/exchange/adopt.ts";
import { decodeGguf, encodeGguf } from "../../../src/lab/exchange/gguf.ts";
import { decodeTorch } from "../../../src/lab/exchange/torch.ts";
import { Refusal } from "../../../src/refusal.ts";

const host = { model: "owner/tiny", name: "tiny", fingerprint: "abc", family: "llama", layers: 4, width: 8 };
const row = (layer) => Float32Array.from({ length: 8 }, (_, column) => (8 * layer + column - 4) / 4);
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const details = { model: host.model, fingerprint: "abc", method: "fit", layer: 2, scale: 1.5, taper: 0.25 };
const ours = { ...details, rate: 0.9, plainRate: 0.1, values: row(2) };
const exported = (changes = {}) => encodeGguf("dunkin", { ...ours, ...changes }, "llama");

async function take(bytes, options = {}, model = {}) {
  const file = await (bytes[0] === "G".charCodeAt(0) ? decodeGguf : decodeTorch)(bytes, "file");
  return adopt(file, "file", { ...host, ...model }, { target: "dunkin", ...options });
}

function edited(name, edit, level = 0) {
  const entries = unzipSync(fixture(`${name}.pt`));
  return zipSync({ ...entries, ...edit(entries) }, { level });
}

const swapped = (bytes, from, to) => Buffer.from(Buffer.from(bytes).toString("latin1").replace(from, to), "latin1");
const withPickle = (from, to) =>
  edited("float32", (entries) => ({ "float32/data.pkl": swapped(entries["float32/data.pkl"], from, to) }));

describe("files from other tools", () => {
  test.each(["float32.pt", "bfloat16.pt", "float16.pt", "view.pt", "protocol-4.pt", "from-1.gguf"])(
    "%s gives the row of the layer asked for",
    async (name) => {
      for (const layer of [2, 3]) {
        const vector = await take(fixture(name), { layer, scale: 6 });
        expect(vector).toMatchObject({ layer, scale: 6, method: "imported", fingerprint: "abc" });
        expect(vector.values).toEqual(row(layer).map((value) => 2 * value));
      }
    },
  );

  test("EasySteer's direction.0 is layer 1, and its hint qwen2.5 fits qwen2", async () => {
    expect((await take(fixture("from-0.gguf"), { layer: 1, scale: 3 }, { family: "qwen2" })).values).toEqual(row(1));
  });

  test.each([
    ["float32.pt", {}, {}, /several layers.*: 1, 2, 3\.$/],
    ["from-1.gguf", {}, {}, /several layers.*: 2, 3\.$/],
    ["float32.pt", { layer: 0 }, {}, /no layer 0/],
    ["float32.pt", { layer: 4 }, {}, /no layer 4/],
    ["float32.pt", { layer: 2 }, { width: 16 }, /8 wide/],
    ["float32.pt", { layer: 2 }, { layers: 6 }, /4 blocks/],
    ["from-1.gguf", { layer: 2 }, { layers: 3 }, /up to layer 4/],
    ["from-0.gguf", { layer: 2 }, { family: "qwen3" }, /made for "qwen2.5"/],
    ["float32.pt", { layer: 2, scale: 0 }, {}, /--scale/],
    ["float32.pt", { layer: 2, scale: Number.NaN }, {}, /--scale/],
    ["float32.pt", { layer: 2, scale: 1e30 }, {}, /--scale/],
    ["dictionary.pt", { layer: 2 }, {}, /not one .* tensor/],
  ])("%s with %o for %o is refused", async (name, options, model, message) => {
    await expect(take(fixture(name), options, model)).rejects.toThrow(message);
  });

  test.each([0, Number.NaN, Number.POSITIVE_INFINITY, 1e30])("a vector of %d is refused", async (value) => {
    const numbers = new Uint8Array(new Float32Array(40).fill(value).buffer);
    const file = edited("float32", () => ({ "float32/data/0": numbers }));
    await expect(take(file, { layer: 2 })).rejects.toThrow(/all zeros, or holds NaN/);
  });
});

describe("exports", () => {
  test("come back bit for bit", () =>
    fc.assert(
      fc.asyncProperty(
        fc.float32Array({ minLength: 8, maxLength: 8, min: 1, max: 100, noNaN: true }),
        async (values) => {
          expect(await take(await exported({ values }))).toEqual({ ...ours, values });
        },
      ),
      { seed: 1, numRuns: 30 },
    ));

  test("end with the default coefficient's vector, one direction below the layer", async () => {
    const bytes = Buffer.from(await exported());
    expect(bytes.includes("direction.1")).toBe(true);
    expect(new Float32Array(Uint8Array.from(bytes.subarray(-32)).buffer)).toEqual(row(2).map((value) => 3 * value));
  });

  test("lose their rates at another scale or for another target", async () => {
    const doubled = row(2).map((value) => 2 * value);
    expect(await take(await exported(), { scale: 2 })).toEqual({ ...details, scale: 3, values: doubled });
    expect(await take(await exported(), { target: "delta" })).toEqual({ ...details, values: row(2) });
  });

  test("yield to their tensor when another tool has edited it", async () => {
    const bytes = Buffer.from(await exported());
    bytes.writeFloatLE(30, bytes.length - 4);
    const { method, rate, values } = await take(bytes);
    expect([method, rate, values[7]]).toEqual(["imported", undefined, 10]);
  });

  test("are refused at layer 1, and by other weights of the same shape", async () => {
    await expect(exported({ layer: 1 })).rejects.toThrow(/layer 1/);
    await expect(take(await exported(), {}, { fingerprint: "other" })).rejects.toThrow(/made for "owner\/tiny"/);
  });
});

describe("damaged and hostile files", () => {
  test.each([
    [
      "a pickle that calls something else",
      withPickle("torch._utils\n_rebuild_tensor_v2", "builtins\nprint"),
      /not one/,
    ],
    ["a pickle with a call after the tensor", withPickle(/\.$/, "cbuiltins\nprint\n)R."), /not one/],
    ["a shape larger than the numbers", withPickle("K\x05K\x08", "K\x05J\xff\xff\xff\x7f"), /damaged/],
    [
      "an entry that unpacks to far more",
      edited("float32", () => ({ "float32/data/0": new Uint8Array(4e6) }), 1),
      /compressed/,
    ],
    ["a big-endian file", edited("float32", () => ({ "float32/byteorder": Buffer.from("big") })), /big-endian/],
    [
      "a GGUF of something else",
      swapped(fixture("from-1.gguf"), "controlvector", "somethingelse"),
      /no control vector/,
    ],
    ["a GGUF with a weight in it", swapped(fixture("from-1.gguf"), "direction.2", "norm.weight"), /"norm.weight"/],
    [
      "a GGUF that claims millions of tensors",
      Buffer.from(fixture("from-1.gguf")).fill(0x7f, 8, 11).subarray(0, 120),
      /damaged/,
    ],
  ])("%s is refused", async (_, bytes, message) => {
    await expect(take(bytes, { layer: 2 })).rejects.toThrow(message);
  });

  const samples = async () => [fixture("float32.pt"), fixture("from-1.gguf"), await exported()];

  test("a file cut anywhere is refused", async () =>
    fc.assert(
      fc.asyncProperty(fc.constantFrom(...(await samples())), fc.noBias(fc.nat()), async (bytes, at) => {
        await expect(take(bytes.subarray(0, at % bytes.length), { layer: 2 })).rejects.toThrow(Refusal);
      }),
      { seed: 2, numRuns: 100 },
    ));

  test("changed bytes give a usable vector or a refusal of one line", async () => {
    const changes = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(255)), { minLength: 1, maxLength: 4 });
    const property = fc.asyncProperty(fc.constantFrom(...(await samples())), changes, async (sample, changed) => {
      const bytes = Uint8Array.from(sample);
      for (const [at, value] of changed) bytes[at % bytes.length] = value;
      const result = await take(bytes, { layer: 2 }).catch((error) => error);
      if (result instanceof Refusal) expect(result.message).not.toContain("\n");
      else expect(result.values.filter(Number.isFinite)).toHaveLength(8);
    });
    await fc.assert(property, { seed: 3, numRuns: 200 });
  });
});
