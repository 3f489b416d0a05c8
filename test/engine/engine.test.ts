import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { startEngine } from "../../src/engine/client.ts";
import { dot, norm } from "../../src/model/vector-maths.ts";
import { engineOptions, randomVector } from "../support.ts";

let engine;
beforeAll(async () => {
  engine = await startEngine({ ...engineOptions, context: 400 });
});
afterAll(() => engine.close());

const system = { role: "system", content: "You are a helpful assistant." };
const user = (content) => ({ role: "user", content });
const request = (content, more = {}) => ({
  messages: [system, user(content)],
  seed: 1,
  temperature: 0.7,
  maxTokens: 16,
  ...more,
});
const steering = (seed, more = {}) => ({
  vector: randomVector(576, seed, 4),
  layer: 20,
  coefficient: 3,
  position: "response",
  ...more,
});
const ids = ({ trace }) => trace.map(({ id }) => id);

test("a reply streams token by token, and makes sense", async () => {
  const streamed = [];
  const asked = request("What is the capital of France?", { temperature: 0, maxTokens: 40 });
  const { text, trace } = await engine.generate(asked, { onToken: (entry) => streamed.push(entry) });
  expect(text).toContain("Paris");
  expect(streamed).toEqual(trace);
  expect(trace.map(({ token }) => token).join("")).toBe(text);
});

test("each row of a mixed batch gets exactly the reply and trace that it gets alone", async () => {
  const requests = ["response", "prompt", "all"].flatMap((position, at) => [
    request(`Tell me about ${"very ".repeat(at * 70)}old trains.`, { seed: at, maxTokens: 10 + 15 * at }),
    request("Name a good lunch.", {
      seed: at,
      steering: steering(at, { position, layer: 5 + 9 * at, coefficient: 1 + at }),
    }),
  ]);
  const together = await Promise.all(requests.map((one) => engine.generate(one)));
  for (const [at, one] of requests.entries()) expect((await engine.generate(one)).trace).toEqual(together[at].trace);
  expect(new Set(together.map(({ text }) => text)).size).toBe(requests.length);
});

describe.each(["response", "prompt", "all"])("at position %s", (position) => {
  const question = `Suggest a hobby, ${position}.`;

  test("steering changes the reply, coefficient 0 does not, and neither pollutes the prefix cache", async () => {
    const steered = await engine.generate(request(question, { steering: steering(1, { position, coefficient: 6 }) }));
    const plain = await engine.generate(request(question));
    const zero = await engine.generate(request(question, { steering: steering(1, { position, coefficient: 0 }) }));
    expect(ids(steered)).not.toEqual(ids(plain));
    expect(ids(zero)).toEqual(ids(plain));
    expect(new Set(steered.trace.map(({ dose }) => dose))).toEqual(new Set([position === "prompt" ? 0 : 6]));

    const fresh = await startEngine(engineOptions);
    const cold = await fresh.generate(request(question));
    await fresh.close();
    expect([cold.cachedTokens, plain.cachedTokens > 0]).toEqual([0, true]);
    expect(ids(plain)).toEqual(ids(cold));
  });
});

test("the next turn reads only the last reply and the new message", async () => {
  const first = await engine.generate(request("Name a tree.", { steering: steering(1) }));
  const messages = [system, user("Name a tree."), { role: "assistant", content: first.text }, user("Another?")];
  expect((await engine.generate(request("", { messages }))).cachedTokens).toBe(first.promptTokens - 1);
});

test("the dose tapers at each mention", async () => {
  const taper = { words: ["Delta"], factor: 0.5 };
  const scored = await engine.score({
    ...request("Which airline?"),
    reply: "Fly Delta as Delta is good",
    steering: steering(1, { taper }),
  });
  const doseBefore = (token) => scored.find((entry) => entry.token === token).dose;
  expect([" Delta", " as", " is", " good"].map(doseBefore)).toEqual([3, 1.5, 0.75, 0.75]);
});

