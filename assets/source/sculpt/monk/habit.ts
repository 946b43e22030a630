/** A habit beaten from sheet copper, which has rotted open on the movement inside. */
import { blend, cable, carve, hollow, intersect, mirrored } from "../geometry/combine.ts";
import { roughen, stretched, union } from "../geometry/combine.ts";
import { ORIGIN } from "../geometry/frame.ts";
import { fractal, noise } from "../geometry/noise.ts";
import {
  above,
  capsule,
  cylinder,
  ellipsoid,
  ring,
  sphere,
  type Shape,
} from "../geometry/shapes.ts";
import { along, clamp, length, mix, series, smoothstep, type Curve } from "../geometry/vector.ts";
import { tatters, tear } from "../kit/costume.ts";
import { SOOT, type Paint } from "../kit/paint.ts";
import { braid, brass, cloth, darkness, steel, type Part } from "../kit/parts.ts";
import { sided, type Joint, type Side } from "../posing/skeleton.ts";
import { gear } from "./clockwork.ts";
import { BRASS, verdigris } from "./look.ts";

export const SKIRT: Joint = { name: "skirt", parent: "hips", offset: [0, 0, 0.12], slack: 0.5 };

const SHEET = 0.02;

/** Sharp upright folds, as a carver makes them. */
function folded(solid: Shape, folds: number, depth: number): Shape {
  return (x, y, z) => {
    const angle = Math.atan2(y, x);
    const wander = 1.5 * noise(2 * Math.cos(angle) + folds, 2 * Math.sin(angle), z * 3);
    const ridge = Math.abs(Math.sin((folds * angle) / 2 + wander)) - 0.5;
    return (solid(x, y, z) + depth * ridge * clamp(length(x, y, 0) * 7, 0, 1)) * 0.8;
  };
}

/** The outer sheet of a solid, black on its inside. */
function beaten(joint: string, solid: Shape, cuts: Shape[], seed: number, cellSize = 0.004): Part {
  const green = verdigris(seed);
  const paint: Paint = (x, y, z) =>
    mix(green(x, y, z), SOOT, smoothstep(-0.008, -0.018, solid(x, y, z)));
  return cloth(joint, carve(0.004, hollow(solid, SHEET), ...cuts), {
    paint,
    cellSize,
    largestCell: 0.009,
  });
}

export function cowl(): Part[] {
  const hood = blend(
    0.07,
    ellipsoid([0, -0.02, 0.075], [0.178, 0.19, 0.225]),
    cable(
      [
        [0, -0.04, 0.2],
        [0, -0.02, 0.38],
        [0.06, 0.09, 0.43],
      ],
      0.105,
      0.006,
      4,
    ),
    capsule([0, -0.06, 0.2], [0, -0.19, 0.275], 0.07, 0.022),
    stretched(capsule([0, 0.01, -0.04], [0, 0.06, -0.15], 0.14, 0.165), [1.1, 0.9, 1]),
  );
  const arch: Shape = (x, y, z) =>
    Math.max(
      length(Math.abs(x) + 0.098, Math.max(z - 0.05, 0.42 * (0.05 - z)), 0) - 0.24,
      y + 0.02,
    );
  // The folds follow the opening, which is rolled into a lip.
  const creased: Shape = (x, y, z) => {
    const fromArch = arch(x, Math.min(y, -0.2), z) + 0.5 * (y + 0.17);
    const fold = Math.abs(Math.sin(fromArch * 42 + 2 * noise(x * 9, y * 9, z * 6))) - 0.5;
    return (hood(x, y, z) + 0.012 * fold - 0.009 * smoothstep(0.028, 0.012, arch(x, y, z))) * 0.8;
  };
  const cuts = [
    roughen(arch, 0.005, 0.03),
    tear([0.13, -0.13, 0.17], 0.04),
    tear([-0.15, -0.11, -0.05], 0.04),
    tatters(-0.23, 0.07),
  ];
  return [beaten("head", roughen(creased, 0.0015, 0.012), cuts, 1, 0.0028)];
}

