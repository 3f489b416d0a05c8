import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Discord } from "../../stand-ins/discord.ts";
import { MODEL, scratch } from "../../support.ts";
import { FOOTER, shown, until } from "./running-bot.ts";

function start(settings) {
  const env = { ...process.env, SLANT_HOME: scratch(), SLANT_ROUTING: "keyword", SLANT_THREADS: "1", ...settings };
  const child = spawn(process.execPath, [resolve("dist/cli/main.js"), "start"], { env });
  onTestFinished(() => child.kill("SIGKILL"));
  const run = { child, stdout: "", stderr: "", ended: once(child, "close") };
  for (const name of ["stdout", "stderr"]) child[name].on("data", (text) => (run[name] += text));
  return run;
}

test("with a token, start prints the install link, answers, and on SIGTERM ends the reply in flight", async () => {
  const discord = await new Discord().start();
  onTestFinished(() => discord.close());
  const run = start({ DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, SLANT_MODEL: MODEL });
  await until(() => expect(run.stderr).toContain("slant is answering direct messages"));
  expect(run.stdout).toContain(`https://discord.com/oauth2/authorize?client_id=${discord.user.id}&scope=bot`);

  const person = discord.person();
  // Three, so that some are sure to be unfinished when the first starts to show.
  for (const topic of ["lighthouse", "forest", "harbour"]) person.say(`Write a long story about a ${topic}.`);
  await shown(person, 0, FOOTER);
  run.child.kill("SIGTERM");
  expect(await run.ended).toEqual([0, null]);
  expect(person.received()).toHaveLength(3);
  expect(person.received().at(-1).content).toContain("shutting down");
  expect(discord.rejections).toEqual([]);
  expect(run.stdout + run.stderr).not.toMatch(/lighthouse|stand-in\.bot\.token|Discord:|Warning/);
});

test.each([
  ["a bad token", false, /^slant: Discord refused DISCORD_TOKEN\. .*\n$/],
  ["an unreachable Discord", true, /^slant: Could not connect to Discord \(ECONNREFUSED\)\. .*\n$/],
])("%s is one line, before the model is looked for", async (_, closed, line) => {
  const discord = await new Discord().start();
  if (closed) await discord.close();
  else onTestFinished(() => discord.close());
  const run = start({ DISCORD_TOKEN: "wrong", DISCORD_API_URL: discord.apiUrl, SLANT_MODEL: scratch() });
  expect(await run.ended).toEqual([1, null]);
  expect(run.stderr).toMatch(line);
});
