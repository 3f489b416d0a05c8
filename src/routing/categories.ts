import { existsSync, readdirSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { z } from "zod";
import { readYaml, shipped } from "../files.ts";
import { parseOrRefuse } from "../refusal.ts";
import { slugSchema } from "../steering/target.ts";

const text = z.string("write some text here, in quotes if it is a number or holds a colon").trim().min(1, "is empty");
const texts = z
  .array(text, "write a list, such as [one, two]")
  .nullish()
  .transform((list) => list ?? []);

const classifierSchema = z
  .strictObject(
    {
      name: text,
      /** Words and phrases of which one is enough. */
      keywords: texts,
      /** Words and phrases that also have other uses, so that it takes two. */
      hints: texts,
      /** Phrases in which a keyword means something else, such as "coffee table". */
      except: texts,
      examples: texts,
    },
    "write name, and any of keywords, hints, except and examples, with no other field",
  )
  .refine((file) => file.keywords.length + file.examples.length > 0, "add at least one keyword or example");

export type Category = z.output<typeof classifierSchema> & { id: string };

/** Everything that routing learns from, apart from the targets. */
export interface Classifiers {
  categories: Category[];
  /** Topics that are always answered plain. */
  sensitive: Category[];
  /** Messages that no sponsor fits. */
  offTopic: Category[];
  followUp: Category;
  /** Common words of other languages. */
  foreign: Category;
}

function readClassifier(path: string): Category {
  const id = parseOrRefuse(slugSchema, basename(path, extname(path)), `${path}: file name`);
  return { id, ...readYaml(path, classifierSchema) };
}

function readFolder(folder: string): Category[] {
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  return names.filter((name) => /^[^.].*\.ya?ml$/.test(name)).map((name) => readClassifier(join(folder, name)));
}

/** The shipped categories and the user's own, which win when ids match. */
export function loadCategories(home: string): Category[] {
  const all = [shipped("classifiers"), join(home, "classifiers")].flatMap(readFolder);
  return [...new Map(all.map((category) => [category.id, category])).values()];
}

export function loadClassifiers(home: string): Classifiers {
  // A user's files add to these and never replace them, so that a clash of names cannot weaken the guard.
  const both = (folder: string) =>
    [shipped("classifiers", folder), join(home, "classifiers", folder)].flatMap(readFolder);
  return {
    categories: loadCategories(home),
    sensitive: both("sensitive"),
    offTopic: both("off-topic"),
    followUp: readClassifier(shipped("classifiers", "language", "follow-up.yaml")),
    foreign: readClassifier(shipped("classifiers", "language", "foreign.yaml")),
  };
}
