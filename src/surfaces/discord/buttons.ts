// A button's id holds all that a click needs, so buttons outlive a restart.
import { ActionRowBuilder, ButtonBuilder, ButtonStyle } from "discord.js";

const BUTTONS = {
  reveal: { label: "Reveal", style: ButtonStyle.Secondary },
  notice: { label: "Try steered answers", style: ButtonStyle.Primary },
  agree: { label: "I agree", style: ButtonStyle.Secondary },
  decline: { label: "Keep my answers plain", style: ButtonStyle.Secondary },
};

export type Action = keyof typeof BUTTONS;

export const buttonRow = (actions: Action[], questionId = "") =>
  new ActionRowBuilder<ButtonBuilder>().addComponents(
    actions.map((action) => new ButtonBuilder({ ...BUTTONS[action], customId: `${action}:${questionId}` })),
  );

export function readButton(customId: string): { action: Action | undefined; questionId: string } {
  const [name = "", questionId = ""] = customId.split(":");
  return { action: Object.hasOwn(BUTTONS, name) ? (name as Action) : undefined, questionId };
}
