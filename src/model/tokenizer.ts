import { Tokenizer as HubTokenizer } from "@huggingface/tokenizers";
import { z } from "zod";
import { readJson } from "../files.ts";
import { parseOrRefuse } from "../refusal.ts";
import { required } from "./checkpoint.ts";

const tokenizerSchema = z.looseObject({
  added_tokens: z.array(z.looseObject({ id: z.int(), content: z.string(), special: z.boolean() })),
});

/** A Unicode noncharacter, where `encode` breaks the text. No token can span one. */
const BREAK = "\uFFFF";
const UNFINISHED = "\uFFFD";

export class Tokenizer {
  /** Control tokens. None belongs in a reply, so any of them ends one. */
  readonly special: ReadonlySet<number>;
  readonly #tokenizer: HubTokenizer;
  readonly #markers: string[];

  constructor(folder: string) {
    const path = required(folder, "tokenizer.json");
    const definition = parseOrRefuse(tokenizerSchema, readJson(path), path);
    this.#tokenizer = new HubTokenizer(definition, readJson(required(folder, "tokenizer_config.json")) as object);
    this.special = new Set(definition.added_tokens.filter((token) => token.special).map((token) => token.id));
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
