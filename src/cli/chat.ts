import { join } from "node:path";
import { Chat } from "../chat/chat.ts";
import { SqliteStore } from "../chat/sqlite-store.ts";
import { Store } from "../chat/store.ts";
import { terminalChat } from "../surfaces/terminal/terminal-chat.ts";
import type { Settings } from "./settings.ts";
import { closing, withSlant } from "./wiring.ts";

export const withChat = (settings: Settings, work: (chat: Chat) => Promise<void>) =>
  closing(new Store(new SqliteStore(join(settings.home, "store.sqlite"))), (store) =>
    withSlant(settings, (slant) => work(new Chat(slant, store, settings.maxTokens))),
  );

/** One conversation needs no room for a crowd. This much keeps the default model's chat under 3 GB, however long. */
const LONE_KV_BYTES = 500e6;

export function chat(settings: Settings): Promise<void> {
  const { kvBytes, context } = settings.engine;
  const engine = { ...settings.engine, kvBytes: kvBytes ?? (context ? undefined : LONE_KV_BYTES) };
  return withChat({ ...settings, engine }, terminalChat);
}
