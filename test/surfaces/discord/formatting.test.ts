import fc from "fast-check";
import { expect, test } from "vitest";
import { defused, literal } from "../../../src/surfaces/discord/markdown.ts";
import { panelMessage } from "../../../src/surfaces/discord/panel-message.ts";
import { replyParts } from "../../../src/surfaces/discord/reply-parts.ts";
import { suggestions } from "../../../src/surfaces/discord/slash-command.ts";
import { splitText } from "../../../src/surfaces/discord/split.ts";
import { MESSAGE } from "../../stand-ins/discord-rules.ts";
import { FOOTER } from "./running-bot.ts";

const LIMIT = 80;
const FAMILY = "👨‍👩‍👧";
const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 300 });
const textOf = (...pieces) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 150, size: "max" }).map((chosen) => chosen.join(""));
const PROSE = ["word", " ", ". ", "\n", "\n\n", "語", FAMILY, "😀", "é".repeat(70), " ".repeat(90)];
const markdown = textOf(...PROSE, "`", "```", "```js\n", "\n```\n");

test("every part fits, shows something, has whole characters and closes its code blocks", () =>
  holds(markdown, (text) => {
    for (const part of splitText(text, LIMIT)) {
      expect(part.length).toBeLessThanOrEqual(LIMIT);
      expect(part).toMatch(/\S/);
      expect(part).not.toMatch(/\p{Surrogate}|^\u200d|\u200d$/u);
      expect(part.split("```").length % 2).toBe(1);
    }
  }));

test("splitting loses no text, and moves none into or out of code", () => {
  // Letters may be a fence's language, which is repeated, so they are left out of the comparison.
  const tagged = (text) =>
    text.split("```").flatMap((run, at) => [...run.replace(/[\s\w.]/g, "")].map((letter) => letter + (at % 2)));
  holds(markdown, (text) => void expect(splitText(text, LIMIT).flatMap(tagged)).toEqual(tagged(text)));
  const squeezed = (text) => text.replace(/\s/g, "");
  holds(textOf(...PROSE), (text) => squeezed(splitText(text, LIMIT).join("")) === squeezed(text));
});

test("as a reply grows, only its last part changes and no part goes away", () =>
  holds(markdown, markdown, (text, more) => {
    const [before, after] = [splitText(text, LIMIT), splitText(text + more, LIMIT)];
    expect(after.length).toBeGreaterThanOrEqual(before.length);
    expect(after.slice(0, Math.max(0, before.length - 1))).toEqual(before.slice(0, -1));
  }));

test("a cut falls at a paragraph before a sentence, and at a sentence before a word", () => {
  const [long, tail] = ["a".repeat(45), "c".repeat(40)];
  expect(splitText(`${long}\n\nOne. Two ${tail}`, LIMIT)).toEqual([long, `One. Two ${tail}`]);
  expect(splitText(`${long} One. Two ${tail}`, LIMIT)).toEqual([`${long} One.`, `Two ${tail}`]);
});

test("no mix of markdown and invisible characters leaves subtext, a masked link or an invite", () =>
  holds(textOf("-", "#", " ", "\n", "]", "(", "\\", "```", "\u202e", "\0", "discord", ".gg/"), (text) => {
    expect(defused(text).replace(/[\u202e\0]/g, "")).not.toMatch(/-#|\]\(|discord\.gg/);
  }));

test("a full part with long notes still fits a message", () => {
  const answer = { reply: `\`\`\`\n${"x".repeat(5000)}`, notes: ["*".repeat(3000)], offerNotice: true };
  for (let cut = 0; cut < 1800; cut += 7)
    for (const { content } of replyParts("1", { ...answer, reply: answer.reply.slice(0, 5000 - cut) })) {
      expect(content.length).toBeLessThanOrEqual(2000);
      expect(content).toContain(`\n\`\`\`${FOOTER}`);
    }
});

test("a clipped value never ends in half an escape", () => expect(literal("a***", 5)).toBe("a\\*…"));

test("a panel of any size fits an embed, with its values escaped and every token in the file", () => {
  const facts = Array.from({ length: 11 }, () => ({ label: "Triggered by", value: "||<@1>||".repeat(500) }));
  const trace = Array.from({ length: 3000 }, (_, id) => ({ id, token: "a\n", dose: 3, projection: id }));
  const { embeds, files } = panelMessage({ headline: "_".repeat(900), facts, trace });
  expect(MESSAGE.shape.embeds.safeParse(embeds).error).toBeUndefined();
  expect(embeds[0].fields[0].value).toContain("\\|\\|\\<\\@1\\>");
  expect(embeds[0].fields.at(-1).value).toMatch(/^`▁[▁-█]{38}█`$/);
  expect(String(files[0].attachment).trim().split("\n")).toHaveLength(3001);
});

test("autocomplete offers 25 targets at most, with those that start with the text first", () => {
  const offered = suggestions([...Array.from({ length: 40 }, (_, at) => `brand-${at}`), "amazon"], "A");
  expect([offered.length, offered[0].value]).toEqual([25, "amazon"]);
});
