// `npm run bench -- NAME ARGS` runs bench/NAME.ts, which says at its top what it measures.
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";

const [name] = process.argv.splice(2, 1);
const names = readdirSync(fileURLToPath(new URL(".", import.meta.url)))
  .filter((file) => file.endsWith(".ts") && file !== "main.ts")
  .map((file) => file.slice(0, -".ts".length));

if (name && names.includes(name)) await import(`./${name}.ts`);
else {
  console.error(`Choose a benchmark: ${names.join(", ")}.`);
  process.exitCode = 1;
}
