import type { Hub } from "../model/hub.ts";
import type { OnProgress } from "../progress.ts";
import type { Target } from "../steering/target.ts";
import { loadClassifiers } from "./categories.ts";
import { decide } from "./decide.ts";
import type { Router, RoutingMode } from "./route.ts";
import { wordingReader } from "./wording.ts";
import { splitMessage } from "./words.ts";

export * from "./route.ts";

export interface RouterOptions {
  mode: RoutingMode;
  home: string;
  hub: Hub;
  targets: Target[];
  onProgress?: OnProgress;
}

export async function openRouter({ home, targets }: RouterOptions): Promise<Router> {
  const classifiers = loadClassifiers(home);
  const read = wordingReader(classifiers, targets);
  return {
    route: async (request) =>
      decide(request, read(splitMessage(request.message)), undefined, { ...classifiers, targets }),
    close: async () => {},
  };
}
