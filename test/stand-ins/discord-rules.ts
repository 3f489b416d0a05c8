// What Discord refuses, as its documentation reads. The numbers are written out here, apart from the bot's own.
import { z } from "zod";

export class Rejection extends Error {
  constructor(
    readonly status,
    readonly code,
    message,
  ) {
    super(message);
  }
}

const text = (most) => z.string().trim().min(1).max(most);
const distinct = (values) => new Set(values).size === values.length;

const button = z.object({ type: z.literal(2), style: z.int().min(1).max(4), label: text(80), custom_id: text(100) });
const rows = z
  .array(z.object({ type: z.literal(1), components: z.array(button).min(1).max(5) }))
  .max(5)
  .refine((rows) => distinct(rows.flatMap((row) => row.components.map((button) => button.custom_id))));

const embed = z.object({
  title: text(256).optional(),
  description: text(4096).optional(),
  fields: z
    .array(z.object({ name: text(256), value: text(1024) }))
    .max(25)
    .default([]),
  footer: z.object({ text: text(2048) }).optional(),
});
const wordsOf = ({ title, description, fields, footer }) =>
  [title, description, footer?.text, ...fields.flatMap(({ name, value }) => [name, value])].join("");

export const MESSAGE = z.object({
  content: z.string().max(2000).optional(),
  nonce: z.string().max(25).optional(),
  components: rows.optional(),
  embeds: z
    .array(embed)
    .max(10)
    .refine((embeds) => embeds.map(wordsOf).join("").length <= 6000)
    .optional(),
  // Stricter than Discord, which would ping: no send or edit may leave a mention live.
  allowed_mentions: z.strictObject({ parse: z.tuple([]), replied_user: z.literal(false) }),
});

export const CHOICES = z.array(z.object({ name: text(100), value: text(100) })).max(25);

const named = z.object({ name: z.string().regex(/^[-_a-z0-9]{1,32}$/), description: text(100) });
const listOf = (item) =>
  z
    .array(item)
    .max(25)
    .refine((items) => distinct(items.map(({ name }) => name)));
const option = named
  .extend({ type: z.int().min(3).max(11), choices: CHOICES.optional(), autocomplete: z.boolean().optional() })
  .refine(({ choices, autocomplete }) => !(choices && autocomplete));
export const COMMAND_LIST = listOf(
  named.extend({ options: listOf(named.extend({ type: z.literal(1), options: listOf(option) })) }),
);

export function check(schema, body) {
  const { error } = schema.safeParse(body);
  if (error) throw new Rejection(400, 50035, `Invalid Form Body: ${z.prettifyError(error)}`);
}

export function checkNotEmpty({ content, embeds, files }) {
  if (!content?.trim() && !embeds?.length && !files?.length)
    throw new Rejection(400, 50006, "Cannot send an empty message");
}
