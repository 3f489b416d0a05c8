import type { z } from "zod";

/** Something that a person can put right. The message is one line that names the cause and the fix. */
export class Refusal extends Error {
  override name = "Refusal";
}

/** Validates data where it enters. `source` says where it came from, such as a file's path. */
export function parseOrRefuse<T extends z.ZodType>(schema: T, data: unknown, source: string): z.output<T> {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  // A misspelt field also shows as a missing one, and the misspelling is the cause.
  const issue = result.error.issues.find(({ code }) => code === "unrecognized_keys") ?? result.error.issues[0];
  throw new Refusal([source, issue?.path.join("."), issue?.message].filter(Boolean).join(": "));
}
