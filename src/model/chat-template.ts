import { existsSync } from "node:fs";
import { join } from "node:path";
import { Template } from "@huggingface/jinja";
import { z } from "zod";
import { readJson, readText } from "../files.ts";
import { parseOrRefuse, Refusal } from "../refusal.ts";
import { required } from "./checkpoint.ts";
import type { Tokenizer } from "./tokenizer.ts";

export interface Message {
  role: "system" | "user" | "assistant";
  content: string;
}

/** The tokens of a conversation, up to where the model's reply starts. */
export type ChatTemplate = (messages: Message[]) => number[];

const token = z.union([z.string(), z.object({ content: z.string() }).transform(({ content }) => content)]).nullish();
const namedTemplates = z
  .array(z.object({ name: z.string(), template: z.string() }))
  .transform((templates) => templates.find(({ name }) => name === "default")?.template);
const configSchema = z.object({
  chat_template: z.union([z.string(), namedTemplates]).nullish(),
  bos_token: token,
  eos_token: token,
});

export function openChatTemplate(folder: string, tokenizer: Tokenizer): ChatTemplate {
  const path = required(folder, "tokenizer_config.json");
  const { chat_template, bos_token, eos_token } = parseOrRefuse(configSchema, readJson(path), path);
  const ownFile = join(folder, "chat_template.jinja");
  const source = existsSync(ownFile) ? readText(ownFile) : chat_template;
  if (!source) throw new Refusal(`${folder} has no chat template. Choose the instruction-tuned version of the model.`);
  const template = new Template(source);

  const render = (messages: Message[]) => {
    try {
      return template.render({
        messages: messages.map(({ role, content }) => ({ role, content: tokenizer.asText(content) })),
        add_generation_prompt: true,
        enable_thinking: false,
        bos_token: bos_token ?? "",
        eos_token: eos_token ?? "",
      });
    } catch (error) {
      throw new Refusal(`The model's chat template refused this conversation: ${(error as Error).message}`);
    }
  };
  return (messages) => tokenizer.encode(render(messages));
}
