import { EventEmitter } from "node:events";
import { appendFileSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import type { KeyvStoreAdapter } from "keyv";
import Database from "libsql";
import { Refusal } from "../refusal.ts";

const SWEEP_MS = 60_000;

/** A keyv adapter on one SQLite file. keyv's own needs a compiler or a download at install time on Node 20. */
export class SqliteStore extends EventEmitter implements KeyvStoreAdapter {
  readonly opts = {};
  readonly #database: Database.Database;
  readonly #sweeper: NodeJS.Timeout;

  constructor(path: string) {
    super();
    try {
      mkdirSync(dirname(path), { recursive: true });
      // Made here, since SQLite would let every user read it.
      appendFileSync(path, "", { mode: 0o600 });
      this.#database = new Database(path);
      // Deleted text is overwritten, and no write-ahead log keeps a copy of it.
      this.#database.exec(`
        PRAGMA busy_timeout = 5000;
        PRAGMA secure_delete = ON;
        CREATE TABLE IF NOT EXISTS entries (key TEXT PRIMARY KEY, value TEXT NOT NULL, expires INTEGER);
        CREATE INDEX IF NOT EXISTS by_expiry ON entries (expires) WHERE expires IS NOT NULL;
      `);
    } catch (error) {
      throw new Refusal(
        `Could not open ${path} (${(error as Error).message}). Move it away, or set another SLANT_HOME.`,
      );
    }
    this.#sweep();
    this.#sweeper = setInterval(() => this.#sweep(), SWEEP_MS).unref();
  }

  async get<Value>(key: string): Promise<Value | undefined> {
    const row = this.#query("SELECT value FROM entries WHERE key = ?", (query) => query.get(key));
    return (row as { value: Value } | undefined)?.value;
  }

  async set(key: string, value: string, ttl?: number): Promise<void> {
    const expires = ttl === undefined ? null : Date.now() + ttl;
    this.#query("INSERT OR REPLACE INTO entries VALUES (?, ?, ?)", (query) => query.run(key, value, expires));
  }

  async delete(key: string): Promise<boolean> {
    return this.#query("DELETE FROM entries WHERE key = ?", (query) => query.run(key)).changes > 0;
  }

  async clear(): Promise<void> {
    this.#query("DELETE FROM entries", (query) => query.run());
  }

  async disconnect(): Promise<void> {
    clearInterval(this.#sweeper);
    this.#database.close();
  }

  #query<T>(sql: string, use: (query: Database.Statement) => T): T {
    try {
      return use(this.#database.prepare(sql));
    } catch (error) {
      throw new Refusal(
        `The store failed (${(error as Error).message}). Check that SLANT_HOME is writable and has room.`,
      );
    }
  }

  #sweep(): void {
    try {
      this.#query("DELETE FROM entries WHERE expires <= ?", (query) => query.run(Date.now()));
    } catch (error) {
      process.emitWarning(`Expired text is not yet erased. ${(error as Error).message}`);
    }
  }
}
