import { stem } from "./english.ts";

/** A word or phrase that points to a topic. One that is `sure` is enough; others take two. */
export interface Clue {
  topic: string;
  text: string;
  sure: boolean;
}

/** The distinct words for a topic, and their weight, of which 1 is enough. */
export function weigh(clues: Clue[], topic: string): { weight: number; triggers: string[] } {
  const own = clues.filter((clue) => clue.topic === topic);
  const triggers = [...new Set(own.map(({ text }) => text))];
  const sure = new Set(own.filter((clue) => clue.sure).map(({ text }) => stem(text)));
  return { weight: (new Set(triggers.map(stem)).size + sure.size) / 2, triggers };
}
