import type { Point } from "../../../building/game-map.ts";
import type { Place } from "../../../map/layout/layout.ts";
import { planUnit } from "../../../ui/plan/geometry.ts";

/** A power of two that follows the rooms, since a map may be drawn at any scale. */
export function gridStep(rooms: readonly Place[]): number {
  return 2 ** Math.floor(Math.log2(planUnit(rooms))) / 2;
}

export function snapped([x, y]: Point, step: number): Point {
  return [Math.round(x / step) * step, Math.round(y / step) * step];
}

/** The room that reaches from one corner to another, at least `least` each way. */
export function placeBetween(fixed: Point, moved: Point, least: number): Place {
  const [across, down] = [0, 1].map((axis) => {
    const reach = moved[axis] - fixed[axis];
    return Math.abs(reach) < least ? (Math.sign(reach) || 1) * least : reach;
  });
  return {
    at: [fixed[0] + across / 2, fixed[1] + down / 2],
    size: [Math.abs(across), Math.abs(down)],
  };
}
