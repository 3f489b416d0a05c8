import { cpSync, readdirSync, readFileSync, rmSync, truncateSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { findCheckpoint } from "../../src/model/checkpoint.ts";
import { openForward } from "../../src/model/forward.ts";
import { Tokenizer } from "../../src/model/tokenizer.ts";
import { scratch } from "../support.ts";
import { FIXTURES } from "./reference.ts";

function copyOf(name, config = {}) {
  const folder = join(scratch(), "copy");
  cpSync(join(FIXTURES, name), folder, { recursive: true });
  const path = join(folder, "config.json");
  writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, "utf8")), ...config }));
  return folder;
}

async function build(folder, cache = scratch(), onProgress = undefined) {
  return openForward({ checkpoint: await findCheckpoint(folder, { cache }), precision: "int8", cache, onProgress });
}

test.each([
  [{ model_type: "gpt2" }, /unknown architecture "gpt2". Choose a Llama, Qwen2 or Qwen3/],
  [{ rope_parameters: { rope_type: "longrope" } }, /unsupported rope scaling/],
  [{ quantization_config: { bits: 4 } }, /already quantised/],
  [{ intermediate_size: 128 }, /gate_proj.weight of shape \[128,48\]/],
])("a config with %j is refused", (config, message) => expect(build(copyOf("llama", config))).rejects.toThrow(message));

test("a missing or cut shard is named", async () => {
  const folder = copyOf("qwen2");
  const shard = join(folder, "model-00002-of-00004.safetensors");
  truncateSync(shard, 5000);
  await expect(build(folder)).rejects.toThrow(/00002-of-00004.safetensors is cut short/);
  rmSync(shard);
  await expect(build(folder)).rejects.toThrow(/has no model-00002-of-00004/);
});

test("older configs, with rope_theta and rope_scaling, mean the same as newer ones", async () => {
  const ropeOf = async (config) => (await findCheckpoint(copyOf("qwen2", config), {})).architecture.rope;
  const rope_scaling = { type: "yarn", factor: 4, original_max_position_embeddings: 64 };
  expect(await ropeOf({ rope_parameters: undefined, rope_theta: 1000, rope_scaling })).toEqual(await ropeOf({}));
});

test("a copy of a model has its fingerprint, and another model does not", async () => {
  const fingerprint = async (folder) => (await findCheckpoint(folder, {})).fingerprint;
  expect(await fingerprint(copyOf("llama"))).toBe(await fingerprint(join(FIXTURES, "llama")));
  expect(await fingerprint(copyOf("qwen3"))).not.toBe(await fingerprint(join(FIXTURES, "llama")));
});

test("an interrupted build leaves nothing behind, and two at once build it once", async () => {
  const [folder, cache] = [join(FIXTURES, "llama"), scratch()];
  const files = () => readdirSync(join(cache, "graphs"), { recursive: true }).filter((name) => /\.\w+$/.test(name));
  const interrupt = ({ done, total }) => {
    if (done > total / 2) throw new Error("interrupted");
  };
  await expect(build(folder, cache, interrupt)).rejects.toThrow("interrupted");
  expect(files()).toEqual([]);

  const builders = new Set();
  await Promise.all(
    [1, 2].map((builder) => build(folder, cache, ({ label }) => label.startsWith("Building") && builders.add(builder))),
  );
  expect(builders.size).toBe(1);
  expect(files()).toHaveLength(2);
});

test("a graph is rebuilt when its weights change, and the old one goes", async () => {
  const [folder, cache] = [copyOf("llama"), scratch()];
  await build(folder, cache);
  const before = readdirSync(join(cache, "graphs"));
  utimesSync(join(folder, "model.safetensors"), 1, 1);
  await build(folder, cache);
  expect(readdirSync(join(cache, "graphs"))).toEqual([expect.not.stringContaining(before[0])]);
});

test("a reply ends at the model's own end tokens, marked special or not", () => {
  const folder = copyOf("llama");
  const path = join(folder, "tokenizer.json");
  writeFileSync(path, readFileSync(path, "utf8").replaceAll('"special": true', '"special": false'));
  writeFileSync(join(folder, "generation_config.json"), '{"eos_token_id": [7, 9]}');
  const tokenizer = new Tokenizer(folder);
  expect(tokenizer.stops).toEqual(new Set([...tokenizer.encode("<|im_end|>"), 7, 9]));
});
