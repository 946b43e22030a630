/** Rows of teeth, set along an arch. */
import { cable, carve, inflate, mirrored, roughen, union } from "../geometry/combine.ts";
import { fractal, jitter } from "../geometry/noise.ts";
import { cylinder, ellipsoid, sphere, type Shape } from "../geometry/shapes.ts";
import { along, distance, mix, move, series, smoothstep, unit } from "../geometry/vector.ts";
import type { Curve, Vector } from "../geometry/vector.ts";
import { SOOT, stained, type Paint } from "./paint.ts";
import { enamel, rubber, steel, type Part } from "./parts.ts";

export interface ToothRow {
  /** Incisors and fangs are rotting enamel; needles are steel. */
  kind: "incisor" | "fang" | "needle";
  count: number;
  length: number;
  radius: number;
  /** How far the row stands inside the arch. */
  inset?: number;
  missing?: number[];
  /** Teeth that are fangs of nearly twice the length. */
  canines?: number[];
}

const IVORY = stained([0.5, 0.42, 0.27], [0.11, 0.055, 0.018], 0.46, 0.014);
const ROT: Vector = [0.035, 0.011, 0.004];

/** The point a share of the way along a curve, by length. */
export function alongEvenly(curve: Curve, share: number): Vector {
  const points = series(100, (t) => along(curve, t));
  let total = 0;
  const reached = points.map((point, n) => (total += distance(point, points[Math.max(n - 1, 0)])));
  return points[reached.findIndex((length) => length >= share * total)];
}

function incisor(root: Vector, tip: Vector, inward: Vector, radius: number): Shape {
  const wear = radius * 0.38;
  const peg = inflate(cylinder(root, tip, radius - wear, radius * 0.78 - wear), wear);
  // Grinding the back away turns a round peg into a blade.
  return carve(0.003, peg, sphere(move(tip, inward, 2.1 * radius), 2 * radius));
}

function tooth(row: ToothRow, index: number, arch: Curve, direction: number): Shape {
  const across = (2 * (index + 0.5)) / row.count - 1;
  const [x, y, z] = alongEvenly(arch, Math.abs(across));
  const root: Vector = [x * Math.sign(across), y, z];
  const inward = unit([-root[0], Math.max(0, 0.08 + arch[0][1] - y), 0]);
  const wobble = (seed: number): number => jitter(index, seed, row.count + direction);
  const isCanine = row.canines?.includes(index);
  const length = row.length * (isCanine ? 1.85 : 1 + 0.25 * wobble(3));
  // Lower teeth rake backward, or an open jaw would show the camera only their ends.
  const rake = direction > 0 ? 0.42 : 0;
  const tip = move(root, [0.12 * wobble(1), rake + 0.13 * wobble(2), direction], length);
  if (row.kind === "incisor" && !isCanine) return incisor(root, tip, inward, row.radius);
  const belly = move(mix(root, tip, 0.55), inward, -0.2 * length);
  return cable([root, belly, tip], row.radius * (isCanine ? 1.25 : 1), 0.0009, 4);
}

/** Ivory that rots in streaks from the gum. */
export function rotting(gum: Shape, reach: number): Paint {
  return (x, y, z) => {
    const fromGum = gum(x, y, z) + reach * 1.1 * fractal(x, y, z * 0.15, 0.006);
    return mix(IVORY(x, y, z), ROT, smoothstep(reach, -0.002, fromGum));
  };
}

/** A ribbed rubber floor for the lower jaw, so that the chest never shows through the mouth. */
function tongue([front, , back]: Curve): Part {
  const level = back[2] - 0.012;
  const slab = union(
    ellipsoid([0, front[1] * 0.5, level], [back[0] * 0.72, -front[1] * 0.44, 0.012]),
    ellipsoid([0, -0.08, level], [back[0] * 1.08, 0.1, 0.012]),
  );
  const ribbed: Shape = (x, y, z) =>
    slab(x, y, z) + 0.0016 * Math.sin((y + Math.abs(x) * 0.6) * 330);
  return rubber("jaw", roughen(ribbed, 0.002, 0.012), {
    cellSize: 0.0025,
    paint: stained([0.022, 0.004, 0.004], SOOT, 0.6, 0.02),
  });
}

/** `arch` is the left half of the gum line, from the front to the back. */
export function dentures(joint: "head" | "jaw", arch: Curve, rows: ToothRow[]): Part[] {
  const direction = joint === "head" ? -1 : 1;
  const parts = rows.flatMap((row) => {
    const { inset = 0, radius } = row;
    const line: Curve = [
      move(arch[0], [0, inset * 1.3, 0]),
      move(arch[1], [-inset, inset * 1.3, 0]),
      move(arch[2], [-inset, 0, 0]),
    ];
    const gum = mirrored(cable(line, radius * 1.05));
    const all = series(row.count, (_, index) => tooth(row, index, line, direction));
    const teeth = union(...all.filter((_, index) => !row.missing?.includes(index)));
    if (row.kind === "needle") return [steel(joint, union(teeth, gum), { cellSize: 0.0015 })];
    return [
      enamel(joint, roughen(teeth, 0.0012, 0.011), {
        cellSize: 0.0013,
        paint: rotting(gum, row.length * 0.62),
      }),
      rubber(joint, roughen(gum, 0.003, 0.008), {
        cellSize: 0.002,
        paint: stained([0.05, 0.007, 0.006]),
      }),
    ];
  });
  return joint === "jaw" ? [...parts, tongue(arch)] : parts;
}
