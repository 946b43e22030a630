/** Signed-distance primitives. */
import { clamp, distance, length, lerp, mix, subtract, type Vector } from "./vector.ts";

export interface Ball {
  center: Vector;
  radius: number;
}

/** Meters from a point to a surface, negative inside. */
export interface Shape {
  (x: number, y: number, z: number): number;
  /** Holds the whole shape, so that a union can pass over it from afar. */
  bounds?: Ball;
}

export function within(bounds: Ball | undefined, shape: Shape): Shape {
  shape.bounds = bounds;
  return shape;
}

export function sphere(center: Vector, radius: number): Shape {
  const [cx, cy, cz] = center;
  return within({ center, radius }, (x, y, z) => length(x - cx, y - cy, z - cz) - radius);
}

export function ellipsoid(center: Vector, [rx, ry, rz]: Vector): Shape {
  const [cx, cy, cz] = center;
  return within({ center, radius: Math.max(rx, ry, rz) }, (x, y, z) => {
    const u = (x - cx) / rx;
    const v = (y - cy) / ry;
    const w = (z - cz) / rz;
    const scaled = length(u, v, w);
    if (scaled < 1e-6) return -Math.min(rx, ry, rz);
    return (scaled * (scaled - 1)) / length(u / rx, v / ry, w / rz);
  });
}

export function box(center: Vector, [halfX, halfY, halfZ]: Vector, rounding: number): Shape {
  const [cx, cy, cz] = center;
  return within({ center, radius: length(halfX, halfY, halfZ) }, (x, y, z) => {
    const u = Math.abs(x - cx) - halfX + rounding;
    const v = Math.abs(y - cy) - halfY + rounding;
    const w = Math.abs(z - cz) - halfZ + rounding;
    const outside = length(Math.max(u, 0), Math.max(v, 0), Math.max(w, 0));
    return outside + Math.min(Math.max(u, v, w), 0) - rounding;
  });
}

function rod(start: Vector, end: Vector, radii: [number, number], flatEnds: boolean): Shape {
  const [ax, ay, az] = start;
  const [dx, dy, dz] = subtract(end, start);
  const [startRadius, endRadius] = radii;
  const span = distance(start, end);
  const bounds = { center: mix(start, end, 0.5), radius: span / 2 + Math.max(...radii) };
  return within(bounds, (x, y, z) => {
    const t = ((x - ax) * dx + (y - ay) * dy + (z - az) * dz) / (span * span);
    const held = clamp(t, 0, 1);
    const s = flatEnds ? t : held;
    const fromAxis = length(x - ax - dx * s, y - ay - dy * s, z - az - dz * s);
    const fromSide = fromAxis - lerp(startRadius, endRadius, held);
    return flatEnds ? Math.max(fromSide, (Math.abs(t - 0.5) - 0.5) * span) : fromSide;
  });
}

/** A round-ended rod that may taper. */
export const capsule = (start: Vector, end: Vector, radius: number, endRadius = radius): Shape =>
  rod(start, end, [radius, endRadius], false);

/** A flat-ended rod that may taper; its hard edges are what reads as machined. */
export const cylinder = (start: Vector, end: Vector, radius: number, endRadius = radius): Shape =>
  rod(start, end, [radius, endRadius], true);

/** A ring lying in the XY plane. */
export function ring(center: Vector, radius: number, thickness: number): Shape {
  const [cx, cy, cz] = center;
  return within(
    { center, radius: radius + thickness },
    (x, y, z) => length(length(x - cx, y - cy, 0) - radius, z - cz, 0) - thickness,
  );
}

export function above(height: number): Shape {
  return (_x, _y, z) => height - z;
}

export function below(height: number): Shape {
  return (_x, _y, z) => z - height;
}
