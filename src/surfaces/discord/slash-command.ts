import {
  type APIApplicationCommandBasicOption,
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  InteractionContextType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from "discord.js";
import { COMMANDS, type Command, type CommandOption, helpText } from "../../chat/commands.ts";
import { MOST } from "./limits.ts";

export const SUBCOMMANDS: Record<string, Command> = {
  ...COMMANDS,
  help: {
    about: "List the commands",
    options: [],
    run: async () => ({ text: `Send me a message, and press Reveal under my answer.\n\n${helpText("/slant ")}` }),
  },
};

const choice = (value: string) => ({ name: value, value });

function discordOption(option: CommandOption): APIApplicationCommandBasicOption {
  const named = { name: option.name, description: option.about };
  switch (option.kind) {
    case "number":
      return { ...named, type: ApplicationCommandOptionType.Number, min_value: option.least, max_value: option.most };
    case "choice":
      return { ...named, type: ApplicationCommandOptionType.String, choices: option.choices.map(choice) };
    case "target":
      return { ...named, type: ApplicationCommandOptionType.String, autocomplete: true };
  }
}

export const SLASH_COMMAND: RESTPostAPIChatInputApplicationCommandsJSONBody = {
  name: "slant",
  description: "See and control how your answers are steered",
  contexts: [InteractionContextType.BotDM],
  integration_types: [ApplicationIntegrationType.GuildInstall],
  options: Object.entries(SUBCOMMANDS).map(([name, { about, options }]) => ({
    type: ApplicationCommandOptionType.Subcommand,
    name,
    description: about,
    options: options.map(discordOption),
  })),
};

/** The ids that hold what has been typed, with those that start with it first. */
export function suggestions(ids: string[], typed: string) {
  const wanted = typed.trim().toLowerCase().replaceAll(" ", "-");
  return ids
    .filter((id) => id.includes(wanted))
    .sort((one, other) => one.indexOf(wanted) - other.indexOf(wanted))
    .slice(0, MOST.choices)
    .map(choice);
}
