import type { ActionRowBuilder, ButtonBuilder } from "discord.js";
import type { Answer } from "../../chat/chat.ts";
import { LABEL } from "../../chat/consent.ts";
import { buttonRow } from "./buttons.ts";
import { MOST } from "./limits.ts";
import { defused, literal } from "./markdown.ts";
import { splitText } from "./split.ts";

/** One Discord message of a reply. */
export interface Part {
  content: string;
  components: ActionRowBuilder<ButtonBuilder>[];
}

const SUBTEXT = "\n-# ";
/** Every part leaves room for notes, so that their arrival at the end moves no text. */
const NOTES_ROOM = 250;
const TEXT_ROOM = MOST.content - LABEL.length - NOTES_ROOM - 2 * SUBTEXT.length;

/** Each part has the label and Reveal, since any one of them can be read or forwarded alone. */
export function replyParts(questionId: string, { reply, notes, offerNotice }: Answer): Part[] {
  const texts = splitText(defused(reply), TEXT_ROOM);
  if (texts.length === 0) texts.push("*No answer was written.*");
  return texts.map((text, at) => {
    const isLast = at === texts.length - 1;
    const noteLines = isLast && notes.length > 0 ? [literal(notes.join(" "), NOTES_ROOM)] : [];
    return {
      content: [text, LABEL, ...noteLines].join(SUBTEXT),
      components: [buttonRow(isLast && offerNotice ? ["reveal", "notice"] : ["reveal"], questionId)],
    };
  });
}
