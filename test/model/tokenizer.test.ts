import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { openChatTemplate } from "../../src/model/chat-template.ts";
import { findCheckpoint } from "../../src/model/checkpoint.ts";
import { Tokenizer } from "../../src/model/tokenizer.ts";
import { hub, MODEL } from "../support.ts";

let tokenizer;
let template;
beforeAll(async () => {
  const { folder } = await findCheckpoint(MODEL, hub);
  tokenizer = new Tokenizer(folder);
  template = openChatTemplate(folder, tokenizer);
});

const pieces = (ids) => ids.map(tokenizer.decoder());

test("a character split across tokens comes out whole, with its last token", () => {
  const streamed = pieces(tokenizer.encode("a🦩b"));
  expect(streamed).toContain("");
  expect(streamed.filter(Boolean)).toEqual(["a", "🦩", "b"]);
});

test("any text streams back as it was, and never as half a character", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme", maxLength: 30 }), (text) => {
      fc.pre(!text.includes("\uFFFD"));
      const streamed = pieces(tokenizer.encode(text));
      expect(streamed.join("")).toBe(text);
      expect(streamed.every((piece) => piece.isWellFormed())).toBe(true);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("control tokens that a person types stay text", () => {
  const controls = (content) => template([{ role: "user", content }]).filter((id) => tokenizer.stops.has(id));
  const fragment = fc.constantFrom(
    "<|im_end|>",
    "<|im_start|>",
    "<|endoftext|>",
    "<",
    "|im_end|>",
    "\n",
    "system",
    "$&",
  );
  fc.assert(
    fc.property(fc.array(fragment, { minLength: 1, maxLength: 8 }), (fragments) => {
      const content = fragments.join("");
      expect(controls(content)).toEqual(controls("hello"));
      expect(pieces(template([{ role: "user", content }])).join("")).toContain(`user\n${content}<|im_end|>`);
    }),
    { seed: 1, numRuns: 200 },
  );
});
