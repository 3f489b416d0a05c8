import { expect, vi } from "vitest";
import { registerApplication } from "../../../src/surfaces/discord/application.ts";
import { discordBot } from "../../../src/surfaces/discord/discord-bot.ts";

export const FOOTER = "\n-# AI demo: may be steered";

export const until = (check) => vi.waitFor(check, { timeout: 60_000, interval: 10 });
export const buttonsOf = (message) => message.components.flatMap((row) => row.components.map(({ label }) => label));
export const factsOf = ({ embeds }) => Object.fromEntries(embeds[0].fields.map(({ name, value }) => [name, value]));

export type RunningBot = Awaited<ReturnType<typeof startBot>>;

/** Resolves once the bot is connected to the stand-in. */
export async function startBot(chat, discord) {
  const access = { token: discord.token, apiUrl: discord.apiUrl };
  await registerApplication(access);
  const stopping = new AbortController();
  let running: Promise<void>;
  await new Promise((onReady, reject) => {
    running = discordBot(chat, access, { signal: stopping.signal, onReady });
    running.catch(reject);
  });
  const stop = () => {
    stopping.abort();
    return running;
  };
  return { running, stop };
}

/** The bot's message number `at` to a person, once it holds `text`. */
export const shown = (person, at, text) =>
  until(() => {
    const message = person.received()[at];
    expect(message?.content).toContain(text);
    return message;
  });
