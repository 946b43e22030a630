/** The cook's apron, with a small handprint on it, and her cleaver. */
import { cable, carve, inflate, mirrored, onFront, roughen, union } from "../geometry/combine.ts";
import { fractal } from "../geometry/noise.ts";
import { above, box, capsule, cylinder, sphere, type Shape } from "../geometry/shapes.ts";
import { lerp, series, type Vector } from "../geometry/vector.ts";
import { draped, garment, tatters, tear } from "../kit/costume.ts";
import { dribbled, OLD_SAUCE, patched, plain, stained } from "../kit/paint.ts";
import { cloth, rubber, steel, type Part } from "../kit/parts.ts";
import { LINEN } from "./look.ts";

const SAUCE: Vector = [0.085, 0.01, 0.006];

/** Seen from the front, at any depth. */
function handprint(atX: number, atZ: number): Shape {
  const fingers = series(5, (t) => {
    const angle = lerp(-1.1, 0.6, t);
    const out = (reach: number): Vector => [reach * Math.sin(angle), 0, reach * Math.cos(angle)];
    return capsule(out(0.04), out(t === 0 ? 0.07 : 0.088), 0.006);
  });
  const print = roughen(union(sphere([0, 0, 0], 0.03), ...fingers), 0.004, 0.012);
  return (x, _y, z) => print(x - atX, 0, z - atZ);
}

export function bib(chest: Shape): Part[] {
  const outline: Shape = (x, y, z) =>
    Math.min(lerp(0.25, 0.125, z / 0.33) - Math.abs(x), -y, 0.33 - z, z + 0.06) * 0.9;
  const spill: Shape = (x, _y, z) =>
    Math.max(Math.abs(x - 0.02) - 0.02, 0.17 - z + 0.3 * fractal(x, 0, 0, 0.03));
  const paint = patched(
    dribbled(LINEN, SAUCE, spill, 0.022),
    plain(SAUCE),
    handprint(-0.1, 0.07),
    0.005,
  );
  const strap = cable(
    [onFront(chest, 0.11, 0.32, 0.02), [0.115, -0.13, 0.5], [0.07, 0.05, 0.47]],
    0.011,
  );
  return [
    garment("chest", draped(chest, 0.024, 0.006), [outline, tear([0.17, -0.17, 0.12], 0.04)], {
      paint,
    }),
    cloth("chest", mirrored(strap), { paint: LINEN }),
  ];
}

export function skirt(): Part {
  const bell = capsule([0, 0.02, 0.05], [0, 0.01, -0.6], 0.235, 0.31);
  const sides: Shape = (_x, y) => -0.05 - y;
  const wiped: Shape = (x, y, z) => 0.1 * (0.3 - fractal(x + 3, y, z * 0.5, 0.13));
  const paint = patched(
    dribbled(LINEN, SAUCE, wiped, 0.03),
    plain(SAUCE),
    handprint(0.09, -0.25),
    0.005,
  );
  const cuts = [sides, above(0.11), tatters(-0.47, 0.09), tear([-0.15, -0.24, -0.4], 0.06)];
  return garment("skirt", draped(inflate(bell, 0.005), 0, 0.018), cuts, {
    paint,
    cellSize: 0.0042,
  });
}

/** Held across the right palm, with its edge away from the wrist. */
export function cleaver(): Part[] {
  const slab = box([0.25, 0.035, -0.165], [0.135, 0.005, 0.075], 0.003);
  const hole = cylinder([0.35, 0, -0.12], [0.35, 0.1, -0.12], 0.012);
  const nicks = [0.2, 0.31].map((x) => tear([x, 0.035, -0.243], 0.013));
  const blade = stained([0.42, 0.42, 0.43], OLD_SAUCE, 0.55, 0.035);
  return [
    steel("wristRight", carve(0.002, slab, hole, ...nicks), {
      paint: patched(blade, stained(SAUCE), (x, y, z) => z + 0.21 + 0.04 * fractal(x, y, z, 0.03)),
    }),
    rubber("wristRight", capsule([-0.08, 0.035, -0.115], [0.12, 0.035, -0.11], 0.018), {
      paint: stained([0.06, 0.028, 0.012]),
    }),
  ];
}
