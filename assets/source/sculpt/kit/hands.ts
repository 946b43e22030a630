/** Bare steel hands with long, pointed fingers. The palm faces +Y. */
import { cable, union } from "../geometry/combine.ts";
import { ORIGIN } from "../geometry/frame.ts";
import { box, capsule, cylinder, sphere, type Shape } from "../geometry/shapes.ts";
import { lerp, series, type Vector } from "../geometry/vector.ts";
import { sided, type Build, type Joint, type Side } from "../posing/skeleton.ts";
import { hinge, piston } from "./hardware.ts";
import { steel, type Part } from "./parts.ts";

const PALM = 0.115;
const PHALANGES = [0.085, 0.068, 0.075];
/** From the index finger to the little finger, then the thumb. */
const FINGER_SCALES = [0.95, 1.08, 1, 0.82, 0.72];
const THUMB = 4;
const KNUCKLES = FINGER_SCALES.flatMap((_, finger) =>
  PHALANGES.map((_length, segment) => ({ finger, segment })),
);

const knuckleName = (side: Side, finger: number, segment: number): string =>
  `${sided("finger", side)}${finger}.${segment}`;
const knuckleX = (side: Side, finger: number): number => side * lerp(-0.052, 0.052, finger / 3);
const phalanxLength = (build: Build, finger: number, segment: number): number =>
  PHALANGES[segment] * FINGER_SCALES[finger] * build.fingers;

export function fingerJoints(build: Build, side: Side): Joint[] {
  return KNUCKLES.map(({ finger, segment }): Joint => {
    const name = knuckleName(side, finger, segment);
    if (segment > 0) {
      const offset: Vector = [0, 0, -phalanxLength(build, finger, segment - 1)];
      return { name, parent: knuckleName(side, finger, segment - 1), offset };
    }
    const parent = sided("wrist", side);
    if (finger === THUMB) {
      return { name, parent, offset: [-side * 0.055, 0.012, -0.045], rest: [0, side * 50, 0] };
    }
    const splay = side * lerp(14, -17, finger / 3);
    return { name, parent, offset: [knuckleX(side, finger), 0, -PALM], rest: [0, splay, 0] };
  });
}

/** Turns that curl one hand; each finger bends a little more than the one before. */
export function curledFingers(side: Side, degrees: number): Record<string, Vector> {
  return Object.fromEntries(
    KNUCKLES.map(({ finger, segment }): [string, Vector] => [
      knuckleName(side, finger, segment),
      [degrees * (0.7 + 0.14 * finger) * (segment ? 1.2 : 0.5), 0, 0],
    ]),
  );
}

/** One bone of a finger, which hangs `length` meters down from its joint. */
export interface FingerBone {
  joint: string;
  length: number;
  /** From 0 for the index finger to 4 for the thumb. */
  finger: number;
  /** From 0 at the palm to 2 at the tip. */
  segment: number;
}

/** For a look that has hands of its own. */
export const fingerBones = (build: Build, side: Side): FingerBone[] =>
  KNUCKLES.map(({ finger, segment }) => ({
    joint: knuckleName(side, finger, segment),
    length: phalanxLength(build, finger, segment),
    finger,
    segment,
  }));

function phalanx(length: number, segment: number): Shape {
  const radius = 0.0125 - 0.0015 * segment;
  const knuckle = hinge(radius * 1.15, radius);
  if (segment === PHALANGES.length - 1) {
    const claw = cable(
      [
        [0, 0, -0.016],
        [0, -0.006, -length * 0.6],
        [0, 0.018, -length],
      ],
      radius,
      0.0012,
      4,
    );
    return union(knuckle, claw);
  }
  const plate = box(
    [0, -0.003, -length / 2],
    [radius * 0.9, radius * 0.75, length / 2 - 0.016],
    0.004,
  );
  return union(knuckle, capsule(ORIGIN, [0, 0, -length], radius * 0.5), plate);
}

export function hand(build: Build, side: Side): Part[] {
  const tendons = series(4, (_, finger) =>
    piston([knuckleX(side, finger) * 0.4, 0, -0.015], [knuckleX(side, finger), 0, -PALM], 0.011),
  );
  const palm = union(
    sphere(ORIGIN, 0.03),
    box([0, 0, -0.045], [0.054, 0.014, 0.014], 0.005),
    cylinder([-0.06, 0, 0.022 - PALM], [0.06, 0, 0.022 - PALM], 0.006),
    ...tendons,
  );
  const fingers = KNUCKLES.map(({ finger, segment }) =>
    steel(
      knuckleName(side, finger, segment),
      phalanx(phalanxLength(build, finger, segment), segment),
      { cellSize: 0.0019 },
    ),
  );
  return [steel(sided("wrist", side), palm, { cellSize: 0.0022 }), ...fingers];
}
