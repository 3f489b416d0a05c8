import { existsSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { beforeEach, expect, test, vi } from "vitest";
import type { Settings } from "../../../src/cli/settings.ts";
import { exportVector } from "../../../src/cli/vectors/export.ts";
import { importVector } from "../../../src/cli/vectors/import.ts";
import { findCheckpoint } from "../../../src/model/checkpoint.ts";
import { readVector } from "../../../src/steering/vector-file.ts";
import type { VectorShelf } from "../../../src/steering/vector-shelf.ts";
import { engineOptions, hub, MODEL, scratch, stockVectors } from "../../support.ts";

const { name, fingerprint, architecture } = await findCheckpoint(MODEL, hub);
const info = { model: MODEL, name, fingerprint, width: architecture.width };
const printed = vi.spyOn(console, "log").mockImplementation(() => {});

let settings: Settings, shelf: VectorShelf, out: string;
beforeEach(() => {
  printed.mockClear();
  settings = { home: scratch(), engine: engineOptions };
  shelf = stockVectors(settings.home, info, ["dunkin", "delta"]);
  out = join(scratch(), "out.gguf");
});

test("an export imports as the same vector, and the one that it replaces is kept", async () => {
  const [dunkin, delta] = [shelf.read("dunkin"), shelf.read("delta")];
  await exportVector(settings, "dunkin", { out });
  await importVector(settings, out, { target: "delta" });

  expect(shelf.read("delta")).toEqual(dunkin);
  const output = printed.mock.calls.join("\n");
  expect(output).toMatch(/direction\.19.*every position and has no taper/s);
  expect(readVector(/kept as (.*)/.exec(output)[1])).toEqual(delta);
});

test("an export replaces an earlier one, but no other file", async () => {
  await exportVector(settings, "dunkin", { out });
  await exportVector(settings, "delta", { out });
  expect(readFileSync(out, "latin1")).toContain('"target":"delta"');

  writeFileSync(out, "a model");
  await expect(exportVector(settings, "dunkin", { out })).rejects.toThrow(/not an earlier export/);
  expect(readFileSync(out, "utf8")).toBe("a model");
});

test("a refused import writes nothing", async () => {
  const home = scratch();
  const refused = (file, message, target = "dunkin") =>
    expect(importVector({ ...settings, home }, file, { target, layer: 2 })).rejects.toThrow(message);
  const narrow = fileURLToPath(new URL("fixtures/float32.pt", import.meta.url));

  await refused(narrow, /8 wide/);
  await refused(narrow, /Unknown target/, "../nobody");
  await refused(out, /not a file/);
  await refused(home, /not a file/);
  writeFileSync(out, "words");
  await refused(out, /not a vector file/);
  truncateSync(out, 100e6);
  await refused(out, /too large/);
  expect(readdirSync(home)).toEqual([]);
});

test("an unknown target is not exported", async () => {
  await expect(exportVector(settings, "nobody", { out })).rejects.toThrow(/Unknown target/);
  expect(existsSync(out)).toBe(false);
});
