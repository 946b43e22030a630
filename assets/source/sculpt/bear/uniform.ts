/** The bandleader's fez, frogged waistcoat and epaulettes. */
import {
  cable,
  carve,
  hollow,
  inflate,
  intersect,
  onFront,
  roughen,
  union,
} from "../geometry/combine.ts";
import { hash } from "../geometry/noise.ts";
import { capsule, cylinder, ellipsoid, ring, sphere, type Shape } from "../geometry/shapes.ts";
import { lerp, series, type Vector } from "../geometry/vector.ts";
import { draped, garment, tatters, tear } from "../kit/costume.ts";
import { stained } from "../kit/paint.ts";
import { braid, brass, cloth, FINE, velvet, type Part } from "../kit/parts.ts";
import type { Side } from "../posing/skeleton.ts";
import { BUILD } from "./look.ts";

export function fez(): Part[] {
  const cone = cylinder([0, 0, -0.01], [0, 0, 0.15], 0.092, 0.068);
  const dented = carve(0.03, roughen(cone, 0.004, 0.05), sphere([0.075, -0.06, 0.15], 0.045));
  const knot: Vector = [-0.1, -0.04, 0.085];
  const tassel = series(12, (t, index) =>
    capsule(
      knot,
      [lerp(-0.145, -0.105, t), -0.06 + 0.035 * hash(index), 0.03 * hash(index, 1) - 0.02],
      0.003,
    ),
  );
  const sunburst = series(11, (t) =>
    capsule(
      [0, -0.088, 0.06],
      [0.03 * Math.cos(t * 5.7), -0.086, 0.06 + 0.03 * Math.sin(t * 5.7)],
      0.006,
      0.002,
    ),
  );
  const trim = union(
    ring([0, 0, 0.012], 0.09, 0.006),
    ring([0, 0, 0.026], 0.088, 0.004),
    cable([[0, 0, 0.15], [-0.1, -0.04, 0.19], knot], 0.0035),
    sphere(knot, 0.011),
    ...tassel,
  );
  return [
    cloth("fez", carve(0.003, dented, tear([-0.04, -0.07, 0.12], 0.015)), {
      furLength: velvet,
      paint: stained([0.25, 0.018, 0.026]),
    }),
    braid("fez", trim, { cellSize: 0.002 }),
    brass("fez", union(...sunburst), FINE),
  ];
}

const lapelX = (z: number): number => 0.5 * Math.max(z - 0.25, 0);

export function waistcoat(chest: Shape, holes: Shape[]): Part[] {
  const folds = draped(chest, 0.022);
  const neckline: Shape = (x, y, z) => Math.max(y, (Math.abs(x) - 0.004 - lapelX(z)) * 0.85);
  const mothHoles = [
    tear([-0.2, -0.16, 0.09], 0.03),
    tear([-0.22, -0.15, 0.38], 0.022),
    tear([0.23, -0.15, 0.3], 0.03),
  ];
  const cuts = [
    neckline,
    tatters(0, 0.08),
    ...holes.map((hole) => inflate(hole, 0.015)),
    ...mothHoles,
  ];
  const piping = intersect(hollow(inflate(folds, 0.005), 0.012), inflate(neckline, 0.016));
  const frogs = [0.09, 0.15, 0.21, 0.27, 0.33].flatMap((z) =>
    (z > 0.25 ? [-1, 1] : [-1]).map((side) => {
      const at = (out: number, drop: number): Vector =>
        onFront(chest, side * (0.035 + lapelX(z) + out), z - drop, 0.03);
      return {
        cord: cable([at(0, 0), at(0.06, 0.02), at(0.12, -0.005)], 0.007),
        button: sphere(at(0, 0), 0.016),
      };
    }),
  );
  return [
    garment("chest", folds, cuts, { furLength: velvet }),
    braid("chest", union(carve(0.003, piping, ...cuts), ...frogs.map(({ cord }) => cord))),
    brass("chest", union(...frogs.map(({ button }) => button))),
  ];
}

export function epaulette(side: Side, strandCount: number): Part[] {
  const x = side * (BUILD.shoulder[0] - 0.015);
  const fringe = series(strandCount, (t, index) => {
    const angle = lerp(-2, 2, t);
    const rim = (spread: number, z: number): Vector => [
      x + side * spread * Math.cos(angle),
      spread * Math.sin(angle),
      z,
    ];
    const end = rim(0.115 + 0.015 * hash(index), 0.4 - 0.06 * hash(index, side));
    return cable([rim(0.085, 0.48), rim(0.125, 0.47), end], 0.0048, 0.0048, 4);
  });
  const pad = ellipsoid([x - side * 0.02, 0, 0.485], [0.12, 0.085, 0.024]);
  return [
    cloth("chest", roughen(pad, 0.005, 0.03), { furLength: velvet }),
    braid("chest", union(roughen(ring([x, 0, 0.482], 0.083, 0.011), 0.003, 0.008), ...fringe), {
      cellSize: 0.0027,
    }),
  ];
}
