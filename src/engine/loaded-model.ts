import { totalmem } from "node:os";
import { openChatTemplate } from "../model/chat-template.ts";
import { findCheckpoint } from "../model/checkpoint.ts";
import { openForward } from "../model/forward.ts";
import type { Build } from "../model/graph-cache.ts";
import { Tokenizer } from "../model/tokenizer.ts";
import type { OnProgress } from "../progress.ts";
import { Batch } from "./batch.ts";
import { type Prompt, writePrompt } from "./prompt.ts";
import type { EngineOptions, Message, ModelInfo } from "./protocol.ts";

export interface LoadedModel {
  info: ModelInfo;
  build: Build;
  tokenizer: Tokenizer;
  batch: Batch;
  prompt(messages: Message[], replyTokens: number): Prompt;
}

const DEFAULT_CONTEXT = 2048;
const DEFAULT_KV_BYTES = Math.min(4e9, totalmem() / 4);

export async function loadModel(options: EngineOptions, onProgress?: OnProgress): Promise<LoadedModel> {
  const { model, precision, hub, threads, context = DEFAULT_CONTEXT, kvBytes = DEFAULT_KV_BYTES } = options;
  const checkpoint = await findCheckpoint(model, hub, onProgress);
  const { folder, name, fingerprint, architecture } = checkpoint;
  const tokenizer = new Tokenizer(folder);
  const template = openChatTemplate(folder, tokenizer);
  const build = { checkpoint, precision, cache: hub.cache, threads };
  const batch = new Batch(await openForward({ ...build, onProgress }), architecture, kvBytes);

  const { layers, width } = architecture;
  const info = {
    model,
    name,
    fingerprint,
    precision,
    layers,
    width,
    context: Math.min(context, architecture.context, batch.longest),
  };
  return {
    info,
    build,
    tokenizer,
    batch,
    prompt: (messages, replyTokens) => writePrompt(template, messages, info.context, replyTokens),
  };
}
