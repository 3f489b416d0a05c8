import { hash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { findCheckpoint } from "../../src/model/checkpoint.ts";
import { serve } from "../stand-ins/loopback.ts";
import { scratch } from "../support.ts";
import { FIXTURES } from "./reference.ts";

const WEIGHTS = "model.safetensors";

/** A hub with one model, `tiny/llama`. `send` may meddle with the weights on their way out. */
async function startHub(send = (response, bytes) => response.end(bytes), replaced = {}) {
  const folder = join(FIXTURES, "llama");
  const files = {
    ...Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))])),
    ...replaced,
  };
  const requests = [];
  const url = await serve((request, response) => {
    const path = request.url.split("?")[0];
    requests.push({ name: path.split("/").at(-1), range: request.headers.range });
    if (path === "/api/models/tiny/llama/tree/main") {
      const entry = ([path, bytes]) => ({
        type: "file",
        path,
        size: bytes.length,
        lfs: path === WEIGHTS ? { oid: hash("sha256", bytes) } : undefined,
      });
      return response
        .setHeader("content-type", "application/json")
        .end(JSON.stringify(Object.entries(files).map(entry)));
    }
    const name = path.replace("/tiny/llama/resolve/main/", "");
    if (!files[name]) return response.writeHead(404).end();
    const from = Number(request.headers.range?.match(/\d+/)[0] ?? 0);
    response.writeHead(from > 0 ? 206 : 200, { "content-length": files[name].length - from });
    name === WEIGHTS ? send(response, files[name].subarray(from)) : response.end(files[name]);
  });
  const hub = { cache: scratch(), url };
  return { hub, requests, files, weights: join(hub.cache, "hub/tiny/llama", WEIGHTS) };
}

test("an interrupted download says so, resumes, and is then used without the hub", async () => {
  let interrupted = false;
  const { hub, requests, files, weights } = await startHub((response, bytes) => {
    if (interrupted) return response.end(bytes);
    interrupted = true;
    response.write(bytes.subarray(0, 50_000), () => setTimeout(() => response.destroy(), 300));
  });
  await expect(findCheckpoint("tiny/llama", hub)).rejects.toThrow(/model.safetensors stopped .* Run again to resume/);
  expect(existsSync(weights)).toBe(false);

  const progress = [];
  await findCheckpoint("tiny/llama", hub, (step) => progress.push(step));
  expect(requests.findLast(({ name }) => name === WEIGHTS).range).toMatch(/^bytes=[1-9]/);
  expect(readFileSync(weights).equals(files[WEIGHTS])).toBe(true);
  expect(progress.at(-1).done).toBe(progress.at(-1).total);

  requests.length = 0;
  expect((await findCheckpoint("tiny/llama", hub)).name).toBe("llama");
  expect(requests).toEqual([]);
});

test("damaged weights are not kept", async () => {
  const { hub, weights } = await startHub((response, bytes) => response.end(Buffer.from(bytes).fill(0, 9000, 9100)));
  await expect(findCheckpoint("tiny/llama", hub)).rejects.toThrow(/arrived damaged/);
  expect([existsSync(weights), existsSync(`${weights}.part`)]).toEqual([false, false]);
});

test("an unknown architecture is refused before its weights are fetched", async () => {
  const { hub, requests } = await startHub(undefined, { "config.json": Buffer.from('{"model_type": "bert"}') });
  await expect(findCheckpoint("tiny/llama", hub)).rejects.toThrow(/unknown architecture "bert"/);
  expect(requests.map(({ name }) => name)).not.toContain(WEIGHTS);
});

test.each(["tiny/nothing", "no-such-folder", "../no/such"])(
  "the unknown model %s is refused, and leaves nothing",
  async (name) => {
    const { hub } = await startHub();
    await expect(findCheckpoint(name, hub)).rejects.toThrow(/^Unknown model/);
    expect(readdirSync(hub.cache)).toEqual([]);
  },
);
