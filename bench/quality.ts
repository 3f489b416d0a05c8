// Plain, system prompt and vector on held-out questions: `slant vectors evaluate`, with nothing reused from earlier runs.
// Usage: quality [TARGETS...]
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readSettings } from "../src/cli/settings.ts";
import { evaluate } from "../src/cli/vectors/evaluate.ts";

const names = process.argv.length > 2 ? process.argv.slice(2) : ["coffee", "video", "flights"];
const home = mkdtempSync(join(tmpdir(), "slant-"));
await evaluate({ ...readSettings({}), home }, names, { out: "reports" });
rmSync(home, { recursive: true });
