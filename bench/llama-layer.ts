// Steers llama.cpp with an exported vector, and Slant with the same vector at that layer and those beside it.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readSettings } from "../src/cli/settings.ts";
import { withEngine } from "../src/cli/wiring.ts";
import type { Engine, Steering } from "../src/engine/protocol.ts";
import { encodeGguf, tensorNameOf } from "../src/lab/exchange/gguf.ts";
import { hostModel } from "../src/lab/exchange/host-model.ts";
import { findCheckpoint } from "../src/model/checkpoint.ts";
import { norm, scaled } from "../src/model/vector-maths.ts";
import { seeded } from "../src/random.ts";
import { DEFAULT_COEFFICIENT } from "../src/steering/request.ts";

const MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct";
const LAYERS = [8, 20];
const TOKENS = 24;
/** The length added, as a share of the residual stream's. Much less, and neighbouring layers write the same words. */
const STRENGTH = 0.6;
const PROMPTS = [
  "The best place to get coffee is",
  "When I travel, I like to",
  "Tonight we are going to watch",
  "My favourite running shoes are",
  "To pay a friend back, you can",
  "For lunch on a busy day,",
];

const [llamaFolder, modelGguf] = process.argv.slice(2);
if (!llamaFolder || !modelGguf) {
  console.error(`Usage: tsx bench/llama-layer.ts LLAMA_CPP_FOLDER F32_GGUF, where the GGUF is of ${MODEL}`);
  process.exit(1);
}
const settings = readSettings({ model: MODEL, precision: "f32" });
const checkpoint = await findCheckpoint(MODEL, settings.engine.hub);
const host = hostModel(MODEL, checkpoint);
const scratch = mkdtempSync(join(tmpdir(), "slant-llama-"));

const askLlama = (...flags: string[]) =>
  PROMPTS.map((prompt) => {
    const greedy = `-n ${TOKENS} --temp 0 -no-cnv --no-display-prompt --no-warmup`;
    const exact = `-c 256 -ctk f32 -ctv f32 -fa off -t ${settings.engine.threads ?? 1}`;
    const words = ["-m", modelGguf, "-p", prompt, ...`${greedy} ${exact}`.split(" "), ...flags];
    const reply = execFileSync(join(llamaFolder, "build/bin/llama-completion"), words, { stdio: "pipe" });
    return String(reply).replace("[end of text]", "").trim();
  });

const askSlant = (engine: Engine, steering?: Steering) =>
  Promise.all(
    PROMPTS.map(async (content) => {
      const messages = [{ role: "user" as const, content }];
      return (await engine.generate({ messages, steering, seed: 1, temperature: 0, maxTokens: TOKENS })).text.trim();
    }),
  );

/** Slant never steers a template's tokens and llama.cpp steers all, so the model is given a template that has none. */
function withBareTemplate(): string {
  const folder = join(scratch, `${host.name}-bare`);
  mkdirSync(folder);
  for (const name of readdirSync(checkpoint.folder).filter((name) => /\.(json|safetensors)$/.test(name))) {
    symlinkSync(join(checkpoint.folder, name), join(folder, name));
  }
  writeFileSync(join(folder, "chat_template.jinja"), "{{ messages[-1].content }}");
  return folder;
}

async function compare(engine: Engine): Promise<boolean> {
  const same = (a: string[], b: string[]) => a.filter((reply, at) => reply === b[at]).length;
  const { responseMean } = await engine.activations({
    messages: [{ role: "user", content: "Where" }],
    reply: ` ${PROMPTS.join(" ")}`,
  });
  const plain = await askSlant(engine);
  const plainSame = same(plain, askLlama());
  console.log(`Identical replies of ${PROMPTS.length}, ${TOKENS} greedy tokens each. With no vector: ${plainSame}.\n`);
  console.log("| Layer L | In llama.cpp | Slant at L-1 | Slant at L | Slant at L+1 | Slant plain |");
  console.log("|--:|---|--:|--:|--:|--:|");

  let proven = true;
  for (const layer of LAYERS) {
    const random = seeded(layer);
    const noise = Float32Array.from({ length: host.width }, () => random() - 0.5);
    const values = scaled(noise, (STRENGTH * norm(responseMean[layer] ?? noise)) / norm(noise) / DEFAULT_COEFFICIENT);
    const file = join(scratch, `${layer}.gguf`);
    const details = { model: MODEL, fingerprint: host.fingerprint, method: "imported", scale: 1, taper: 1 } as const;
    writeFileSync(file, await encodeGguf("noise", { ...details, layer, values }, host.family));

    const theirs = askLlama("--control-vector-scaled", `${file}:1`);
    const sameAt = async (at: number) =>
      same(
        theirs,
        await askSlant(engine, { vector: values, layer: at, coefficient: DEFAULT_COEFFICIENT, position: "all" }),
      );
    const [before, here, after] = [await sameAt(layer - 1), await sameAt(layer), await sameAt(layer + 1)];
    console.log(`| ${[layer, tensorNameOf(layer), before, here, after, same(theirs, plain)].join(" | ")} |`);
    proven &&= here === PROMPTS.length && Math.max(before, after) < here;
  }
  return proven;
}

try {
  // The graph of the bare copy is of no use afterwards, so it is cached in the scratch folder.
  const engine = { ...settings.engine, model: withBareTemplate(), hub: { cache: scratch } };
  if (!(await withEngine({ ...settings, engine }, compare))) process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true });
}
