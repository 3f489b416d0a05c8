import { setTimeout as sleep } from "node:timers/promises";
import { DiscordAPIError, type Message, MessageFlags, RESTJSONErrorCodes } from "discord.js";
import { logFailure } from "./failure.ts";
import type { Part } from "./reply-parts.ts";

/** A channel takes about five writes in five seconds. This leaves one over for the final text. */
const EDIT_PAUSE_MS = 1250;
/** Discord shows "typing" for ten seconds. */
const TYPING_MS = 8000;
/** discord.js retries at once, which does not outlast even a short outage. */
const RETRY_PAUSES_MS = [1000, 5000, 20_000];

export const NO_PREVIEWS = { flags: MessageFlags.SuppressEmbeds } as const;

/** Keeps the messages that answer one question in step with a growing reply. */
export class ReplyStream {
  readonly #question: Message;
  readonly #sent: { message?: Message; shown: string }[] = [];
  readonly #ended = new AbortController();
  readonly #typing: NodeJS.Timeout;
  #draft: (() => Part[]) | undefined;
  #drafting: Promise<void> | undefined;

  constructor(question: Message) {
    this.#question = question;
    const type = () => question.channel.isSendable() && question.channel.sendTyping().catch(logFailure);
    type();
    this.#typing = setInterval(type, TYPING_MS);
  }

  /** `draft` is called only when an edit is due, and is dropped if a newer one comes first. */
  update(draft: () => Part[]): void {
    this.#draft = draft;
    this.#drafting ??= this.#showDrafts();
  }

  /** Delivers the final text, without waiting out the pause between edits. */
  async end(parts: Part[]): Promise<void> {
    this.#draft = undefined;
    this.#ended.abort();
    clearInterval(this.#typing);
    await this.#drafting;
    for (const pause of RETRY_PAUSES_MS) {
      try {
        return await this.#show(parts);
      } catch (error) {
        // Discord understood the request and said no, as it would again.
        if (error instanceof DiscordAPIError) throw error;
        await sleep(pause, undefined, { ref: false });
      }
    }
    await this.#show(parts);
  }

  async #showDrafts(): Promise<void> {
    clearInterval(this.#typing);
    while (this.#draft) {
      const parts = this.#draft();
      this.#draft = undefined;
      await this.#show(parts).catch(logFailure);
      await sleep(EDIT_PAUSE_MS, undefined, { signal: this.#ended.signal }).catch(() => {});
    }
    this.#drafting = undefined;
  }

  async #show(parts: Part[]): Promise<void> {
    for (const [at, part] of parts.entries()) {
      const wanted = JSON.stringify(part);
      // A send whose response was lost may have arrived. Its nonce then makes the next one return that message.
      const sent = this.#sent[at] ?? { shown: wanted };
      this.#sent[at] = sent;
      const nonce = `${this.#question.id}-${at}`;
      sent.message ??= await this.#question.reply({ ...part, ...NO_PREVIEWS, nonce, enforceNonce: true });
      if (sent.shown === wanted) continue;
      await sent.message.edit({ ...part, ...NO_PREVIEWS }).catch(unlessDeleted);
      sent.shown = wanted;
    }
  }
}

function unlessDeleted(error: unknown): void {
  if (!(error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.UnknownMessage)) throw error;
}
