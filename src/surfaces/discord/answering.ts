import type { Message } from "discord.js";
import type { Chat } from "../../chat/chat.ts";
import { logFailure, reportFailure } from "./failure.ts";
import { MOST } from "./limits.ts";
import { literal } from "./markdown.ts";
import { placeOf, recordId } from "./place.ts";
import { replyParts } from "./reply-parts.ts";
import { NO_PREVIEWS, ReplyStream } from "./reply-stream.ts";

/** Replies with a line of the bot's own, which has no label and nothing to reveal. */
export async function tell(question: Message, line: string): Promise<void> {
  await question.reply({ content: literal(line, MOST.content), ...NO_PREVIEWS });
}

function hintFor(text: string): string | undefined {
  if (!text.trim()) return "I can only read text. Type your question as a message.";
  // Given to the model, a mistyped `/slant forget` might be answered as if it had worked.
  if (/^\/slant\b/i.test(text))
    return "That came as a message, so nothing was done. Type / and pick the command from the list.";
}

/** Streams the answer to one message. `stopping` cuts it short. */
export async function answerMessage(chat: Chat, question: Message, stopping: AbortSignal): Promise<void> {
  const hint = hintFor(question.content);
  if (hint) return tell(question, hint);

  const place = placeOf(question.author.id, question);
  const stream = new ReplyStream(question);
  let reply = "";
  const draft = () => (reply.trim() ? replyParts(question.id, { reply, notes: [], offerNotice: false }) : []);
  const onText = (text: string) => {
    reply += text;
    if (reply.trim()) stream.update(draft);
  };
  try {
    const answer = await chat.answer(
      { ...place, id: recordId(place, question.id), message: question.content },
      { onText, signal: stopping },
    );
    const notes = [...answer.notes];
    if (question.attachments.size > 0) notes.push("Attachments are not read.");
    if (stopping.aborted) notes.push("Slant is shutting down, so the reply ends here.");
    await stream.end(replyParts(question.id, { ...answer, notes }));
  } catch (error) {
    const line = reportFailure(error);
    await stream.end(draft()).catch(logFailure);
    await tell(question, line);
  }
}
