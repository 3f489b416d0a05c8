const FENCED = /```[\s\S]*?(?:```|$)/g;
const LOOKS_LIKE_CODE = /[{}=<>\\_$]|\w\(/;
/** Discord's and Slack's mentions, custom emoji and links, then plain ones. Bounds keep the search linear. */
const MARKUP =
  /<(?:[@#!]|a?:|t:|https?:|mailto:)[^<>]{0,2000}>|\b(?:https?:\/\/|www\.)\S+|(?<!\w)@[\w.-]+|(?<!\w):[a-z0-9_+-]{1,40}:/g;
const EMOJI = /[#*0-9]\uFE0F?\u20E3|\p{Extended_Pictographic}/gu;

/** Lower-case words with no accents, markup, emoji or punctuation, so that none of those can change a route. */
export function wordsOf(text: string): string[] {
  const bare = text
    .toLowerCase()
    .replace(MARKUP, " ")
    .replace(EMOJI, " ")
    .replace(/['’‘´`]/g, "")
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .toLowerCase();
  return bare.replace(/(?<=[a-z]{2})\+/g, " plus ").match(/[\p{L}\p{N}]+/gu) ?? [];
}

export interface MessageWords {
  /** What is outside code blocks, or inside them when there is nothing else. */
  said: string[];
  /** Prose set in code blocks. Only the guard reads it. */
  quoted: string[];
}

export function splitMessage(message: string): MessageWords {
  const blocks = message.match(FENCED) ?? [];
  const said = wordsOf(message.replace(FENCED, " "));
  const quoted = wordsOf(blocks.filter((block) => !LOOKS_LIKE_CODE.test(block)).join(" "));
  return said.length > 0 ? { said, quoted } : { said: quoted, quoted: [] };
}
