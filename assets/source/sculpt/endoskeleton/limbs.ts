/** Drilled girders, each worked by a ram. */
import { carve, intersect, mirrored, placed, union } from "../geometry/combine.ts";
import { frameAt, ORIGIN } from "../geometry/frame.ts";
import { above, box, capsule, cylinder, sphere, within, type Shape } from "../geometry/shapes.ts";
import { lerp, series, type Vector } from "../geometry/vector.ts";
import { hand } from "../kit/hands.ts";
import { hinge, piston, wires } from "../kit/hardware.ts";
import { enamel, steel, type Part } from "../kit/parts.ts";
import { sided, type Side } from "../posing/skeleton.ts";
import { spring } from "./fittings.ts";
import { BONE, BUILD, CHROME, HAZARD, machineGray } from "./look.ts";

/** A tapering box section with holes through both ways. `width` is half of its top. */
function girder(length: number, width: number): Shape {
  const beam = box([0, 0, -length / 2], [width, width * 0.8, length / 2 - 0.035], 0.006);
  const taper = (z: number): number => lerp(1, 0.6, Math.min(Math.max(-z / length, 0), 1));
  const tapered = within(beam.bounds, (x, y, z) => beam(x / taper(z), y / taper(z), z) * taper(z));
  const holes = series(5, (t) => {
    const z = -length * lerp(0.22, 0.78, t);
    const radius = width * taper(z) * 0.58;
    return union(
      cylinder([0, -0.06, z], [0, 0.06, z], radius),
      cylinder([-0.06, 0, z], [0.06, 0, z], radius * 0.75),
    );
  });
  return carve(0.003, tapered, ...holes);
}

function upperBone(joint: string, length: number, width: number, side: Side): Part[] {
  const out = side * (width + 0.018);
  const ram = union(
    piston([out, -0.01, -0.05], [out * 0.7, -0.01, 0.03 - length], width * 0.48),
    cylinder([0, -0.01, -0.06], [out * 1.3, -0.01, -0.06], 0.009),
    capsule([0, 0, -length * 0.85], [0, 0, -length], width * 0.45),
  );
  return [
    enamel(joint, girder(length, width), { paint: machineGray(length * 7 + side) }),
    steel(joint, union(sphere(ORIGIN, width * 1.3), ram), { paint: CHROME }),
    ...wires(joint, {
      from: [-side * 0.02, 0, -0.02],
      sag: [-side * 0.1, -0.04, -length * 0.6],
      to: [-side * 0.02, 0, -length],
      count: 2,
      spread: 0.03,
    }),
  ];
}

/** Two struts side by side: one painted, and one a ram inside a spring. */
function lowerBone(joint: string, length: number, width: number, side: Side): Part[] {
  const apart = side * width * 0.62;
  const strut = placed(girder(length, width * 0.68), frameAt([apart, 0, 0], [0, side * 1.5, 0]));
  const ram = union(
    piston([-apart, 0, -0.02], [-apart * 0.7, 0, -length], width * 0.42),
    spring([-apart * 0.85, 0, -length * 0.55], length * 0.35, width * 0.44, 0.0042),
  );
  const cuff = box([0, 0, 0.045 - length], [width * 1.05, width * 0.65, 0.016], 0.005);
  return [
    enamel(joint, union(strut, cuff), { paint: machineGray(length * 9 - side), cellSize: 0.0026 }),
    enamel(joint, hinge(width * 1.2, width * 1.1), { paint: side > 0 ? BONE : HAZARD }),
    steel(joint, ram, { paint: CHROME, cellSize: 0.0022 }),
  ];
}

function foot(side: Side): Part[] {
  const floor = -BUILD.ankle;
  const toes = series(4, (t) => {
    const x = side * lerp(-0.045, 0.06, t);
    const knuckle: Vector = [x, lerp(-0.17, -0.135, t), floor + 0.026];
    const tip: Vector = [x * 1.2, knuckle[1] - 0.075, floor + 0.008];
    return union(
      capsule([x * 0.3, -0.02, -0.02], knuckle, 0.012, 0.01),
      placed(hinge(0.018, 0.012), frameAt(knuckle)),
      capsule(knuckle, tip, 0.012),
    );
  });
  const heel = union(
    hinge(0.036, 0.036),
    mirrored(capsule([0.02, 0, 0], [0.02, 0.06, floor + 0.02], 0.012)),
    box([0, 0.05, floor + 0.01], [0.04, 0.04, 0.016], 0.005),
  );
  const ankle = sided("ankle", side);
  return [
    enamel(ankle, intersect(union(...toes), above(floor)), { paint: BONE }),
    steel(ankle, intersect(heel, above(floor)), { paint: CHROME }),
  ];
}

/** The common hand, with its fingers cased in plastic. */
const paleHand = (side: Side): Part[] =>
  hand(BUILD, side).map((part, index) =>
    index === 0 || part.joint.endsWith(".2")
      ? { ...part, paint: CHROME }
      : enamel(part.joint, part.shape, { cellSize: part.cellSize, paint: BONE }),
  );

export const limbs = (side: Side): Part[] => [
  ...upperBone(sided("shoulder", side), BUILD.upperArm, 0.035, side),
  ...lowerBone(sided("elbow", side), BUILD.forearm, 0.036, side),
  ...upperBone(sided("hip", side), BUILD.thigh, 0.044, side),
  ...lowerBone(sided("knee", side), BUILD.shin, 0.044, side),
  ...paleHand(side),
  ...foot(side),
];
