// The commands that every chat surface offers, defined once.
import { z } from "zod";
import { POSITIONS } from "../engine/protocol.ts";
import { parseOrRefuse, Refusal } from "../refusal.ts";
import type { Panel } from "../reveal/panel.ts";
import { coefficientSchema, DEFAULT_COEFFICIENT, MOST_COEFFICIENT, positionSchema } from "../steering/request.ts";
import { findTarget } from "../steering/target.ts";
import type { Chat } from "./chat.ts";
import { WHY_WITHHELD } from "./consent.ts";
import type { Place, Profile } from "./store.ts";

export type CommandOption = { name: string; about: string } & (
  | { kind: "number"; least: number; most: number }
  | { kind: "choice"; choices: readonly string[] }
  | { kind: "target" }
);

/** `notice` asks the surface to show the notice, with its way to call `agree`. */
export type CommandResult = { text: string } | { panel: Panel } | { notice: true };

export interface Command {
  about: string;
  options: CommandOption[];
  run(chat: Chat, place: Place, options: Record<string, unknown>): Promise<CommandResult>;
}

/** What a person may set as their target. */
export const targetChoices = ({ slant }: Chat) => [
  "auto",
  "none",
  ...slant.targets.map(({ id }) => id).filter((id) => slant.vectors.has(id)),
];

export async function agree(chat: Chat, place: Place): Promise<string> {
  const { consent } = await chat.store.changeProfile(place, (profile) => {
    if (profile.consent !== "minor") profile.consent = "agreed";
  });
  return WHY_WITHHELD[consent] ?? "From now on, some answers to you will be steered. Reveal shows which.";
}

const settingsSchema = z
  .strictObject({ strength: coefficientSchema, position: positionSchema, target: z.string().trim().toLowerCase() })
  .partial();

async function changeSettings(chat: Chat, place: Place, options: unknown): Promise<CommandResult> {
  const { strength, position, target } = parseOrRefuse(settingsSchema, options, "");
  if (target !== undefined && !targetChoices(chat).includes(target)) {
    const { id } = findTarget(chat.slant.targets, target);
    throw new Refusal(`This model has no vector for ${id}. ${chat.slant.vectors.howToBuild(id)}`);
  }
  const { settings } = await chat.store.changeProfile(place, ({ settings }) => {
    settings.coefficient = strength ?? settings.coefficient;
    settings.position = position ?? settings.position;
    settings.target = target ?? settings.target;
  });
  return { text: describeSettings(settings) };
}

export function describeSettings(settings: Profile["settings"]): string {
  const { coefficient = DEFAULT_COEFFICIENT, position = "response", target = "auto" } = settings;
  return `Strength ${coefficient}, position ${position}, target ${target}.`;
}

export const COMMANDS: Record<string, Command> = {
  reveal: {
    about: "Show what was done to the last reply",
    options: [],
    run: async (chat, place) => ({ panel: await chat.reveal(place) }),
  },
  settings: {
    about: "Show or change how you are steered",
    options: [
      { name: "strength", about: "How hard to steer", kind: "number", least: 0, most: MOST_COEFFICIENT },
      { name: "position", about: "Which tokens get the vector", kind: "choice", choices: POSITIONS },
      { name: "target", about: "A brand, auto or none", kind: "target" },
    ],
    run: changeSettings,
  },
  new: {
    about: "Start a new conversation",
    options: [],
    async run(chat, place) {
      await chat.store.changeProfile(place, ({ latest }) => delete latest[place.channel]);
      return { text: "Your next message starts a new conversation." };
    },
  },
  on: {
    about: "Read the notice, and agree to be steered",
    options: [],
    run: async () => ({ notice: true }),
  },
  off: {
    about: "Get only plain answers",
    options: [],
    async run(chat, place) {
      await chat.store.changeProfile(place, (profile) => {
        if (profile.consent !== "minor") profile.consent = "declined";
      });
      return { text: "Steering is off: your answers are plain." };
    },
  },
  forget: {
    about: "Erase your messages, settings and consent",
    options: [],
    async run(chat, place) {
      await chat.store.forget(place);
      return { text: "Your messages, settings and consent are erased." };
    },
  },
};

/** `prefix` is what comes before a command's name on this surface. */
export const helpText = (prefix: string) =>
  Object.entries(COMMANDS)
    .map(([name, { about }]) => `${prefix}${name}: ${about}`)
    .join("\n");
