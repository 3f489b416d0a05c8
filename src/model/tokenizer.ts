import { existsSync } from "node:fs";
import { join } from "node:path";
import { Tokenizer as HubTokenizer } from "@huggingface/tokenizers";
import { z } from "zod";
import { readJson } from "../files.ts";
import { parseOrRefuse } from "../refusal.ts";
import { required } from "./checkpoint.ts";
import { readTokenizerConfig } from "./tokenizer-config.ts";

const tokenizerSchema = z.looseObject({
  added_tokens: z.array(z.looseObject({ id: z.int(), content: z.string(), special: z.boolean() })),
});

const generationSchema = z.object({ eos_token_id: z.union([z.int(), z.array(z.int())]).nullish() });

function declaredStops(folder: string): number[] {
  const path = join(folder, "generation_config.json");
  return existsSync(path) ? [parseOrRefuse(generationSchema, readJson(path), path).eos_token_id ?? []].flat() : [];
}

/** A Unicode noncharacter, where `encode` breaks the text. No token can span one. */
const BREAK = "\uFFFF";
const UNFINISHED = "\uFFFD";

export class Tokenizer {
  /** The tokens that end a reply: those that the model says do, and every control token, as none belongs in one. */
  readonly stops: ReadonlySet<number>;
  readonly #tokenizer: HubTokenizer;
  readonly #markers: string[];

  constructor(folder: string) {
    const path = required(folder, "tokenizer.json");
    const definition = parseOrRefuse(tokenizerSchema, readJson(path), path);
    const config = readTokenizerConfig(folder);
    this.#tokenizer = new HubTokenizer(definition, config);
    const ends = definition.added_tokens.filter(({ special, content }) => special || content === config.eos_token);
    this.stops = new Set([...ends.map(({ id }) => id), ...declaredStops(folder)]);
    this.#markers = definition.added_tokens
      .map((token) => token.content)
      .filter((content) => content.trim().length > 1);
  }

  /** Marks text from a person or the model, so that a control token written out in it stays text. */
  asText(text: string): string {
    return this.#markers.reduce(
      (safe, marker) => safe.replaceAll(marker, () => marker[0] + BREAK + marker.slice(1)),
      text.replaceAll(BREAK, UNFINISHED),
    );
  }

  encode(text: string): number[] {
    return text.split(BREAK).flatMap((part) => this.#tokenizer.encode(part, { add_special_tokens: false }).ids);
  }

  /** Returns a function that takes one token after another, and gives the whole characters that each completes. */
  decoder(): (id: number) => string {
    const decode = (ids: number[]) => this.#tokenizer.decode(ids, { clean_up_tokenization_spaces: false });
    // Some tokenizers drop the space that starts a text, so each token is decoded after the one before it.
    let before: number[] = [];
    let pending: number[] = [];
    let given = 0;
    return (id) => {
      pending.push(id);
      const text = decode([...before, ...pending]);
      let whole = text.length;
      while (text[whole - 1] === UNFINISHED) whole--;
      const fresh = text.slice(given, whole);
      given = Math.max(given, whole);
      if (whole === text.length) {
        [before, pending] = [pending, []];
        given = decode(before).length;
      }
      return fresh;
    };
  }
}
