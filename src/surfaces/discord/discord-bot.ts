import { once, setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, Events, GatewayCloseCodes, GatewayIntentBits, Options, Partials } from "discord.js";
import type { Chat } from "../../chat/chat.ts";
import { Refusal } from "../../refusal.ts";
import { answerMessage } from "./answering.ts";
import { BAD_TOKEN, type DiscordAccess, restOptions, startRefusal } from "./application.ts";
import { logFailure } from "./failure.ts";
import { Inbox } from "./inbox.ts";
import { answerInteraction } from "./interactions.ts";

/** discord.js would try a gateway that it cannot reach for ever. */
const CONNECT_MS = 30_000;
const LAST_DELIVERIES_MS = 20_000;

const createClient = (access: DiscordAccess) =>
  new Client({
    intents: [GatewayIntentBits.DirectMessages],
    // Without this, discord.js drops a direct message from a channel that it has not seen before.
    partials: [Partials.Channel],
    // discord.js puts these on every send and edit.
    allowedMentions: { parse: [], repliedUser: false },
    enforceNonce: true,
    failIfNotExists: false,
    // Text is kept only in the store, where it expires and can be erased.
    makeCache: Options.cacheWithLimits({ MessageManager: 0 }),
    rest: restOptions(access),
  });

async function connect(client: Client, token: string): Promise<string> {
  const ready = once(client, Events.ClientReady, { signal: AbortSignal.timeout(CONNECT_MS) });
  const [[{ user }]] = await Promise.all([ready, client.login(token)]).catch((error) => {
    throw startRefusal(error.name === "AbortError" ? error.cause : error);
  });
  return user.tag;
}

/** Rejects when Discord ends the session in a way that reconnecting cannot mend. */
const dismissal = (client: Client) =>
  new Promise<never>((_, reject) =>
    client.once(Events.ShardDisconnect, ({ code }) => {
      const other = `Discord closed the connection (${GatewayCloseCodes[code]}). Check the application's settings.`;
      reject(new Refusal(code === GatewayCloseCodes.AuthenticationFailed ? BAD_TOKEN : other));
    }),
  );

/** Answers direct messages until `signal` aborts. Replies in flight are then cut short and delivered. */
export async function discordBot(
  chat: Chat,
  access: DiscordAccess,
  { signal, onReady }: { signal: AbortSignal; onReady(name: string): void },
): Promise<void> {
  const client = createClient(access);
  const stopping = new AbortController();
  // Every reply in flight listens.
  setMaxListeners(0, stopping.signal);
  const inbox = new Inbox((question) => answerMessage(chat, question, stopping.signal));
  const inFlight = new Set<Promise<unknown>>();
  const track = (work: Promise<void>) => {
    const tracked = work.catch(logFailure).finally(() => inFlight.delete(tracked));
    inFlight.add(tracked);
  };
  client
    .on(Events.MessageCreate, (message) => track(inbox.receive(message)))
    .on(Events.InteractionCreate, (interaction) => track(answerInteraction(chat, interaction)))
    .on(Events.Error, logFailure)
    .on(Events.ShardError, logFailure);

  try {
    const ended = Promise.race([dismissal(client), signal.aborted || once(signal, "abort")]);
    await Promise.race([ended, connect(client, access.token).then(onReady)]);
    await ended;
  } finally {
    client.removeAllListeners(Events.MessageCreate).removeAllListeners(Events.InteractionCreate);
    stopping.abort();
    await Promise.race([Promise.all(inFlight), sleep(LAST_DELIVERIES_MS, undefined, { ref: false })]);
    await client.destroy();
  }
}
