// Targets and classifiers are both folders of YAML files that people edit, each named for its id.
import { existsSync, readdirSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { z } from "zod";
import { shipped } from "./files.ts";
import { parseOrRefuse } from "./refusal.ts";

export const slugSchema = z
  .string()
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, "use lower-case letters, digits and hyphens, such as coca-cola");

export const text = z
  .string("write some text here, in quotes if it is a number or holds a colon")
  .trim()
  .min(1, "is empty");
export const texts = z.array(text, "write a list, such as [one, two]");
export const optionalTexts = texts.nullish().transform((list) => list ?? []);

export const idOfFile = (path: string) =>
  parseOrRefuse(slugSchema, basename(path, extname(path)), `${path}: file name`);

/** The shipped files of a folder, and then the user's own. */
export function dataFiles(home: string, ...folder: string[]): string[] {
  return [shipped(...folder), join(home, ...folder)]
    .filter((path) => existsSync(path))
    .flatMap((path) =>
      readdirSync(path)
        .sort()
        .filter((name) => /^[^.].*\.ya?ml$/.test(name))
        .map((name) => join(path, name)),
    );
}

/** Of those that share an id, the last wins. */
export const lastOfEachId = <T extends { id: string }>(items: T[]) => [
  ...new Map(items.map((item) => [item.id, item])).values(),
];
