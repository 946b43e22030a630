/** Dentures that could have come out of a person: flat crowns in scalloped gums. */
import { blend, cable, mirrored, placed, roughen, union } from "../geometry/combine.ts";
import { frameAlong } from "../geometry/frame.ts";
import { fractal, jitter } from "../geometry/noise.ts";
import { box, capsule, ellipsoid, within, type Shape } from "../geometry/shapes.ts";
import { clamp, cross, distance, lerp, mix, move, series } from "../geometry/vector.ts";
import { smoothstep, subtract, unit, type Curve, type Vector } from "../geometry/vector.ts";
import { alongEvenly } from "./teeth.ts";
import { GRIME, stained, type Paint } from "./paint.ts";
import { enamel, type Part } from "./parts.ts";

export interface Denture {
  /** The left half of the gum line, from the front to the back. */
  arch: Curve;
  /** 1 for teeth that point up, and -1 for those that point down. */
  direction: 1 | -1;
  count: number;
  length: number;
  /** How far the teeth stray from true: 1 is a neglected mouth. */
  crookedness: number;
  missing?: number[];
  gums: Paint;
}

const WHITE = stained([0.72, 0.66, 0.5], [0.36, 0.24, 0.09], 0.36, 0.018);
const TARTAR: Vector = [0.16, 0.085, 0.025];

/** Narrow at the neck and thin at the edge. It hangs down -Z, and its back is toward +Y. */
function crown(width: number, length: number): Shape {
  const center: Vector = [0, 0, -length * 0.42];
  const half: Vector = [width * 0.49, width * 0.33, length * 0.58];
  const block = box(center, half, width * 0.17);
  const bean = ellipsoid(center, [half[0] * 1.12, half[1] * 1.2, half[2] * 1.15]);
  return within({ center, radius: length * 0.7 + width * 0.3 }, (x, y, z) => {
    const down = clamp(-z / length, 0, 1);
    const u = x / lerp(0.74, 1, smoothstep(0, 0.6, down));
    const v = y / lerp(1.1, 0.6, down * down);
    return 0.75 * lerp(block(u, v, z), bean(u, v, z), 0.3);
  });
}

export function humanTeeth(joint: string, denture: Denture): Part[] {
  const { arch, direction, count, length, crookedness, missing = [], gums } = denture;
  // The front teeth are the widest.
  const gaps = series(count + 1, (t): Vector => {
    const [x, y, z] = alongEvenly(arch, Math.abs(2 * t - 1) ** 0.86);
    return [x * Math.sign(t - 0.5), y, z];
  });
  const out = (point: Vector, share: number): Vector =>
    move(point, [0, 0, direction], length * share);
  const width = distance(gaps[0], gaps[1]);
  const crowns = series(count, (t, index) => {
    const [from, to] = [gaps[index], gaps[index + 1]];
    const stray = (seed: number): number => crookedness * jitter(index, seed, count + direction);
    const inward = unit(cross([0, 0, 1], subtract(to, from)));
    const reach = length * (lerp(1, 0.72, Math.abs(2 * t - 1)) + 0.13 * stray(0));
    const frame = frameAlong(
      move(mix(from, to, 0.5), inward, 0.12 * width * stray(1)),
      [0.12 * stray(2), 0.14 * stray(3), direction],
      move(inward, [stray(4), stray(5), 0], 0.25),
    );
    return placed(crown(distance(from, to), reach), frame);
  });
  const ridge = mirrored(
    cable([out(arch[0], -0.3), out(arch[1], -0.3), out(arch[2], -0.3)], width * 0.56),
  );
  const points = gaps.map((gap) =>
    capsule(out(gap, -0.2), out(gap, 0.2), width * 0.46, width * 0.2),
  );
  const gum = blend(width * 0.3, ridge, union(...points));
  const between = union(...gaps.map((gap) => capsule(gap, out(gap, 1.2), width * 0.2)));
  const paint: Paint = (x, y, z) => {
    const fromGum = gum(x, y, z) + length * 0.35 * fractal(x, y, z * 0.2, 0.007);
    const yellowed = mix(WHITE(x, y, z), TARTAR, smoothstep(length * 0.3, -0.002, fromGum));
    return mix(yellowed, GRIME, 0.9 * smoothstep(width * 0.1, -width * 0.06, between(x, y, z)));
  };
  const cellSize = Math.min(0.0011, width / 9);
  return [
    enamel(joint, union(...crowns.filter((_, index) => !missing.includes(index))), {
      cellSize,
      paint,
    }),
    enamel(joint, roughen(gum, 0.001, 0.007), { cellSize: cellSize * 1.4, paint: gums }),
  ];
}
