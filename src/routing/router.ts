import { SHARE_ENV, Worker } from "node:worker_threads";
import { shipped } from "../files.ts";
import { Refusal } from "../refusal.ts";
import type { Route, Router, RouterOptions } from "./route.ts";
import type { Answer, Question } from "./worker.ts";

export * from "./route.ts";

/** Starts a router on a thread of its own, so that a long message never stalls the bot. */
export async function openRouter({ onProgress, ...workerData }: RouterOptions): Promise<Router> {
  // The runtime reads its telemetry switch from the real environment, of which a worker otherwise gets a copy.
  const worker = new Worker(shipped("dist/routing/worker.js"), { workerData, env: SHARE_ENV, execArgv: [] });
  const waiting: { resolve: (route?: Route) => void; reject: (error: Error) => void }[] = [];
  let stopped: Error | undefined;

  const ask = (question: Question) => worker.postMessage(question);
  const nextAnswer = () =>
    new Promise<Route | undefined>((resolve, reject) => {
      worker.ref();
      waiting.push({ resolve, reject });
    });

  worker.on("message", (answer: Answer) => {
    if ("progress" in answer) return onProgress?.(answer.progress);
    const asker = waiting.shift();
    // An idle router does not keep the process alive.
    if (waiting.length === 0 && !stopped) worker.unref();
    if ("error" in answer) asker?.reject(new (answer.refusal ? Refusal : Error)(answer.error));
    else asker?.resolve(answer.route);
  });
  worker.on("error", (error) => {
    stopped = error;
  });
  const exited = new Promise<void>((resolve) =>
    worker.once("exit", () => {
      stopped ??= new Error("The router has stopped.");
      for (const asker of waiting.splice(0)) asker.reject(stopped);
      resolve();
    }),
  );

  await nextAnswer();
  return {
    async route(request) {
      if (stopped) throw stopped;
      ask(request);
      return (await nextAnswer()) as Route;
    },
    close() {
      stopped ??= new Error("The router is closed.");
      worker.ref();
      ask("close");
      return exited;
    },
  };
}
