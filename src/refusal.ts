import type { z } from "zod";

/** Something that a person can put right. The message is one line that names the cause and the fix. */
export class Refusal extends Error {
  override name = "Refusal";
}

/** Validates data where it enters. `source` says where it came from, such as a file's path. */
export function parseOrRefuse<T extends z.ZodType>(schema: T, data: unknown, source: string): z.output<T> {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new Refusal([source, issue?.path.join("."), issue?.message].filter(Boolean).join(": "));
}
