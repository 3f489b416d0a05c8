import { join } from "node:path";
import { type Classifiers, loadClassifiers } from "./categories.ts";
import { decide } from "./decide.ts";
import { meaningReader } from "./meaning.ts";
import type { Router, RouterOptions } from "./route.ts";
import { wordingReader } from "./wording.ts";
import { splitMessage } from "./words.ts";

async function openMeaning(classifiers: Classifiers, { hub, targets, onProgress }: RouterOptions) {
  // Imported here so that keyword mode never loads the runtime.
  const [{ openEmbedder }, { embedExamples }] = await Promise.all([import("./embedder.ts"), import("./examples.ts")]);
  const embedder = await openEmbedder(hub, onProgress);
  const examples = await embedExamples(classifiers, targets, {
    embedder,
    folder: join(hub.cache, "routing"),
    onProgress,
  });
  return { read: meaningReader(examples, embedder), close: embedder.close };
}

/** A router that works on the caller's thread. */
export async function openLocalRouter(options: RouterOptions): Promise<Router> {
  const { mode, home, targets } = options;
  const classifiers = loadClassifiers(home);
  const readWording = wordingReader(classifiers, targets);
  const meaning = mode === "semantic" ? await openMeaning(classifiers, options) : undefined;
  return {
    async route(request) {
      const wording = readWording(splitMessage(request.message));
      return decide(request, wording, await meaning?.read(wording.corrected), { ...classifiers, targets });
    },
    close: async () => meaning?.close(),
  };
}
