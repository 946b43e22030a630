/** Brass rods, ending in oak hands and feet that have grown long with climbing. */
import { blend, cable, intersect, mirrored, placed, roughen, union } from "../geometry/combine.ts";
import { frameAt, ORIGIN } from "../geometry/frame.ts";
import { above, capsule, cylinder, ellipsoid, sphere } from "../geometry/shapes.ts";
import { lerp, mix, series, type Vector } from "../geometry/vector.ts";
import { fingerBones, fingerJoints, type FingerBone } from "../kit/hands.ts";
import { hinge } from "../kit/hardware.ts";
import { brass, rubber, steel, type Part } from "../kit/parts.ts";
import { sided, type Side } from "../posing/skeleton.ts";
import { gear } from "./clockwork.ts";
import { BRASS, BUILD, oak } from "./look.ts";

/** Twin rods under a wheel, braced like a ladder. */
function linkage(joint: string, length: number, width: number): Part {
  const rods = mirrored(capsule([width, 0, 0], [width * 0.6, 0, -length], 0.009));
  const rungs = series(4, (t) => {
    const z = -length * lerp(0.3, 0.9, t);
    return cylinder([-width * 1.2, 0, z], [width * 1.2, 0, z], 0.006);
  });
  const wheel = placed(gear(ORIGIN, width * 1.7, 0.02), frameAt(ORIGIN, [0, 0, 90]));
  return brass(joint, union(rods, hinge(0.016, width), wheel, ...rungs), {
    paint: BRASS,
    cellSize: 0.0025,
  });
}

function finger({ joint, length, finger: index, segment }: FingerBone): Part[] {
  const radius = 0.0125 - 0.0018 * segment;
  const end = segment === 2 ? length * 0.5 : length - 0.014;
  const shaft = blend(
    0.005,
    capsule([0, 0, -0.02], [0, -0.002, -end / 2], radius, radius * 0.62),
    capsule([0, -0.002, -end / 2], [0, 0, -end], radius * 0.62, radius * 0.88),
  );
  const hook = cable(
    [
      [0, 0, -end],
      [0, -0.008, -length * 0.85],
      [0, 0.026, -length],
    ],
    radius * 0.72,
    0.001,
    5,
  );
  const cellSize = 0.0016;
  return [
    rubber(joint, roughen(shaft, 0.002, 0.014), { cellSize, paint: oak(index + segment / 3) }),
    brass(joint, hinge(radius * 1.05, radius * 0.9), { cellSize }),
    ...(segment === 2 ? [steel(joint, hook, { cellSize })] : []),
  ];
}

function hand(side: Side): Part[] {
  const wrist = sided("wrist", side);
  const roots = fingerJoints(BUILD, side).filter(({ parent }) => parent === wrist);
  const sinews = roots.map(({ offset }) =>
    capsule([offset[0] * 0.25, 0, -0.025], mix(ORIGIN, offset, 0.9), 0.012, 0.011),
  );
  const palm = blend(0.008, ellipsoid([0, 0.004, -0.055], [0.038, 0.01, 0.04]), ...sinews);
  return [
    rubber(wrist, roughen(palm, 0.002, 0.014), { cellSize: 0.0018, paint: oak(2 + side) }),
    brass(wrist, hinge(0.022, 0.022), { cellSize: 0.0018 }),
    ...fingerBones(BUILD, side).flatMap(finger),
  ];
}

function foot(side: Side): Part {
  const floor = -BUILD.ankle;
  const toes = series(5, (t) => {
    const knuckle: Vector = [side * lerp(-0.04, 0.05, t), lerp(-0.17, -0.13, t), floor + 0.036];
    const tip: Vector = [knuckle[0] * 1.35, knuckle[1] - 0.08, floor + 0.006];
    return union(
      capsule([0, -0.02, -0.025], knuckle, 0.02, 0.013),
      sphere(knuckle, 0.016),
      capsule(knuckle, tip, 0.011),
    );
  });
  const carved = blend(0.012, capsule(ORIGIN, [0, 0.03, floor + 0.022], 0.03), union(...toes));
  return rubber(sided("ankle", side), intersect(carved, above(floor)), { paint: oak(6 + side) });
}

export const limbs = (side: Side): Part[] => [
  linkage(sided("shoulder", side), BUILD.upperArm, 0.02),
  linkage(sided("elbow", side), BUILD.forearm, 0.024),
  linkage(sided("hip", side), BUILD.thigh, 0.028),
  linkage(sided("knee", side), BUILD.shin, 0.028),
  ...hand(side),
  foot(side),
];
