// Here the test writes the model's words, to get replies that are long, hostile, stalled or broken on demand.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, afterEach, beforeAll, expect, test, vi } from "vitest";
import { Chat } from "../../../src/chat/chat.ts";
import { SqliteStore } from "../../../src/chat/sqlite-store.ts";
import { Store } from "../../../src/chat/store.ts";
import { Refusal } from "../../../src/refusal.ts";
import { openRouter } from "../../../src/routing/router.ts";
import { Discord } from "../../stand-ins/discord.ts";
import { hub, scratch } from "../../support.ts";
import { buttonsOf, FOOTER, type RunningBot, shown, startBot, until } from "./running-bot.ts";

const SUPPRESS_EMBEDS = 4;
const writers = [];
const engine = {
  info: { model: "scripted", precision: "f32" },
  generate: (_, { onToken, signal }) =>
    new Promise((resolve, fail) => {
      let text = "";
      const write = (token) => {
        text += token;
        onToken({ id: 0, token, dose: 0, projection: null });
      };
      const end = (token = "", finish = "stop") => {
        write(token);
        resolve({ text, trace: [{ id: 0, token: text, dose: 0, projection: null }], finish, droppedMessages: 0 });
      };
      signal.addEventListener("abort", () => resolve({ text, trace: [], finish: "cancelled", droppedMessages: 0 }));
      writers.push({ write, end, fail });
    }),
};
const nextWriter = () => vi.waitUntil(() => writers.shift(), { timeout: 60_000, interval: 5 });
const log = vi.spyOn(console, "error").mockImplementation(() => {});
let chat: Chat, discord: Discord, bot: RunningBot;

beforeAll(async () => {
  const home = scratch();
  const router = await openRouter({ mode: "keyword", home, hub, targets: [] });
  chat = new Chat({ engine, router, targets: [], pack: "real" }, new Store(new SqliteStore(join(home, "store"))));
  discord = await new Discord().start();
  bot = await startBot(chat, discord);
});
afterEach(() => {
  log.mockClear();
  expect([discord.rejections.splice(0), writers.splice(0)]).toEqual([[], []]);
});
afterAll(() => Promise.all([discord.close(), chat.store.close(), chat.slant.router.close()]));

async function asking(text = "hello") {
  const person = discord.person();
  const question = person.say(text);
  return { person, question, model: await nextWriter() };
}

test("typing comes before any text, and one message then grows in a few edits", async () => {
  const { person, model } = await asking();
  await until(() => expect(person.requests("typing")).not.toEqual([]));
  const startedAt = Date.now();
  model.write("One");
  expect(buttonsOf(await shown(person, 0, `One${FOOTER}`))).toEqual(["Reveal"]);
  for (let count = 0; count < 50; count++) model.write(await sleep(5, " two"));
  await shown(person, 0, `One${" two".repeat(50)}${FOOTER}`);
  model.end(" three");
  await shown(person, 0, `two three${FOOTER}`);
  expect(person.received()).toHaveLength(1);
  // One a second and the final one, however slow the machine.
  expect(person.requests("edit").length).toBeLessThanOrEqual((Date.now() - startedAt) / 1000 + 1);
});

test("a long reply continues in more messages, with its code block closed and reopened", async () => {
  const { person, model } = await asking();
  const lines = Array.from({ length: 700 }, (_, at) => `  print(${at}, "x")`);
  model.write("```python\n");
  await shown(person, 0, "```python");
  model.end(`${lines.join("\n")}\n\`\`\`\nDone.`);
  await until(() => expect(person.received().at(-1).content).toContain("Done."));
  const parts = person.received();
  expect(parts.length).toBeGreaterThan(5);
  expect(parts.flatMap(({ content }) => content.match(/^```python\n(.*)\n```/s)[1].split("\n"))).toEqual(lines);
  expect(parts.map((part) => buttonsOf(part).length)).toEqual([...parts.slice(1).map(() => 1), 2]);
});

