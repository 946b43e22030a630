/** Wheels, and the key that winds them. */
import { carve, mirrored, placed, stretched, union } from "../geometry/combine.ts";
import { frameAt, ORIGIN } from "../geometry/frame.ts";
import { capsule, cylinder, ring, sphere, within, type Shape } from "../geometry/shapes.ts";
import { clamp, length, type Vector } from "../geometry/vector.ts";
import { brass, type Part } from "../kit/parts.ts";
import type { Joint } from "../posing/skeleton.ts";
import { BRASS } from "./look.ts";

/** A spoked wheel that faces the front, with a tooth every `pitch` meters. */
export function gear(center: Vector, radius: number, pitch: number, spokes = 5): Shape {
  const teeth = Math.round((2 * Math.PI * radius) / pitch);
  const sector = (2 * Math.PI) / spokes;
  return within({ center, radius: radius + pitch }, (x, y, z) => {
    const [u, v, w] = [x - center[0], y - center[1], z - center[2]];
    const out = length(u, w, 0);
    const angle = Math.atan2(w, u) + radius * 90;
    const edge = radius + 0.3 * pitch * clamp(1.6 * Math.sin(teeth * angle), -1, 1);
    const rim = Math.max((out - edge) * 0.5, radius * 0.8 - 0.3 * pitch - out);
    const offSpoke = out * Math.abs(Math.sin(angle - sector * Math.round(angle / sector)));
    const spoke = Math.max(offSpoke - radius * 0.085, out - radius * 0.8);
    const wheel = Math.max(Math.min(rim, spoke), Math.abs(v) - pitch * 0.25);
    return Math.min(wheel, Math.max(out - radius * 0.2, Math.abs(v) - pitch * 0.55));
  });
}

/** It stands out of his back and over his right shoulder, and turns about its own Z. */
export const KEY: Joint = {
  name: "key",
  parent: "chest",
  offset: [-0.06, 0.1, 0.28],
  rest: [-12, -42, 0],
};

export function windingKey(): Part {
  const loop = (at: Vector, radius: number): Shape =>
    placed(stretched(ring(ORIGIN, radius, 0.017), [1, 1, 0.65]), frameAt(at, [90, 0, 0]));
  const bow = union(mirrored(loop([0.078, 0, 0.5], 0.064)), loop([0, 0, 0.585], 0.03));
  const shank = union(
    capsule(ORIGIN, [0, 0, 0.54], 0.017),
    sphere([0, 0, 0.42], 0.029),
    ...[0.06, 0.36, 0.38].map((z) => cylinder([0, 0, z], [0, 0, z + 0.01], 0.028)),
  );
  const snapped = sphere([-0.135, 0, 0.535], 0.026);
  return brass("key", union(shank, carve(0.003, bow, snapped)), { paint: BRASS });
}
