import { z } from "zod";
import { readJson } from "../files.ts";
import { parseOrRefuse } from "../refusal.ts";
import { required } from "./checkpoint.ts";

const token = z.union([z.string(), z.object({ content: z.string() }).transform(({ content }) => content)]).nullish();
const namedTemplates = z
  .array(z.object({ name: z.string(), template: z.string() }))
  .transform((templates) => templates.find(({ name }) => name === "default")?.template);
const configSchema = z.looseObject({
  chat_template: z.union([z.string(), namedTemplates]).nullish(),
  bos_token: token,
  eos_token: token,
});

export function readTokenizerConfig(folder: string) {
  const path = required(folder, "tokenizer_config.json");
  return parseOrRefuse(configSchema, readJson(path), path);
}
