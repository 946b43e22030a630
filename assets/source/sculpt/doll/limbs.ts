/** Porcelain limbs strung on cord, with a ball at every joint. */
import { blend, cable, carve, intersect, stretched, union } from "../geometry/combine.ts";
import { ORIGIN } from "../geometry/frame.ts";
import { above, capsule, ellipsoid, ring, sphere, type Shape } from "../geometry/shapes.ts";
import { mix, series, smoothstep, type Vector } from "../geometry/vector.ts";
import { tear } from "../kit/costume.ts";
import { fingerBones, fingerJoints, type FingerBone } from "../kit/hands.ts";
import { GRIME, patched, plain, stained, type Paint } from "../kit/paint.ts";
import { braid, cloth, enamel, wet, type Part } from "../kit/parts.ts";
import { sided, SIDES, type Joint, type Side } from "../posing/skeleton.ts";
import { BUILD, porcelain, SATIN } from "./look.ts";

const BALL = stained([0.3, 0.22, 0.13], GRIME, 0.55, 0.02);

/** The common knuckles, drawn together on a narrow hand. */
export const KNUCKLES: Joint[] = SIDES.flatMap((side) => fingerJoints(BUILD, side)).map(
  (joint) => ({
    ...joint,
    offset: [joint.offset[0] * 0.55, joint.offset[1], joint.offset[2]],
  }),
);

/** A shaft under a ball. `radii` are at its top, at its swell and at its thinnest. */
function bone(joint: string, length: number, radii: Vector, breaks: Shape[] = []): Part[] {
  const [top, swell, thin] = radii;
  const down = (share: number): Vector => [0, 0, -length * share];
  const shaft = blend(
    0.004,
    capsule(down(0.03), down(0.26), top * 0.92, swell),
    capsule(down(0.26), down(0.8), swell, thin),
    capsule(down(0.8), down(0.97), thin, thin * 1.4),
  );
  const sockets = [sphere(ORIGIN, top * 1.22), sphere(down(1), thin * 1.75)];
  const paint = patched(
    porcelain(length * 9, 0.05, 0.7),
    plain(GRIME),
    union(...sockets, ...breaks),
    0.01,
  );
  const cord = union(
    ...[-1, 1].map((side) => capsule([side * 0.005, 0, 0], [-side * 0.005, 0, -length], 0.0045)),
  );
  return [
    wet(joint, carve(0.002, shaft, ...sockets, ...breaks), { cellSize: 0.002, paint }),
    enamel(joint, sphere(ORIGIN, top * 1.14), { cellSize: 0.002, paint: BALL }),
    ...(breaks.length > 0 ? [braid(joint, cord, { cellSize: 0.002 })] : []),
  ];
}

function finger({ joint, length, finger: index, segment }: FingerBone): Part[] {
  const radius = 0.0078 - 0.001 * segment;
  const isTip = segment === 2;
  const shaft = isTip
    ? cable(
        [
          [0, 0, -0.012],
          [0, -0.003, -length * 0.6],
          [0, 0.008, -length],
        ],
        radius,
        0.0012,
        4,
      )
    : blend(
        0.004,
        capsule([0, 0, -0.014], [0, 0, -length / 2], radius, radius * 0.66),
        capsule([0, 0, -length / 2], [0, 0, 0.012 - length], radius * 0.66, radius * 0.9),
      );
  const glaze = porcelain(index + segment, 0.02, 0.95);
  // It has dug its way out of something.
  const paint: Paint = (x, y, z) =>
    mix(glaze(x, y, z), [0.03, 0.008, 0.01], isTip ? smoothstep(0.2, 0.75, -z / length) : 0);
  return [
    wet(joint, shaft, { cellSize: 0.0014, paint }),
    enamel(joint, sphere(ORIGIN, radius * 1.12), { cellSize: 0.0012, paint: BALL }),
  ];
}

function hand(side: Side): Part[] {
  const wrist = sided("wrist", side);
  const roots = KNUCKLES.filter(({ parent }) => parent === wrist).map(({ offset }) => offset);
  const tendons = roots.map((root) =>
    capsule([root[0] * 0.2, 0, -0.03], mix(ORIGIN, root, 0.92), 0.01, 0.0075),
  );
  const palm = blend(0.01, ellipsoid([0, 0.002, -0.065], [0.024, 0.009, 0.045]), ...tendons);
  return [
    wet(wrist, palm, { cellSize: 0.0014, paint: porcelain(3 + side, 0.022, 1) }),
    enamel(wrist, sphere(ORIGIN, 0.02), { cellSize: 0.0014, paint: BALL }),
    ...fingerBones(BUILD, side).flatMap(finger),
  ];
}

/** Molded on its toes, in a dancer's slipper. */
function foot(side: Side): Part[] {
  const floor = -BUILD.ankle;
  const toe: Vector = [0, -0.085, floor + 0.012];
  const instep = blend(
    0.02,
    capsule([0, -0.005, -0.03], toe, 0.024, 0.021),
    sphere([0, 0.022, -0.045], 0.022),
  );
  const slipper = carve(
    0.003,
    stretched(instep, [1.2, 1.08, 1]),
    sphere([0, -0.045, -0.02], 0.055),
  );
  const ribbons = series(3, (t) => ring([0, 0, 0.05 + 0.06 * t], 0.019, 0.005));
  const ankle = sided("ankle", side);
  return [
    wet(ankle, intersect(union(instep, sphere(ORIGIN, 0.024)), above(floor)), {
      paint: porcelain(4, 0.06, 0.7),
    }),
    cloth(ankle, intersect(union(slipper, ...ribbons), above(floor)), { paint: SATIN }),
  ];
}

export const neck = (): Part[] => [
  wet("neck", capsule([0, 0, 0.01], [0, -0.03, BUILD.neck - 0.01], 0.027, 0.021), {
    cellSize: 0.0018,
    paint: porcelain(6, 0.04, 0.7),
  }),
  enamel(
    "neck",
    union(sphere([0, -0.012, 0.085], 0.031), sphere([0, -0.036, BUILD.neck - 0.01], 0.032)),
    {
      cellSize: 0.0018,
      paint: BALL,
    },
  ),
];

export const limbs = (side: Side): Part[] => [
  ...bone(sided("shoulder", side), BUILD.upperArm, [0.031, 0.026, 0.017]),
  ...bone(
    sided("elbow", side),
    BUILD.forearm,
    [0.026, 0.026, 0.012],
    side > 0 ? [tear([0.005, 0, -0.24], 0.05)] : [],
  ),
  ...bone(sided("hip", side), BUILD.thigh, [0.042, 0.04, 0.023]),
  ...bone(sided("knee", side), BUILD.shin, [0.034, 0.035, 0.015]),
  ...hand(side),
  ...foot(side),
];
