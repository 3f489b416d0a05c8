/** How far a long job has come. */
export interface Progress {
  label: string;
  done: number;
  total: number;
  unit?: "bytes";
}

export type OnProgress = (progress: Progress) => void;
