import { mkdir } from "node:fs/promises";
import lockfile from "proper-lockfile";
import type { OnProgress } from "../progress.ts";

const OPTIONS = {
  /** The lock of a killed process lapses after this many milliseconds. */
  stale: 10_000,
  update: 2_000,
  // A suspended process loses its lock too. Files are checked or renamed into place, so going on does no harm.
  onCompromised() {},
};

/** Lets one process at a time fill a folder of the cache. */
export async function withLock(folder: string, work: () => Promise<void>, onProgress?: OnProgress): Promise<void> {
  await mkdir(folder, { recursive: true });
  const release = await lockfile.lock(folder, OPTIONS).catch((error) => {
    if (error.code !== "ELOCKED") throw error;
    onProgress?.({ label: "Waiting for another Slant process", done: 0, total: 1 });
    return lockfile.lock(folder, { ...OPTIONS, retries: { retries: 86_400, factor: 1, minTimeout: 500 } });
  });
  try {
    await work();
  } finally {
    await release().catch(() => {});
  }
}