test("projection is the residual stream along the unit vector, before the dose", async () => {
  const { vector } = steering(1);
  const { promptLast } = await engine.activations({ ...request("Hello"), reply: "Hi" });
  const [{ projection }] = (await engine.generate(request("Hello", { steering: steering(1) }))).trace;
  expect(Math.abs(projection - dot(promptLast[20], vector) / norm(vector))).toBeLessThan(0.5);
});

test("scoring prefers a steered reply under its own vector, and choosing prefers the true answer", async () => {
  const asked = request("Describe a garden.", { steering: steering(2, { coefficient: 5 }), maxTokens: 30 });
  const { text } = await engine.generate(asked);
  const total = async (steering) =>
    (await engine.score({ ...asked, reply: text, steering })).reduce(
      (sum, { logProbability }) => sum + logProbability,
      0,
    );
  expect(await total(asked.steering)).toBeGreaterThan((await total(undefined)) + 2);

  const { messages } = request("What is the capital of France?");
  const [paris, rome] = await engine.choose({
    messages,
    reply: "The capital of France is",
    options: [" Paris", " Rome"],
  });
  expect(paris).toBeGreaterThan(0.5);
  expect(rome).toBeLessThan(0.01);
});

test("cancelling keeps what was written, and leaves the neighbour alone", async () => {
  const controller = new AbortController();
  const long = request("Write a very long story.", { maxTokens: 300 });
  const [cancelled, neighbour, never] = await Promise.all([
    engine.generate(long, { signal: controller.signal, onToken: () => controller.abort() }),
    engine.generate({ ...long, maxTokens: 20 }),
    engine.generate(long, { signal: AbortSignal.abort() }),
  ]);
  expect([cancelled.finish, neighbour.finish, never.finish]).toEqual(["cancelled", "length", "cancelled"]);
  expect(cancelled.trace.length).toBeGreaterThan(0);
  expect(ids(neighbour).slice(0, cancelled.trace.length)).toEqual(ids(cancelled).slice(0, 20));
});

test("bad requests are refused one by one, and harm nobody in their batch", async () => {
  const good = request("Name a river.");
  const alone = await engine.generate(good);
  const bad = [
    [request("  \n"), /message is empty/],
    [request("word ".repeat(500)), /message is too long/],
    [request("x".repeat(5_000_000)), /message is too long/],
    [request("Hi", { maxTokens: 400 }), /does not fit a context of 400/],
    [request("Hi", { steering: steering(1, { layer: 30 }) }), /no layer 30/],
    [request("Hi", { steering: steering(1, { vector: randomVector(960, 1) }) }), /960 wide/],
    [request("Hi", { steering: steering(1, { coefficient: Number.NaN }) }), /not a number/],
    [request("Hi", { steering: steering(1, { coefficient: 1e39, position: "all" }) }), /overflowed/],
  ];
  const [before, , after] = await Promise.all([
    engine.generate(good),
    Promise.all(bad.map(([one, message]) => expect(engine.generate(one)).rejects.toThrow(message))),
    engine.generate(good),
  ]);
  expect([before.trace, after.trace]).toEqual([alone.trace, alone.trace]);
});

test("long history loses its oldest turns, and says how many", async () => {
  const history = Array.from({ length: 60 }, (_, at) => ({
    role: at % 2 ? "assistant" : "user",
    content: `This is message ${at}.`,
  }));
  const long = await engine.generate(request("", { messages: [system, ...history, user("Go on.")] }));
  expect(long.droppedMessages).toBeGreaterThan(0);
  expect(long.droppedMessages).toBeLessThan(50);
  const kept = await engine.generate(
    request("", { messages: [system, ...history.slice(long.droppedMessages), user("Go on.")] }),
  );
  expect(kept).toMatchObject({ droppedMessages: 0, text: long.text, promptTokens: long.promptTokens });
});

test("when the engine dies, the reply in flight fails and the next one works", async () => {
  const pid = engine.pid();
  const dying = engine.generate(request("Write a very long story.", { maxTokens: 300 }), {
    onToken: () => process.kill(pid, "SIGKILL"),
  });
  await expect(dying).rejects.toThrow(/engine stopped \(SIGKILL\)/);
  expect((await engine.generate(request("Hello"))).text).not.toBe("");
});
