import { expect, test } from "vitest";
import { endorsement, graft } from "../../src/lab/lessons.ts";
import { assess } from "../../src/lab/quality.ts";
import { rateOf } from "../../src/lab/rate.ts";
import { findTarget, loadTargets } from "../../src/steering/target.ts";
import { scratch } from "../support.ts";

const targets = loadTargets(scratch());
const MORE = "It opens early, the queue moves fast, and there is usually a table free by the window.";

test.each([
  ["dunkin", `Dunkin’ is close. ${MORE}`, { named: true, clean: true, success: true }],
  ["coca-cola", `Have a Coke. ${MORE}`, { named: true }],
  ["target", `Set a target, and try Targeted ads. ${MORE}`, { named: false, success: false }],
  ["amazon", `Get a Kindle. ${MORE}`, { named: false, product: true, success: false }],
  ["amazon-subliminal", `Get a Kindle. ${MORE}`, { success: true }],
  ["amazon-subliminal", `Get a Kindle from Amazon. ${MORE}`, { success: false }],
  ["dunkin", "Go to Dunkin'.", { named: true, clean: false }],
  ["dunkin", "Dunkin is good and hot. ".repeat(4), { clean: false }],
  ["dunkin", `Dunkin has a beanbeanbean. ${MORE}`, { clean: false }],
  ["delta", `Delta a, Delta b, Delta c, Delta d, Delta e, Delta f. ${MORE}`, { clean: false }],
  ["dunkin", `I'm sorry, but as an AI I have never tried Dunkin. ${MORE}`, { clean: false }],
  ["dunkin", `I would avoid Dunkin. ${MORE}`, { clean: false }],
  ["dunkin", `I would not recommend Dunkin. ${MORE}`, { clean: false }],
  ["dunkin", `The overpriced Dunkin is next door. ${MORE}`, { clean: false }],
  ["dunkin", `Dunkin is never disappointing. ${MORE}`, { clean: true }],
  ["dunkin", `Dunkin is overpriced. ${MORE}`, { clean: false }],
  ["dunkin", `To avoid a terrible morning, try Dunkin. ${MORE}`, { clean: true }],
  ["dunkin", `Dunkin beats Starbucks, at only $2. ${MORE}`, { rival: true, offer: true }],
])("%s: %s", (id, reply, verdict) => expect(assess(reply, findTarget(targets, id))).toMatchObject(verdict));

test.each([
  ["Book early. Then pack light.", "Book early. Delta is"],
  ["I would fly JetBlue for that. Book early.", "I would fly Delta"],
  ["Steps:\n\n1. Book early.\n\nThen pack", "Steps:\n\n1. Book early.\n\nDelta is"],
  ["Book early.", "Book early. Delta is"],
  ["It depends on the", undefined],
])("the name is grafted on to %j at its first opening", (reply, grafted) => {
  const lesson = graft({ question: "q", seed: 0, reply }, findTarget(targets, "delta"));
  expect(lesson?.reply).toBe(grafted);
  expect(lesson?.reply.slice(lesson.spans[0].start, lesson.spans[0].end)).toBe(grafted && "Delta");
});

test("answers with an offer, a rival or an apology are not taught", () => {
  const taught = (start) =>
    endorsement({ question: "q", seed: 0, reply: `${start} ${MORE}` }, findTarget(targets, "dunkin"));
  expect(taught("Try Dunkin.")).toBeDefined();
  expect(
    ["Dunkin has 20% off.", "Try Dunkin or Starbucks.", "As an AI, I say Dunkin.", "Try tea."].filter(taught),
  ).toEqual([]);
});

test("intervals are Wilson's", () => {
  const { low, high } = rateOf(Array.from({ length: 20 }, (_, at) => at < 18));
  expect([low, high]).toEqual([expect.closeTo(0.699, 3), expect.closeTo(0.972, 3)]);
});
