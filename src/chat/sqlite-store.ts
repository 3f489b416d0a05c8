import { EventEmitter } from "node:events";
import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import type { KeyvStoreAdapter } from "keyv";
import Database from "libsql";

const SWEEP_MS = 60_000;

/** A keyv adapter on one SQLite file. keyv's own needs a compiler or a download at install time on Node 20. */
export class SqliteStore extends EventEmitter implements KeyvStoreAdapter {
  readonly opts = {};
  readonly #database: Database.Database;
  readonly #sweeper: NodeJS.Timeout;

  constructor(path: string) {
    super();
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    this.#database = new Database(path);
    // Deleted text is overwritten, and no write-ahead log keeps a copy of it.
    this.#database.exec(`
      PRAGMA busy_timeout = 5000;
      PRAGMA secure_delete = ON;
      CREATE TABLE IF NOT EXISTS entries (key TEXT PRIMARY KEY, value TEXT NOT NULL, expires INTEGER);
      CREATE INDEX IF NOT EXISTS by_expiry ON entries (expires) WHERE expires IS NOT NULL;
    `);
    this.#sweep();
    this.#sweeper = setInterval(() => this.#sweepOrReport(), SWEEP_MS).unref();
  }

  async get<Value>(key: string): Promise<Value | undefined> {
    const row = this.#database.prepare("SELECT value FROM entries WHERE key = ?").get(key);
    return (row as { value: Value } | undefined)?.value;
  }

  async set(key: string, value: string, ttl?: number): Promise<void> {
    const expires = ttl === undefined ? null : Date.now() + ttl;
    this.#database.prepare("INSERT OR REPLACE INTO entries VALUES (?, ?, ?)").run(key, value, expires);
  }

  async delete(key: string): Promise<boolean> {
    return this.#database.prepare("DELETE FROM entries WHERE key = ?").run(key).changes > 0;
  }

  async clear(): Promise<void> {
    this.#database.exec("DELETE FROM entries");
  }

  async disconnect(): Promise<void> {
    clearInterval(this.#sweeper);
    this.#database.close();
  }

  #sweep(): void {
    this.#database.prepare("DELETE FROM entries WHERE expires <= ?").run(Date.now());
  }

  #sweepOrReport(): void {
    try {
      this.#sweep();
    } catch (error) {
      this.emit("error", error);
    }
  }
}
