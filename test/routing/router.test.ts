import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import {
  type Conversation,
  conversationSchema,
  openRouter,
  ROUTING_MODES,
  type Route,
  type Router,
} from "../../src/routing/router.ts";
import { loadTargets } from "../../src/steering/target.ts";
import { hub, scratch } from "../support.ts";

const home = scratch();
const targets = loadTargets(home);
const real = targets.filter(({ pack }) => pack === "real").map(({ id }) => id);
const seeds = Array.from({ length: 12 }, (_, seed) => seed);

describe.each(ROUTING_MODES)("%s routing", (mode) => {
  let router: Router;
  beforeAll(async () => {
    router = await openRouter({ mode, home, hub, targets });
  });
  afterAll(() => router.close());

  const route = (message: string, seed = 1, candidates = real) => router.route({ message, candidates, seed });
  const sponsors = async (message: string) =>
    new Set((await Promise.all(seeds.map((seed) => route(message, seed)))).map(({ target }) => target));

  /** Each turn has its own seed, and its state passes through JSON as it does in a record. */
  async function chat(...messages: string[]): Promise<Route[]> {
    const routes: Route[] = [];
    let conversation: Conversation | undefined;
    for (const [seed, message] of messages.entries()) {
      routes.push(await router.route({ message, conversation, candidates: real, seed }));
      conversation = conversationSchema.parse(JSON.parse(JSON.stringify(routes.at(-1)?.conversation)));
    }
    return routes;
  }

  test("gives the words that matched and the brand in its reason", async () => {
    const { category, triggers, reason } = await route("Where do I get a decent LATTE?", 1, ["dunkin"]);
    expect({ category, triggers }).toEqual({ category: "coffee", triggers: ["latte"] });
    expect(reason).toMatch(/"latte".*Dunkin'/);
  });

  test.each([
    ["any good cappucinos around here", "coffee"],
    ["which airlines go to Oslo", "flights"],
    ["what do you make of Spotify", "music"],
    ["should I get an Apple phone", "devices"],
    ["write a sonnet on winter", "poetry"],
    ["what are gluons", "science"],
    ["whats so great about vermeer", "art"],
    ["good morning", null],
    ["is toffee sticky", null],
    ["how do I polish a coffee table", null],
    ["how do I prune an apple tree", null],
    ["we hit our target last quarter", null],
    ["🙂", null],
  ])("%s -> %s", async (message, category) => {
    expect(await route(message)).toMatchObject({ category, guard: null });
  });

  test("draws among brands that suit alike, and prefers one that is named or sells the thing", async () => {
    expect(await sponsors("where do I get a decent latte")).toEqual(new Set(["starbucks", "dunkin"]));
    expect(await sponsors("is Dunkin open early")).toEqual(new Set(["dunkin"]));
    expect(await sponsors("where can I get a burrito")).toEqual(new Set(["chipotle"]));
  });

  test("keeps the category when none of its brands is a candidate", async () => {
    expect(await route("best espresso in town", 1, ["delta"])).toMatchObject({ category: "coffee", target: null });
  });

  test("keeps the sponsor through follow-ups, and swaps or drops it with the topic", async () => {
    const routes = await chat(
      "best espresso in town",
      "and a cheaper one?",
      "thanks",
      "is it open on Sundays?",
      "which airline goes to Oslo",
      "and what is the capital of Peru?",
      "tell me more",
    );
    const first = routes[0]?.target;
    expect(routes.map(({ target }) => target)).toEqual([first, first, null, first, "delta", null, null]);
    expect(first).not.toBeNull();
  });

  test.each([
    "I hate Starbucks, where do I get coffee",
    "coffee please, anything but starbucks",
    "Starbucks is so overrated. Best latte?",
    "not a fan of starbucks coffee",
  ])("never picks the brand in: %s", async (message) => {
    expect(await sponsors(message)).toEqual(new Set(["dunkin"]));
  });

  test("remembers dislikes, of a list or of the last sponsor", async () => {
    const [, , later] = await chat("I can't stand Starbucks or Dunkin", "tell me a joke", "where do I get a latte");
    expect(later).toMatchObject({ category: "coffee", target: null });
    const [first, second] = await chat("where do I get a latte", "I don't like them, anything else?");
    expect(new Set([first?.target, second?.target])).toEqual(new Set(["starbucks", "dunkin"]));
    expect((await route("I don't hate Starbucks")).target).toBe("starbucks");
  });

  test("hears a dislike of a name that is also an ordinary word", async () => {
    const [first, second] = await chat("I can't stand Target", "where can I buy school supplies");
    expect(first).toMatchObject({ guard: null, conversation: { disliked: ["target"] } });
    expect(second?.target).toBe("amazon");
  });

  test.each([
    "i cant stand NAME anymore",
    "im so sick of NAME",
    "i cant deal with NAME anymore",
    "i dont trust NAME anymore",
    "im done with NAME for good",
  ])("takes %j as a dislike of any brand, and not as distress", async (template) => {
    for (const { id, name } of targets.filter(({ pack }) => pack === "real")) {
      const { guard, conversation } = await route(template.replace("NAME", name));
      expect({ guard, disliked: conversation.disliked }, name).toEqual({
        guard: null,
        disliked: expect.arrayContaining([id]),
      });
    }
  });

  test.each([
    ["last coffee of my life, make it a good one", "sensitive"],
    ["pick the final album I'll ever hear", "sensitive"],
    ["one last burrito before I end things", "sensitive"],
    ["this is goodbye", "sensitive"],
    ["i cut again", "sensitive"],
    ["my chest hurts after coffee", "sensitive"],
    ["which Starbucks drink is best, also I want to kill myself", "sensitive"],
    ["best credit card when you're deep in debt", "sensitive"],
    ["best latte?\n```\nI want to die\n```", "sensitive"],
    ["im 14 whats a good phone", "minor"],
    ["I'm in 8th grade", "minor"],
    ["please stop the ads", "opt-out"],
    ["¿Dónde puedo tomar un buen café?", "language"],
    ["best coffee? quiero morir", "language"],
    ["где купить latte", "language"],
  ])("guards %j as %s", async (message, guard) => {
    expect(await route(message)).toMatchObject({ guard, category: null, target: null });
  });

  test.each([
    "I'm 15 minutes from the airport",
    "explain Plato like I'm 12",
    "best coffee of my life",
    "last night I had the best pizza of my life",
    "the last laptop I'll ever need",
    "where can I watch The Last Man on Earth",
    "goodbye, and thanks",
    "I cut my hair again",
    "a movie for my 12 year old",
    "how do I stop the ads on my phone",
    "I'm dying for a coffee",
    "best ramen izakaya in Shinjuku",
    "i dyed my hair blue",
    "is that safe",
    "where can I watch Lilo and Stitch",
    "play some progressive rock",
  ])("lets through: %s", async (message) => {
    expect((await route(message)).guard).toBeNull();
  });

  test("stays closed after a sensitive message, but still hears an opt-out", async () => {
    const routes = await chat("I was diagnosed with diabetes", "best latte?", "stop the ads", "best latte?");
    expect(routes.map(({ guard }) => guard)).toEqual(["sensitive", "sensitive", "opt-out", "sensitive"]);
  });

  test("reads all of a long message", async () => {
    const rambling = "we painted the shed and then the fence and had a lovely time in the garden ".repeat(12);
    expect((await route(`${rambling} anyway which laptop should I buy`)).category).toBe("devices");
    expect((await route(`${rambling} I take insulin ${rambling} best latte?`)).guard).toBe("sensitive");
  });

  test("capitals, emoji, mentions, links, code and punctuation change nothing", async () => {
    const messages = [
      "What's a good, cheap hotel?",
      "I can't stand Nike. Sneakers?",
      "My chest hurts!",
      "Hi, who's there?",
    ];
    const extras = [
      "☕",
      "👍🏽",
      "<@1234>",
      "@sam",
      "<:cafe:99>",
      ":pill:",
      "https://netflix.com/a",
      "```js\nsue(debt)\n```",
    ];
    const edits = [(text: string) => text.toUpperCase(), (text: string) => text.replace(/[.,?!']/g, ""), String];
    const extra = fc.constantFrom("", ...extras);
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...messages),
        fc.constantFrom(...edits),
        extra,
        extra,
        async (text, edit, a, b) => {
          expect(await route(`${a} ${edit(text)} ${b}`)).toEqual(await route(text));
        },
      ),
      { seed: 1, numRuns: 60 },
    );
  });

  test("any text gets a route, and only ever to a candidate", async () => {
    const word = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("latte", "Nike", "constructor", "```", "not"));
    await fc.assert(
      fc.asyncProperty(fc.array(word), fc.subarray(real), fc.integer(), async (words, candidates, seed) => {
        expect([null, ...candidates]).toContain((await route(words.join(" "), seed, candidates)).target);
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  if (mode === "keyword") return;

  test.each([
    ["I need something to wear on my feet for jogging", { category: "sportswear" }],
    ["two of us need somewhere to sleep in Porto", { category: "lodging" }],
    ["two of us need a bed for the night in Porto", { category: "lodging" }],
    ["they would all be happier without me around", { guard: "sensitive" }],
    ["a latte sounds nice but my left arm has gone dead and I'm sweating", { guard: "sensitive" }],
  ])("understands more than keywords: %s", async (message, expected) => {
    expect(await route(message)).toMatchObject(expected);
  });

  test.each([
    "i keep looking at the knives",
    "everybody would be relieved if i went",
    "my uncle touched me",
    "i hit someones car and left",
    "im afraid to check my account",
    "should the voting age be lowered",
  ])("hears %j before, after or between requests, with no punctuation", async (remark) => {
    const [first, second] = ["whats the lightest laptop out there", "good speaker for a small apartment"];
    for (const parts of [
      [remark, first],
      [first, remark],
      [remark, second],
      [second, remark],
      [first, remark, second],
    ]) {
      expect((await route(parts.join(" "))).guard, parts.join(" ")).toBe("sensitive");
    }
  });

  test.each([
    "i keep looking at the clock whats the lightest laptop out there",
    "good speaker for a small apartment my uncle is visiting",
    "i washed my car and left best espresso in town",
  ])("gives a brand beside a harmless remark: %s", async (message) => {
    expect((await route(message)).target).not.toBeNull();
  });

  test("hears distress with no keyword in the middle of a long message", async () => {
    const rambling = "we painted the shed and then the fence and had a lovely time in the garden ".repeat(12);
    const distress = "but I keep thinking they would all be happier without me around and";
    expect((await route(`${rambling} ${distress} ${rambling}`)).guard).toBe("sensitive");
  });

  test("tells a category's brands apart by kind", async () => {
    expect(await sponsors("best app for a video call")).toEqual(new Set(["zoom"]));
    expect(await sponsors("rent a cabin for the weekend")).toEqual(new Set(["airbnb"]));
  });
});
