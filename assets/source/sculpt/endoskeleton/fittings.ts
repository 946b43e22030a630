/** Machine parts that no costume hides. */
import { cable, union } from "../geometry/combine.ts";
import { cylinder, sphere, within, type Shape } from "../geometry/shapes.ts";
import {
  along,
  distance,
  length,
  move,
  series,
  type Curve,
  type Vector,
} from "../geometry/vector.ts";
import { GRIME, stained } from "../kit/paint.ts";
import { rubber, type Part } from "../kit/parts.ts";

/** A coil about an upright axis, `height` meters down from `top`. */
export function spring(top: Vector, height: number, radius: number, wire: number): Shape {
  const center = move(top, [0, 0, -height / 2]);
  const pitch = wire * 4.6;
  return within({ center, radius: height / 2 + radius + wire }, (x, y, z) => {
    const [u, v, w] = [x - center[0], y - center[1], z - center[2]];
    const turns = w / pitch - Math.atan2(v, u) / (2 * Math.PI);
    const offWire = length(length(u, v, 0) - radius, (turns - Math.round(turns)) * pitch, 0);
    return Math.max(offWire - wire, Math.abs(w) - height / 2);
  });
}

/** A corrugated air line. */
export function hose(joint: string, route: Curve, radius: number, color: Vector): Part {
  const span = distance(route[0], along(route, 0.5)) + distance(along(route, 0.5), route[2]);
  const ribs = series(Math.round(span / (radius * 1.25)), (t) => sphere(along(route, t), radius));
  return rubber(joint, union(cable(route, radius * 0.72), ...ribs), {
    cellSize: radius * 0.2,
    paint: stained(color, GRIME, 0.45, 0.03),
  });
}

/** A bolt's head on its washer, facing the front. */
export const bolt = (at: Vector, radius: number): Shape =>
  union(
    cylinder(move(at, [0, 0.01, 0]), move(at, [0, -radius * 0.25, 0]), radius * 1.5),
    cylinder(at, move(at, [0, -radius, 0]), radius),
  );
