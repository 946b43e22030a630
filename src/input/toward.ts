import type { Point } from "../building/game-map.ts";
import type { Direction } from "./actions.ts";

const HEADINGS: Record<Direction, Point> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
};

/** The item that lies next in a direction: near, and better still, straight ahead. */
export function nextToward<T>(
  [x, y]: Point,
  direction: Direction,
  items: readonly T[],
  placeOf: (item: T) => Point,
): T | null {
  const [aheadX, aheadY] = HEADINGS[direction];
  let best: T | null = null;
  let bestCost = Infinity;
  for (const item of items) {
    const [itemX, itemY] = placeOf(item);
    const ahead = (itemX - x) * aheadX + (itemY - y) * aheadY;
    const aside = Math.abs((itemX - x) * aheadY + (itemY - y) * aheadX);
    const cost = ahead + 2 * aside;
    if (ahead > 0 && cost < bestCost) [best, bestCost] = [item, cost];
  }
  return best;
}
