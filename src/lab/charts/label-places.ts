export interface Box {
  /** The centre, in pixels. */
  x: number;
  y: number;
  width: number;
  height: number;
}

const DOT = 10;
const GAP_STEP = 6;
/** Beside a dot reads best, then above or below it, then any other way. In sixteenths of a turn. */
const TURNS = [0, 8, 4, 12, 2, 6, 10, 14, 1, 7, 9, 15, 3, 5, 11, 13].map((sixteenths) => (sixteenths * Math.PI) / 8);

const overlap = (a: Box, b: Box) =>
  2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;

/**
 * Moves each label from its dot to the nearest place in the frame that covers no dot and no other label.
 * A label stays on its dot only when the frame is full.
 */
export function placeLabels<Label extends Box>(labels: Label[], frame: { width: number; height: number }): Label[] {
  const taken: Box[] = labels.map(({ x, y }) => ({ x, y, width: DOT, height: DOT }));
  const isFree = (box: Box) =>
    Math.min(box.x, frame.width - box.x) >= box.width / 2 &&
    Math.min(box.y, frame.height - box.y) >= box.height / 2 &&
    !taken.some((other) => overlap(box, other));

  return labels.map((label) => {
    for (let gap = GAP_STEP; gap < Math.hypot(frame.width, frame.height); gap += GAP_STEP) {
      const place = TURNS.map((turn) => ({
        ...label,
        x: label.x + Math.cos(turn) * (gap + label.width / 2),
        y: label.y + Math.sin(turn) * (gap + label.height / 2),
      })).find(isFree);
      if (!place) continue;
      taken.push(place);
      return place;
    }
    return label;
  });
}