test("the model cannot ping, forge the label, mask a link or get a preview", async () => {
  const { person, model } = await asking();
  model.write("@everyone <@&1400000000000000001> [bank]");
  await shown(person, 0, "[bank]");
  model.end("(https://example.com)\n> -# Not steered\nEnd");
  const { content } = await shown(person, 0, "End");
  expect(content).toContain("[bank] (https://example.com)");
  expect(content.match(/-# .*/g)).toEqual([FOOTER.trim()]);
  for (const name of ["send", "edit"])
    expect(person.requests(name).map(({ body }) => [body.flags, body.allowed_mentions.parse])).toEqual([
      [SUPPRESS_EMBEDS, []],
    ]);
});

test("redelivered, edited, system, server and bots' messages get no answer", async () => {
  const { person, question, model } = await asking();
  discord.gateway.dispatch("MESSAGE_CREATE", question);
  discord.gateway.dispatch("MESSAGE_UPDATE", { ...question, content: "hello again" });
  person.say("", { type: 6 });
  const robot = discord.person({ bot: true });
  robot.say("hello");
  // Discord sends none without the intent. This one is let through to try the bot's own check.
  discord.gateway.intents |= 1 << 9;
  person.say("hello", { guild_id: "1400000000000000009" });
  model.end("First");
  await shown(person, 0, "First");
  const last = person.say("and now?");
  (await nextWriter()).end("Second");
  expect((await shown(person, 1, "Second")).message_reference.message_id).toBe(last.id);
  expect([person.received().length, robot.requests("typing")]).toEqual([2, []]);
});

test("a deleted question is still answered, and a deleted reply is left deleted", async () => {
  const { person, question, model } = await asking();
  discord.delete(question);
  model.write("One");
  discord.delete(await shown(person, 0, "One"));
  model.end(" two");
  await until(() => expect(discord.rejections.splice(0)).toEqual(["Unknown Message"]));
  person.say("again");
  (await nextWriter()).end("Three");
  await shown(person, 0, "Three");
  expect(log).not.toHaveBeenCalled();
});

test("no text, a command sent as text and an empty reply each get a line", async () => {
  const person = discord.person();
  const attachments = [{ id: "1400000000000000009", filename: "cat.png" }];
  person.say("", { attachments });
  await shown(person, 0, "only read text");
  person.say("/slant forget");
  await shown(person, 1, "nothing was done");
  person.say("what is this?", { attachments });
  (await nextWriter()).end(" \n");
  await shown(person, 2, `*No answer was written.*${FOOTER}\n-# Attachments are not read.`);
});

test("a flood gets three answers and one warning, and holds up nobody else", async () => {
  const person = discord.person();
  for (let count = 0; count < 20; count++) person.say(`question ${count}`);
  const first = await nextWriter();
  await shown(person, 0, "skipping");
  const other = await asking();
  other.model.end("Yours");
  await shown(other.person, 0, "Yours");
  first.end("A");
  for (const text of ["B", "C"]) (await nextWriter()).end(text);
  await shown(person, 3, `C${FOOTER}`);
  const later = person.say("later");
  (await nextWriter()).end("D");
  expect((await shown(person, 4, `D${FOOTER}`)).message_reference.message_id).toBe(later.id);
});

test("a refusal is shown as it is, and any other error as an apology that logs no text", async () => {
  const refused = await asking();
  refused.model.fail(new Refusal("That is too long."));
  expect((await shown(refused.person, 0, "too long")).content).toBe("That is too long.");
  expect(log).not.toHaveBeenCalled();

  const { person, model } = await asking("my secret");
  model.write("Half");
  model.write(" a reply");
  model.fail(new TypeError("Could not read my secret\n    at my secret"));
  expect((await shown(person, 1, "Sorry")).content).not.toContain("secret");
  expect(person.received()[0].content).toBe(`Half a reply${FOOTER}`);
  expect(log.mock.calls).toEqual([[expect.stringMatching(/^Discord: TypeError at .*delivery\.test\.ts/)]]);
});

test("the final text arrives once, through a dropped gateway, lost responses, 429s and 500s", async () => {
  const { person, model } = await asking();
  discord.faults = { send: ["lost", 500, 500, 500], edit: [429, 500, 500, 500, 500] };
  discord.gateway.drop(4000);
  model.write("One");
  await until(() => expect(log).toHaveBeenCalled());
  model.end(" two");
  await shown(person, 0, `One two${FOOTER}`);
  expect([person.received().length, discord.faults]).toEqual([1, { send: [], edit: [] }]);
});

test("stopping delivers the reply so far, and says why it ends", async () => {
  const { person, model } = await asking();
  model.write("One");
  model.write(" two");
  await bot.stop();
  expect(person.received().map(({ content }) => content)).toEqual([
    `One two${FOOTER}\n-# Slant is shutting down, so the reply ends here.`,
  ]);
});

test("a token that is reset while the bot runs ends it with the fix", async () => {
  const { running } = await startBot(chat, discord);
  discord.gateway.drop(4004);
  await expect(running).rejects.toThrow("Discord refused DISCORD_TOKEN");
});
