/** Ways to join, cut, move and weather shapes. */
import { pointIn, type Frame } from "./frame.ts";
import { fractal } from "./noise.ts";
import { capsule, within, type Ball, type Shape } from "./shapes.ts";
import { along, distance, length, lerp, move, series, type Curve, type Vector } from "./vector.ts";

/** Farther than this from a member of a union, the distance to its bounds is near enough. */
const FAR = 0.04;

const grown = (ball: Ball | undefined, by: number): Ball | undefined =>
  ball && { center: ball.center, radius: ball.radius + by };

function enclosing(shapes: Shape[]): Ball | undefined {
  const balls = shapes.flatMap((shape) => shape.bounds ?? []);
  if (balls.length === 0 || balls.length < shapes.length) return undefined;
  const center = balls.reduce<Vector>(
    (sum, ball) => move(sum, ball.center, 1 / balls.length),
    [0, 0, 0],
  );
  return {
    center,
    radius: Math.max(...balls.map((ball) => distance(ball.center, center) + ball.radius)),
  };
}

function smoothMin(a: number, b: number, softness: number): number {
  const overlap = Math.max(softness - Math.abs(a - b), 0) / softness;
  return Math.min(a, b) - (overlap * overlap * softness) / 4;
}

export function union(...shapes: Shape[]): Shape {
  const balls = Float64Array.from(
    shapes.flatMap(({ bounds }) => (bounds ? [...bounds.center, bounds.radius] : [0, 0, 0, 1e3])),
  );
  return within(enclosing(shapes), (x, y, z) => {
    let nearest = 1e3;
    for (let n = 0, at = 0; n < shapes.length; n++, at += 4) {
      const gap = length(x - balls[at], y - balls[at + 1], z - balls[at + 2]) - balls[at + 3];
      if (gap < nearest) nearest = gap > FAR ? gap : Math.min(nearest, shapes[n](x, y, z));
    }
    return nearest;
  });
}

/** A union whose seams melt together over `softness` meters. */
export function blend(softness: number, ...shapes: Shape[]): Shape {
  return within(grown(enclosing(shapes), softness / 2), (x, y, z) => {
    let nearest = 1e3;
    for (const shape of shapes) nearest = smoothMin(nearest, shape(x, y, z), softness);
    return nearest;
  });
}

/** `base` with the cutters removed and the cut edges rounded over `softness` meters. */
export function carve(softness: number, base: Shape, ...cutters: Shape[]): Shape {
  const cutter = union(...cutters);
  return within(base.bounds, (x, y, z) => -smoothMin(-base(x, y, z), cutter(x, y, z), softness));
}

export const intersect = (a: Shape, b: Shape): Shape =>
  within(a.bounds, (x, y, z) => Math.max(a(x, y, z), b(x, y, z)));

export const inflate = (shape: Shape, amount: number): Shape =>
  within(grown(shape.bounds, amount), (x, y, z) => shape(x, y, z) - amount);

/** Keeps only the outer `thickness` of a solid. */
export const hollow = (solid: Shape, thickness: number): Shape =>
  within(solid.bounds, (x, y, z) => Math.abs(solid(x, y, z) + thickness / 2) - thickness / 2);

/** The +X half of a shape, on both sides. */
export function mirrored(shape: Shape): Shape {
  const half = shape.bounds;
  const bounds: Ball | undefined = half && {
    center: [0, half.center[1], half.center[2]],
    radius: half.radius + Math.abs(half.center[0]),
  };
  return within(bounds, (x, y, z) => shape(Math.abs(x), y, z));
}

/** A shape sculpted about the origin, carried to a frame. */
export function placed(shape: Shape, frame: Frame): Shape {
  const { x: a, y: b, z: c, origin } = frame;
  const bounds = shape.bounds && { ...shape.bounds, center: pointIn(frame, shape.bounds.center) };
  return within(bounds, (x, y, z) => {
    const u = x - origin[0];
    const v = y - origin[1];
    const w = z - origin[2];
    return shape(
      u * a[0] + v * a[1] + w * a[2],
      u * b[0] + v * b[1] + w * b[2],
      u * c[0] + v * c[1] + w * c[2],
    );
  });
}

/** Scales a shape about the origin, by a factor for each axis. */
export function stretched(shape: Shape, [sx, sy, sz]: Vector): Shape {
  const least = Math.min(sx, sy, sz);
  const ball = shape.bounds;
  const bounds: Ball | undefined = ball && {
    center: [ball.center[0] * sx, ball.center[1] * sy, ball.center[2] * sz],
    radius: ball.radius * Math.max(sx, sy, sz),
  };
  return within(bounds, (x, y, z) => shape(x / sx, y / sy, z / sz) * least);
}

/** Displaces a surface by noise: dents when shallow, rips when used on a cutter. */
export function roughen(shape: Shape, depth: number, featureSize: number): Shape {
  return within(grown(shape.bounds, depth), (x, y, z) => {
    const smooth = shape(x, y, z);
    if (Math.abs(smooth) > 2 * depth + 0.02) return smooth;
    return smooth + depth * fractal(x, y, z, featureSize);
  });
}

/** A wire along a curve or, when it tapers, a claw or a fang. */
export function cable(curve: Curve, radius: number, endRadius = radius, segments = 8): Shape {
  const points = series(segments + 1, (t) => along(curve, t));
  // Squaring keeps a fang stout until near its point.
  const radii = series(segments + 1, (t) => lerp(radius, endRadius, t * (0.4 + 0.6 * t)));
  return union(...points.slice(1).map((end, n) => capsule(points[n], end, radii[n], radii[n + 1])));
}

/** The point `lift` meters off the front of a shape, for sewing things on. */
export function onFront(shape: Shape, x: number, z: number, lift = 0): Vector {
  let y = -0.5;
  for (let step = 0; step < 40 && y < 0; step++) y += 0.8 * (shape(x, y, z) - lift);
  return [x, Math.min(y, 0), z];
}
