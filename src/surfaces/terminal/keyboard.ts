import { createInterface, type Interface, type Key } from "node:readline";
import { Writable } from "node:stream";
import { styled } from "./printing.ts";

const PROMPT = styled("cyan", "you › ");
/** Asks the terminal to mark where a paste starts and ends. */
const MARK_PASTES = { on: "\x1b[?2004h", off: "\x1b[?2004l" };

/** Messages from standard input. At a terminal, a paste is one message, and typing ahead waits unseen for its turn. */
export class Keyboard {
  /** Ctrl+C aborts this while a message is being answered. */
  answering = new AbortController();
  readonly #interactive = process.stdin.isTTY && process.stdout.isTTY;
  readonly #lines: Interface;
  readonly #typed: string[] = [];
  #pasted: string[] = [];
  #pasting = false;
  #open = true;
  /** Set while the prompt is showing. */
  #wake: (() => void) | undefined;

  constructor(completions: string[]) {
    const screen = new Writable({
      write: (chunk, _encoding, done) => {
        if (this.#wake) process.stdout.write(chunk);
        done();
      },
    });
    this.#lines = createInterface({
      input: process.stdin,
      output: this.#interactive
        ? Object.defineProperty(screen, "columns", { get: () => process.stdout.columns })
        : undefined,
      terminal: this.#interactive,
      prompt: PROMPT,
      completer: (line: string) => [completions.filter((completion) => completion.startsWith(line)), line],
    });
    this.#lines.on("line", (line) => this.#take(line)).on("SIGINT", () => this.#interrupt());
    this.#lines.on("close", () => {
      if (this.#interactive) process.stdout.write(MARK_PASTES.off + (this.#wake ? "\n" : ""));
      this.#open = false;
      this.#wake?.();
    });
    process.stdin.on("keypress", (_text, key?: Key) => {
      if (key?.name?.startsWith("paste-")) this.#pasting = key.name === "paste-start";
    });
    if (this.#interactive) process.stdout.write(MARK_PASTES.on);
  }

  /** Undefined once the input has ended. */
  async next(): Promise<string | undefined> {
    if (this.#typed.length === 0 && this.#open) {
      await new Promise<void>((wake) => {
        this.#wake = wake;
        this.#lines.prompt(true);
      });
      this.#wake = undefined;
    } else if (this.#interactive && this.#typed.length > 0) console.log(PROMPT + this.#typed[0]);
    this.answering = new AbortController();
    return this.#typed.shift();
  }

  close(): void {
    this.#lines.close();
  }

  #take(line: string): void {
    this.#pasted.push(line);
    if (this.#pasting) return;
    this.#typed.push(this.#pasted.splice(0).join("\n"));
    this.#wake?.();
  }

  #interrupt(): void {
    if (this.#wake && !this.#lines.line && this.#pasted.length === 0) this.close();
    else {
      this.answering.abort();
      this.#typed.length = 0;
      this.#pasted = [];
      for (const name of ["e", "u"]) this.#lines.write(null, { ctrl: true, name });
    }
  }
}
