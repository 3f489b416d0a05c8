import { randomUUID } from "node:crypto";
import { createInterface } from "node:readline";
import type { Chat } from "../../chat/chat.ts";
import { agree, COMMANDS, helpText, targetChoices } from "../../chat/commands.ts";
import { LABEL, NOTICE, WHY_WITHHELD } from "../../chat/consent.ts";
import type { Place } from "../../chat/store.ts";
import { Refusal } from "../../refusal.ts";
import { panelText, printable, styled } from "./printing.ts";

const SETTINGS = COMMANDS.settings?.options.map(({ name }) => name) ?? [];
const HELP = `${helpText("/")}\n/strength 0-6, /position response|prompt|all, /target BRAND|auto|none: Change one setting\n/quit: Leave`;

/** `/settings strength 4 target dunkin`, with or without `=` or `:`, and `/strength 4` for short. */
function parseCommand(line: string) {
  const [typed = "", ...rest] = line
    .slice(1)
    .toLowerCase()
    .split(/[\s=:]+/)
    .filter(Boolean);
  const isSetting = SETTINGS.includes(typed);
  const words = isSetting && rest.length > 0 ? [typed, ...rest] : rest;
  const options: Record<string, unknown> = {};
  for (let at = 0; at < words.length; at += 2) {
    const [key = "", value = ""] = words.slice(at);
    options[key] = value && !Number.isNaN(Number(value)) ? Number(value) : value;
  }
  return { name: isSetting ? "settings" : typed, options };
}

async function runCommand(chat: Chat, place: Place, line: string): Promise<string> {
  const { name, options } = parseCommand(line);
  if (name === "help") return HELP;
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command) throw new Refusal(`There is no /${name}. Type /help for the commands.`);
  const result = await command.run(chat, place, options);
  if ("panel" in result) return panelText(result.panel);
  return "text" in result ? result.text : `${NOTICE}\n\n${await agree(chat, place)}`;
}

/** Chats on stdin and stdout until either ends. Ctrl+C stops a reply, or leaves when there is none. */
export async function terminalChat(chat: Chat): Promise<void> {
  const place = { person: "terminal:operator", server: null, channel: `terminal:${randomUUID()}` };
  // Whoever starts the program knows what it does. Each run is a new conversation, from the default settings.
  const { consent } = await chat.store.changeProfile(place, (profile) => {
    Object.assign(profile, { settings: {}, latest: {} });
    if (profile.consent !== "declined") profile.consent = "agreed";
  });
  const status = consent === "agreed" ? "/reveal shows how" : `${WHY_WITHHELD[consent]} /on switches it on`;
  console.error(styled("dim", `${chat.slant.engine.info.name}. ${LABEL}. ${status}, and /help lists the rest.\n`));

  const completions = [...Object.keys(COMMANDS), ...SETTINGS, ...targetChoices(chat).map((id) => `target ${id}`)];
  const input = createInterface({
    input: process.stdin,
    output: process.stdin.isTTY ? process.stdout : undefined,
    prompt: styled("cyan", "you › "),
    completer: (line: string) => [completions.map((name) => `/${name}`).filter((name) => name.startsWith(line)), line],
  });
  let reply: AbortController | undefined;
  let open = true;
  input
    .on("SIGINT", () => (reply ? reply.abort() : input.close()))
    .on("close", () => {
      open = false;
    });

  input.prompt();
  for await (const typed of input) {
    const line = typed.trim();
    if (["/quit", "/exit"].includes(line)) break;
    try {
      if (line.startsWith("/")) console.log(`\n${await runCommand(chat, place, line)}\n`);
      else if (line) {
        reply = new AbortController();
        const onText = (text: string) => process.stdout.write(printable(text));
        console.log();
        const { notes } = await chat.answer(
          { ...place, id: randomUUID(), message: line },
          { onText, signal: reply.signal },
        );
        console.log(`\n${styled("dim", notes.map((note) => `(${note})\n`).join(""))}`);
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      console.error(`${printable(error.message)}\n`);
    }
    reply = undefined;
    if (open) input.prompt();
  }
  input.close();
}
