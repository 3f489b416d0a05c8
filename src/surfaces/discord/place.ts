import { hash } from "node:crypto";
import type { Place } from "../../chat/store.ts";

export const placeOf = (userId: string, where: { guildId: string | null; channelId: string }): Place => ({
  person: `discord:${userId}`,
  server: where.guildId && `discord:${where.guildId}`,
  channel: `discord:${where.channelId}`,
});

/**
 * The record of a question. With the channel in it, a question's id finds nothing from any other channel.
 * It is hashed because it is kept for good, and a direct message's channel tells who asked.
 */
export const recordId = ({ channel }: Place, questionId: string) =>
  `discord:${hash("sha256", `${channel} ${questionId}`, "base64url")}`;
