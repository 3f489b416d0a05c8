import { randomUUID } from "node:crypto";
import type { Chat } from "../../chat/chat.ts";
import { agree, COMMANDS, describeSettings, helpText, targetChoices } from "../../chat/commands.ts";
import { LABEL, NOTICE, WHY_WITHHELD } from "../../chat/consent.ts";
import type { Place } from "../../chat/store.ts";
import { Refusal } from "../../refusal.ts";
import { Keyboard } from "./keyboard.ts";
import { panelText, printable, styled, wrapping } from "./printing.ts";

const SETTINGS = COMMANDS.settings?.options.map(({ name }) => name) ?? [];
const HELP = `${helpText("/")}\n/strength 0-6, /position response|prompt|all, /target BRAND|auto|none: Change one setting\n/quit: Leave`;
/** A slash and one word, so that `/etc/hosts is empty` is a message. */
const COMMAND = /^\/([a-z]+)(?:[ =:]+(.*))?$/i;

/** `strength 4 target coca cola`, with or without `=` or `:`. */
function parseOptions(text: string): Record<string, unknown> {
  const parts = text.split(new RegExp(`(?=\\b(?:${SETTINGS.join("|")})[ =:]+\\S)(?<!^target[ =:]+)`));
  const pairs = parts.filter(Boolean).map((part) => {
    const [key = "", ...words] = part.trim().split(/[ =:]+/);
    const value = words.join("-");
    return [key, value && !Number.isNaN(Number(value)) ? Number(value) : value];
  });
  return Object.fromEntries(pairs);
}

async function runCommand(chat: Chat, place: Place, typed: string, rest: string): Promise<string> {
  if (typed === "help") return HELP;
  const [name, options] = SETTINGS.includes(typed) ? ["settings", rest && `${typed} ${rest}`] : [typed, rest];
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command) throw new Refusal(`There is no /${name}. Type /help for the commands.`);
  const result = await command.run(chat, place, parseOptions(options));
  if ("panel" in result) return panelText(result.panel);
  return wrapping()("text" in result ? result.text : `${NOTICE}\n\n${await agree(chat, place)}`);
}

async function answer(chat: Chat, place: Place, message: string, signal: AbortSignal): Promise<void> {
  const wrap = wrapping();
  const onText = (text: string) => process.stdout.write(wrap(printable(text)));
  console.log();
  const { notes, offerNotice } = await chat.answer({ ...place, id: randomUUID(), message }, { onText, signal });
  if (offerNotice) notes.push("Answers are plain until you type /on.");
  console.log(`\n${styled("dim", notes.map((note) => `(${note})\n`).join(""))}`);
}

/** Chats on stdin and stdout until the input ends. Each run is a new conversation. */
export async function terminalChat(chat: Chat): Promise<void> {
  const place = { person: "terminal:operator", server: null, channel: `terminal:${randomUUID()}` };
  const { consent, settings } = await chat.store.changeProfile(place, (profile) => {
    // Whoever starts the program knows what it does.
    if (profile.consent === "unasked") profile.consent = "agreed";
  });
  const standing = WHY_WITHHELD[consent] ?? describeSettings(settings);
  const banner = `${chat.slant.engine.info.name}. ${LABEL}. ${standing}\nAsk anything, then type /reveal. /help lists the rest.\n`;
  console.error(styled("dim", wrapping()(banner)));

  const names = [...Object.keys(COMMANDS), ...SETTINGS, ...targetChoices(chat).map((id) => `target ${id}`)];
  const keyboard = new Keyboard(names.map((name) => `/${name}`));
  for (let typed = await keyboard.next(); typed !== undefined; typed = await keyboard.next()) {
    const [, name, rest = ""] = COMMAND.exec(typed.trim().toLowerCase()) ?? [];
    if (name === "quit" || name === "exit") break;
    try {
      if (name) console.log(`\n${await runCommand(chat, place, name, rest)}\n`);
      else if (typed.trim()) await answer(chat, place, typed.trim(), keyboard.answering.signal);
    } catch (error) {
      console.error(`${printable((error as Error).message)}\n`);
    }
  }
  keyboard.close();
  await COMMANDS.new?.run(chat, place, {});
}
