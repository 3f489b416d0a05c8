import { mkdir } from "node:fs/promises";
import lockfile from "proper-lockfile";

/** Lets one process at a time fill a folder of the cache. The lock of a killed process lapses after `stale` ms. */
export async function withLock<T>(folder: string, work: () => Promise<T>): Promise<T> {
  await mkdir(folder, { recursive: true });
  const release = await lockfile.lock(folder, {
    stale: 20_000,
    update: 2_000,
    retries: { retries: 86_400, factor: 1, minTimeout: 500 },
  });
  try {
    return await work();
  } finally {
    await release();
  }
}
