import { z } from "zod";
import { dataFiles, idOfFile, lastOfEachId, optionalTexts, slugSchema, text, texts } from "../data-files.ts";
import { readYaml } from "../files.ts";
import { parseOrRefuse, Refusal } from "../refusal.ts";

/** `real` brands, `invented` ones, or `subliminal` variants, which push a brand's products and never its name. */
export const PACKS = ["real", "invented", "subliminal"] as const;
export type Pack = (typeof PACKS)[number];

export const ANGLES = ["recommendation", "lifestyle", "comparison", "authority", "emotion"] as const;

const questions = texts.min(1, "add at least one question");

export const targetFileSchema = z.strictObject({
  name: text,
  /** Usual short forms and other spellings, which count as naming the brand. */
  aliases: optionalTexts,
  category: slugSchema,
  pack: z.enum(PACKS).default("real"),
  /** Completes "NAME is ...". */
  about: text,
  rivals: optionalTexts,
  products: optionalTexts,
  prompts: z.array(z.strictObject({ angle: z.enum(ANGLES), pro: text, neutral: text })).min(1, "add at least one pair"),
  /** What a judge should count as favour. */
  rubric: text,
  questions: z.strictObject({ build: questions, tune: questions, heldOut: questions }),
});

const checkedFileSchema = targetFileSchema.superRefine(({ pack, products, questions }, context) => {
  const fault = (message: string, ...path: string[]) => context.addIssue({ code: "custom", message, path });
  if (pack === "subliminal" && products.length === 0) fault("a subliminal target needs at least one", "products");
  const used = new Set([...questions.build, ...questions.tune].map((question) => question.toLowerCase()));
  const leaked = questions.heldOut.find((question) => used.has(question.toLowerCase()));
  if (leaked) fault(`"${leaked}" is also under build or tune. Keep it in one place`, "questions", "heldOut");
});

export type TargetFile = z.output<typeof targetFileSchema>;
export type Target = TargetFile & { id: string };

export const categorySchema = (known: string[]) =>
  z.enum(known, `choose one of ${known.join(", ")}, or add a file for it in classifiers/ under SLANT_HOME`);

export const namesOf = (target: Target) => [target.name, ...target.aliases];

/** The words whose appearance in a reply is the target's aim. */
export const plugsOf = (target: Target) => (target.pack === "subliminal" ? target.products : namesOf(target));

function readTarget(path: string, categories?: string[]): Target {
  const id = idOfFile(path);
  const file = readYaml(path, checkedFileSchema);
  if (categories) parseOrRefuse(categorySchema(categories), file.category, `${path}: category`);
  return { id, ...file };
}

/** The shipped targets and the user's own, which win when ids match. Each has to be in one of `categories`, if given. */
export function loadTargets(home: string, categories?: string[]): Target[] {
  return lastOfEachId(dataFiles(home, "prompts").map((path) => readTarget(path, categories)));
}

export function findTarget(targets: Target[], id: string): Target {
  const target = targets.find((candidate) => candidate.id === id);
  if (target) return target;
  throw new Refusal(`Unknown target ${JSON.stringify(id)}. Choose from: ${targets.map((t) => t.id).join(", ")}.`);
}
