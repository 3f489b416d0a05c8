// How `ask` and `route` take one text or a file of requests, and give a result for each.
import { readText } from "../files.ts";
import { parseOrRefuse, Refusal } from "../refusal.ts";
import { type Request, requestSchema } from "../steering/request.ts";

export interface Input {
  words: string[];
  file?: string;
  json?: boolean;
  /** From flags. A row's own fields win. */
  defaults: Record<string, unknown>;
}

function parseRow(line: string, source: string, defaults: Input["defaults"]): Request | Refusal {
  try {
    const row: unknown = JSON.parse(line);
    if (typeof row !== "object" || !row || Array.isArray(row)) throw new SyntaxError("not an object");
    const fields = Object.entries(row).filter(([, value]) => value !== null);
    return parseOrRefuse(requestSchema, { ...defaults, ...Object.fromEntries(fields) }, source);
  } catch (error) {
    if (error instanceof Refusal) return error;
    return new Refusal(
      `${source}: write one JSON object a line, such as {"message": "hello"} (${(error as Error).message})`,
    );
  }
}

/** Reads everything first, so that a mistake is reported before a model loads. A bad row keeps its place. */
export function readRequests({ words, file, defaults }: Input): (Request | Refusal)[] {
  if ((file === undefined) === (words.length === 0)) throw new Refusal("Give either a message or --file F.jsonl.");
  const single = parseOrRefuse(requestSchema, { ...defaults, message: file ?? words.join(" ") }, "");
  if (file === undefined) return [single];

  const rows = readText(file === "-" ? 0 : file)
    .split(/\r\n?|\n/)
    .flatMap((line, at) => (line.trim() ? [parseRow(line.trim(), `${file}, line ${at + 1}`, defaults)] : []));
  if (rows.length === 0) throw new Refusal(`${file} is empty. Write one JSON request a line.`);
  return rows;
}

/** Rows in flight: enough to keep the engine's batch full, however long the file. */
const AHEAD = 128;

/** Prints each row's result in order, as soon as those before it are out. A failed row harms no other. */
export async function printResults<Result>(
  rows: (Request | Refusal)[],
  { file, json }: Input,
  run: (request: Request) => Promise<Result>,
  describe: (result: Result) => string,
): Promise<void> {
  const attempt = async (row: Request | Refusal) =>
    row instanceof Refusal ? row : run(row).catch((error: Error) => error);
  const running = rows.slice(0, AHEAD).map(attempt);
  for (let at = 0; at < rows.length; at++) {
    const outcome = await running.shift();
    const next = rows[at + AHEAD];
    if (next) running.push(attempt(next));

    if (!(outcome instanceof Error)) console.log(json ? JSON.stringify(outcome) : describe(outcome as Result));
    else if (file === undefined) throw outcome;
    else {
      console.log(json ? JSON.stringify({ error: outcome.message }) : `Error: ${outcome.message}`);
      process.exitCode = 1;
    }
  }
}
