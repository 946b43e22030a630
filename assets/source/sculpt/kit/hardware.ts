/** The machinery that shows through a costume. */
import { cable, onFront, union } from "../geometry/combine.ts";
import { jitter } from "../geometry/noise.ts";
import { capsule, cylinder, type Shape } from "../geometry/shapes.ts";
import { mix, move, series, type Curve, type Vector } from "../geometry/vector.ts";
import { stained } from "./paint.ts";
import { rubber, steel, type Part } from "./parts.ts";

const INSULATION: Vector[] = [
  [0.16, 0.014, 0.008],
  [0.02, 0.02, 0.022],
  [0.16, 0.11, 0.025],
  [0.015, 0.04, 0.07],
];

/** Wires that sag from around one point to around another. */
export interface Loom {
  from: Vector;
  /** What they are pulled toward on the way. */
  sag: Vector;
  to: Vector;
  count: number;
  /** How far each strays from that course. */
  spread: number;
  radius?: number;
}

export function wires(joint: string, loom: Loom): Part[] {
  const { from, sag, to, count, spread, radius = 0.0045 } = loom;
  const seed = Math.round(1000 * (from[0] + to[2]));
  return series(count, (_, index) => {
    const stray = (point: Vector, step: number, amount: number): Vector => {
      const [x, y, z] = series(3, (_t, axis) => jitter(seed + index, step, axis));
      return move(point, [x, y * 0.6, z], amount);
    };
    const route: Curve = [
      stray(from, 0, spread / 2),
      stray(sag, 1, spread * 1.5),
      stray(to, 2, spread),
    ];
    return rubber(joint, cable(route, radius), {
      cellSize: radius * 0.65,
      largestCell: radius * 1.15,
      paint: stained(INSULATION[index % INSULATION.length]),
    });
  });
}

/** A grooved pivot with a bolt through it, turning about X at the joint's origin. */
export function hinge(radius: number, halfWidth: number): Shape {
  const disc = (from: number, to: number, size: number): Shape =>
    cylinder([from * halfWidth, 0, 0], [to * halfWidth, 0, 0], size * radius);
  return union(disc(-1, -0.45, 1), disc(-0.25, 0.25, 0.9), disc(0.45, 1, 1), disc(-1.3, 1.3, 0.42));
}

/** A hydraulic ram: a collared sleeve and the thinner rod that slides out of it. */
export function piston(start: Vector, end: Vector, radius: number): Shape {
  return union(
    capsule(start, end, radius * 0.5),
    cylinder(mix(start, end, 0.08), mix(start, end, 0.55), radius),
    cylinder(mix(start, end, 0.52), mix(start, end, 0.58), radius * 1.3),
  );
}

/** A rod threaded with discs. */
export function vertebrae(start: Vector, end: Vector, count: number, radius: number): Shape {
  const discs = series(count, (_, index) =>
    cylinder(mix(start, end, index / count), mix(start, end, (index + 0.55) / count), radius),
  );
  return union(capsule(start, end, radius * 0.55), ...discs);
}

/** A clumsy repair across the front of a mask, along a line between two [x, z] points. */
export function staples(mask: Shape, from: [number, number], to: [number, number]): Part {
  const row = series(5, (t, index) => {
    const [x, z] = mix([...from, 0], [...to, 0], t);
    const slant = 0.007 * jitter(index);
    const ends = [-1, 1].map((side) => onFront(mask, x + side * 0.016, z + side * slant, 0.001));
    return cable([ends[0], onFront(mask, x, z, 0.022), ends[1]], 0.0018, 0.0018, 5);
  });
  return steel("head", union(...row), { cellSize: 0.001 });
}
