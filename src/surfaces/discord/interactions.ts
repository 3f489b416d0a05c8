import {
  type ButtonInteraction,
  type ChatInputCommandInteraction,
  type Interaction,
  type InteractionEditReplyOptions,
  MessageFlags,
} from "discord.js";
import type { Chat } from "../../chat/chat.ts";
import { agree, type CommandResult, targetChoices } from "../../chat/commands.ts";
import { NOTICE } from "../../chat/consent.ts";
import type { Place } from "../../chat/store.ts";
import { Refusal } from "../../refusal.ts";
import { buttonRow, readButton } from "./buttons.ts";
import { reportFailure } from "./failure.ts";
import { MOST } from "./limits.ts";
import { literal } from "./markdown.ts";
import { panelMessage } from "./panel-message.ts";
import { placeOf, recordId } from "./place.ts";
import { SUBCOMMANDS, suggestions } from "./slash-command.ts";

const OUT_OF_DATE = "That is from another version of Slant. Use /slant help to see what this one does.";

function runCommand(chat: Chat, place: Place, name: string, options = {}): Promise<CommandResult> {
  const command = Object.hasOwn(SUBCOMMANDS, name) ? SUBCOMMANDS[name] : undefined;
  if (!command) throw new Refusal(OUT_OF_DATE);
  return command.run(chat, place, options);
}

async function resultOf(
  chat: Chat,
  interaction: ButtonInteraction | ChatInputCommandInteraction,
): Promise<CommandResult> {
  if (interaction.guildId) throw new Refusal("Slant only works in direct messages. Send me one.");
  const place = placeOf(interaction.user.id, interaction);
  if (interaction.isChatInputCommand()) {
    const [{ name = "", options = [] } = {}] = interaction.options.data;
    return runCommand(chat, place, name, Object.fromEntries(options.map(({ name, value }) => [name, value])));
  }
  const { action, questionId } = readButton(interaction.customId);
  switch (action) {
    case "reveal":
      return { panel: await chat.reveal(place, recordId(place, questionId)) };
    case "notice":
      return runCommand(chat, place, "on");
    case "agree":
      return { text: await agree(chat, place) };
    case "decline":
      return runCommand(chat, place, "off");
    case undefined:
      throw new Refusal(OUT_OF_DATE);
  }
}

function resultMessage(result: CommandResult): InteractionEditReplyOptions {
  if ("panel" in result) return panelMessage(result.panel);
  if ("notice" in result) return { content: NOTICE, components: [buttonRow(["agree", "decline"])] };
  return { content: literal(result.text, MOST.content), components: [] };
}

/** Answers a command, a click or a half-typed option. Only the person who acted sees the result. */
export async function answerInteraction(chat: Chat, interaction: Interaction): Promise<void> {
  if (interaction.isAutocomplete())
    return interaction.respond(suggestions(targetChoices(chat), interaction.options.getFocused()));
  if (!interaction.isButton() && !interaction.isChatInputCommand()) return;

  // Discord allows three seconds, so this comes before any work. A choice takes the place of its private notice.
  if (interaction.isButton() && interaction.message.flags.has(MessageFlags.Ephemeral)) await interaction.deferUpdate();
  else await interaction.deferReply({ flags: MessageFlags.Ephemeral });

  try {
    await interaction.editReply(resultMessage(await resultOf(chat, interaction)));
  } catch (error) {
    await interaction.editReply(resultMessage({ text: reportFailure(error) }));
  }
}