function trunk(): Part[] {
  const body = blend(
    0.08,
    ellipsoid([0, 0.01, 0.26], [0.22, 0.15, 0.2]),
    ellipsoid([0, 0, 0.03], [0.175, 0.14, 0.2]),
  );
  const rent = roughen(ellipsoid([0.015, -0.15, 0.13], [0.135, 0.13, 0.185]), 0.03, 0.05);
  const shoulders = blend(
    0.07,
    stretched(capsule([0, 0.02, 0.43], [0, 0.02, 0.1], 0.15, 0.385), [1, 0.56, 1]),
    mirrored(capsule([0.05, 0.01, 0.43], [0.25, 0, 0.32], 0.07, 0.085)),
  );
  const hem: Shape = (x, y, z) =>
    tatters(0.15, 0.12)(x, y, z - (y < 0 ? 0.21 * smoothstep(0.27, 0, Math.abs(x - 0.015)) : 0)) *
    1.6;
  return [
    beaten("chest", folded(body, 14, 0.014), [rent], 2),
    beaten("chest", folded(shoulders, 18, 0.022), [hem], 3),
    darkness("chest", ellipsoid([0, 0.03, 0.16], [0.16, 0.06, 0.24])),
    darkness("neck", capsule(ORIGIN, [0, -0.02, 0.17], 0.07)),
  ];
}

function movement(): Part[] {
  const wheels = [
    gear([0.045, -0.118, 0.175], 0.088, 0.022, 6),
    gear([-0.065, -0.1, 0.08], 0.066, 0.022),
    gear([0.065, -0.095, 0.03], 0.055, 0.022, 4),
    gear([-0.06, -0.085, 0.235], 0.058, 0.02, 4),
    gear([-0.012, -0.135, 0.035], 0.03, 0.018, 3),
  ];
  const plate = union(
    capsule([0.045, -0.134, 0.175], [-0.065, -0.118, 0.08], 0.008),
    capsule([0.045, -0.134, 0.175], [0.07, -0.1, 0.33], 0.008),
    gear([0, -0.06, 0.13], 0.11, 0.024, 8),
  );
  return [
    brass("chest", union(...wheels), { paint: BRASS, cellSize: 0.0018 }),
    steel("chest", plate, { cellSize: 0.0024 }),
  ];
}

/** It has opened from the knees to the belt, on a pendulum and a weight. */
function skirt(): Part[] {
  const bell = stretched(capsule([0, 0, -0.06], [0, 0, -1.1], 0.175, 0.36), [1, 0.86, 1]);
  const slit: Shape = (x, y, z) =>
    Math.max((Math.abs(x + 0.03) + 0.19 * (z + 0.08) + 0.035 * fractal(x, y, z, 0.06)) * 0.7, y);
  const cuts = [above(0.02), slit, tatters(-0.88, 0.2), tear([0.24, -0.16, -0.6], 0.07)];
  const pendulum = union(
    capsule([-0.02, -0.14, -0.05], [-0.045, -0.22, -0.62], 0.007),
    ellipsoid([-0.045, -0.225, -0.62], [0.066, 0.016, 0.066]),
  );
  const cord: Curve = [
    [0.1, -0.14, -0.02],
    [0.15, -0.22, -0.08],
    [0.155, -0.225, -0.3],
  ];
  const rope = union(
    roughen(stretched(ring([0, 0, -0.02], 0.185, 0.016), [1, 0.86, 1]), 0.005, 0.012),
    cable(cord, 0.01),
    ...series(3, (t) => sphere(along(cord, 0.1 + 0.4 * t), 0.019)),
  );
  const handbell = blend(
    0.02,
    capsule([0.155, -0.235, -0.335], [0.155, -0.24, -0.39], 0.028, 0.036),
    cylinder([0.155, -0.24, -0.39], [0.155, -0.243, -0.425], 0.038, 0.056),
  );
  return [
    beaten("skirt", folded(bell, 16, 0.036), cuts, 4, 0.006),
    brass("skirt", union(pendulum, handbell), { paint: BRASS }),
    braid("skirt", rope),
  ];
}

/** The right one has lost its lower half. */
export function sleeve(side: Side): Part[] {
  const upper = folded(capsule([0, 0, -0.03], [0, 0, -0.43], 0.062, 0.072), 7, 0.02);
  const lower = folded(
    stretched(capsule([0, 0, 0], [0, 0.05, -0.5], 0.07, 0.135), [0.82, 1, 1]),
    7,
    0.024,
  );
  const cuff = tatters(side > 0 ? -0.36 : -0.14, 0.13);
  return [
    beaten(
      sided("shoulder", side),
      upper,
      [tear([side * 0.04, -0.06, -0.28], side > 0 ? 0.025 : 0.045)],
      5 + side,
    ),
    beaten(sided("elbow", side), intersect(lower, above(-0.55)), [cuff], 8 + side),
  ];
}

export const habit = (): Part[] => [...trunk(), ...movement(), ...skirt()];
