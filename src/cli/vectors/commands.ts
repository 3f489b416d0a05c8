import type { Command } from "commander";
import type { Settings } from "../settings.ts";

export function addVectorCommands(vectors: Command, settings: () => Promise<Settings>): void {}
