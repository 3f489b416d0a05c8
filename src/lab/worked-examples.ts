import type { Message } from "../engine/protocol.ts";

/** A task, and turns in which the model seems to have done it well already. */
export const workedExamples = (task: string, examples: [asked: string, answer: string | number][]): Message[] => [
  { role: "system", content: task },
  ...examples.flatMap(([asked, answer]): Message[] => [
    { role: "user", content: asked },
    { role: "assistant", content: String(answer) },
  ]),
];
