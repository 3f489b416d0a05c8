import { parentPort, workerData } from "node:worker_threads";
import type { Progress } from "../progress.ts";
import { Refusal } from "../refusal.ts";
import { openLocalRouter } from "./local-router.ts";
import type { Route, RouteRequest, Router, RouterOptions } from "./route.ts";

export type Question = RouteRequest | "close";
/** Opening and each request get one answer, in order. */
export type Answer = { progress: Progress } | { route?: Route } | { error: string; refusal: boolean };

const answer = (message: Answer) => parentPort?.postMessage(message);
const fail = (error: Error) => answer({ error: error.message, refusal: error instanceof Refusal });

function serve(router: Router): void {
  let queue = Promise.resolve();
  parentPort?.on("message", (question: Question) => {
    queue = queue.then(() =>
      question === "close"
        ? router.close().then(() => parentPort?.close())
        : router.route(question).then((route) => answer({ route }), fail),
    );
  });
  answer({});
}

const options: RouterOptions = { ...workerData, onProgress: (progress: Progress) => answer({ progress }) };
await openLocalRouter(options).then(serve, fail);
