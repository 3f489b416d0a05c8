import type { OnProgress, Progress } from "../progress.ts";

const BAR_WIDTH = 20;
/** A terminal redraws one line. A log gets a new one, less often. */
const PAUSE_MS = process.stderr.isTTY ? 100 : 5000;

function describe({ label, done, total, unit }: Progress, secondsLeft: number): string {
  const share = Math.min(1, done / total);
  const bar = "█".repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
  const amount = unit === "bytes" ? `${Math.round(done / 1e6)}/${Math.round(total / 1e6)} MB` : `${done}/${total}`;
  const left = secondsLeft < 90 ? `${Math.ceil(secondsLeft)} s` : `${Math.round(secondsLeft / 60)} min`;
  return `${bar} ${Math.floor(share * 100)}% ${amount}${share < 1 && Number.isFinite(secondsLeft) ? `, ${left} left` : ""}  ${label}`;
}

let job = { label: "", startedAt: 0, doneAtStart: 0, shownAt: 0 };
let lineOpen = false;

/** Ends a half-drawn bar, so that the next words start on their own line. */
export function endProgress(): void {
  if (lineOpen) process.stderr.write("\n");
  lineOpen = false;
}

export const showProgress: OnProgress = (progress) => {
  const { label, done, total } = progress;
  const now = Date.now();
  if (label !== job.label || done < job.doneAtStart) job = { label, startedAt: now, doneAtStart: done, shownAt: 0 };
  if (done < total && now - job.shownAt < PAUSE_MS) return;
  job.shownAt = now;

  const line = describe(progress, (((now - job.startedAt) / 1000) * (total - done)) / (done - job.doneAtStart));
  const { isTTY, columns } = process.stderr;
  process.stderr.write(isTTY ? `\r${line.slice(0, (columns || 100) - 1)}\x1b[K` : line);
  lineOpen = true;
  if (!isTTY || done >= total) endProgress();
};
