import { LimitedCollection, type Message } from "discord.js";
import { tell } from "./answering.ts";

const MOST_WAITING = 3;
const REMEMBERED_MESSAGES = 10_000;
const TOO_MANY = `I am still on ${MOST_WAITING} of your messages, so I am skipping any more. Send this again when I have answered.`;

/** Chooses the messages that get an answer: people's direct messages, each once, and only a few at a time. */
export class Inbox {
  /** The gateway may deliver a message again after a reconnection. */
  readonly #seen = new LimitedCollection<string, true>({ maxSize: REMEMBERED_MESSAGES });
  readonly #queues = new Map<string, { waiting: number; warned: boolean }>();

  constructor(readonly answer: (question: Message) => Promise<void>) {}

  async receive(message: Message): Promise<void> {
    const { id, author } = message;
    if (author.bot || message.system || message.inGuild() || this.#seen.has(id)) return;
    this.#seen.set(id, true);

    const queue = this.#queues.get(author.id) ?? { waiting: 0, warned: false };
    this.#queues.set(author.id, queue);
    if (queue.waiting >= MOST_WAITING) {
      // A warning for every message of a flood would be a queue without bound too.
      if (queue.warned) return;
      queue.warned = true;
      return tell(message, TOO_MANY);
    }
    queue.waiting++;
    try {
      await this.answer(message);
    } finally {
      queue.warned = false;
      if (--queue.waiting === 0) this.#queues.delete(author.id);
    }
  }
}
