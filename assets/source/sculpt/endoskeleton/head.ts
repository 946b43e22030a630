/** A skull of bolted plates, with nothing to cover its eyes or its teeth. */
import { blend, cable, carve, hollow, inflate, intersect } from "../geometry/combine.ts";
import { mirrored, onFront, placed, roughen, stretched, union } from "../geometry/combine.ts";
import { frameAt, ORIGIN } from "../geometry/frame.ts";
import { above, box, capsule, cylinder, ellipsoid, ring, sphere } from "../geometry/shapes.ts";
import type { Shape } from "../geometry/shapes.ts";
import { lerp, move, series, type Curve, type Vector } from "../geometry/vector.ts";
import { tear } from "../kit/costume.ts";
import { scowling } from "../kit/face.ts";
import { glassEye } from "../kit/glass-eye.ts";
import { hinge, piston, vertebrae, wires } from "../kit/hardware.ts";
import { humanTeeth } from "../kit/human-teeth.ts";
import { crazed, dribbled, OLD_SAUCE, patched, plain, SOOT, stained } from "../kit/paint.ts";
import { darkness, enamel, FINE, steel, type Part } from "../kit/parts.ts";
import { bolt, spring } from "./fittings.ts";
import { BONE, BUILD, CHROME, HAZARD, machineGray } from "./look.ts";

const GUMS = stained([0.25, 0.055, 0.05], [0.025, 0.005, 0.004], 0.6, 0.014);
const DEEP_GUMS = stained([0.16, 0.02, 0.022], OLD_SAUCE, 0.6, 0.014);
const DOME = ellipsoid([0, 0.005, 0.135], [0.12, 0.142, 0.128]);

const inside = ([front, pull, back]: Curve, by: number, rise: number): Curve => [
  move(front, [0, by * 1.3, rise]),
  move(pull, [-by, by * 1.3, rise]),
  move(back, [-by, 0, rise]),
];

function plates(): Part[] {
  const [eyeX, , eyeZ] = BUILD.eye;
  const skull = carve(
    0.02,
    blend(
      0.022,
      DOME,
      mirrored(capsule([0.012, -0.137, 0.124], [0.094, -0.098, 0.168], 0.016, 0.013)),
      mirrored(capsule([0.055, -0.124, 0.05], [0.118, -0.05, 0.066], 0.017, 0.012)),
      ellipsoid([0, -0.075, 0.028], [0.086, 0.08, 0.045]),
      capsule([0, -0.132, 0.115], [0, -0.152, 0.07], 0.009),
    ),
    mirrored(ellipsoid([0.142, -0.035, 0.118], [0.034, 0.05, 0.04])),
  );
  const orbits = scowling(
    mirrored(
      blend(
        0.02,
        ellipsoid([eyeX, -0.125, eyeZ - 0.004], [0.039, 0.08, 0.042]),
        ellipsoid([eyeX + 0.02, -0.11, eyeZ + 0.02], [0.022, 0.06, 0.024]),
      ),
    ),
    BUILD.eye,
    0.031,
  );
  const nose = stretched(
    mirrored(capsule([0.002, -0.05, 0.08], [0.01, -0.05, 0.04], 0.004, 0.0085)),
    [1, 3, 1],
  );
  const underside: Shape = (x, y, z) =>
    (z - 0.014 - 2.6 * Math.min(x * x, 0.014) + 0.3 * Math.max(y, 0)) * 0.8;
  const gaps: Shape = (x, _y, z) =>
    Math.min(
      Math.max(Math.abs(x - 0.004), 0.12 - z),
      Math.abs(z - 0.188 - 0.25 * Math.abs(x)),
      Math.max(Math.abs(Math.abs(x) - 0.062), z - 0.07),
    ) - 0.0016;
  const lostPlate = intersect(
    roughen(sphere([-0.085, -0.06, 0.225], 0.082), 0.016, 0.035),
    (x) => x - 0.004,
  );
  const oil = mirrored(capsule([eyeX, -0.14, 0.06], [eyeX + 0.01, -0.13, 0.02], 0.016));
  const cracked = patched(BONE, crazed(BONE, 0.045), lostPlate, 0.09);
  const paint = patched(
    dribbled(cracked, SOOT, oil, 0.009),
    plain(SOOT),
    union(orbits, nose),
    0.011,
  );
  const bolts = [
    [0.022, 0.176],
    [-0.016, 0.17],
    [0.024, 0.21],
    [0.075, 0.19],
    [-0.082, 0.052],
  ].map(([x, z]) => bolt(onFront(skull, x, z), 0.0042));
  const shell = hollow(roughen(skull, 0.0012, 0.02), 0.012);
  return [
    enamel(
      "head",
      carve(
        0.003,
        shell,
        orbits,
        nose,
        underside,
        gaps,
        lostPlate,
        tear([0.108, -0.085, 0.04], 0.036),
      ),
      {
        ...FINE,
        paint,
        unseen: (x, y, z) => skull(x, y, z) < -0.011 && y > 0,
      },
    ),
    steel("head", union(...bolts), { cellSize: 0.001 }),
    darkness(
      "head",
      union(
        ellipsoid([0, 0.005, 0.11], [0.098, 0.1, 0.1]),
        ellipsoid([0, -0.07, 0.045], [0.07, 0.062, 0.026]),
        ellipsoid([0, 0.025, -0.035], [0.075, 0.05, 0.11]),
      ),
      { cellSize: 0.004 },
    ),
  ];
}

/** What the lost plate has laid bare, and the rings that the eyes swivel in. */
function works(): Part[] {
  const [eyeX, eyeY, eyeZ] = BUILD.eye;
  const fins = intersect(intersect(inflate(DOME, -0.016), above(0.16)), (x) =>
    Math.max(Math.abs((((x % 0.014) + 0.014) % 0.014) - 0.007) - 0.003, x),
  );
  const gimbal = union(
    ring(ORIGIN, 0.0265, 0.0018),
    cylinder([0, -0.046, 0], [0, 0.046, 0], 0.002),
  );
  const temple = placed(hinge(0.03, 0.014), frameAt([0.112, 0.025, 0.0]));
  const ram = piston([0.118, -0.035, 0.125], [0.124, -0.03, -0.06], 0.009);
  return [
    steel("head", union(fins, mirrored(union(temple, ram))), { ...FINE, paint: CHROME }),
    steel("head", mirrored(placed(gimbal, frameAt([eyeX, eyeY, eyeZ], [90, 0, 10]))), {
      cellSize: 0.0012,
    }),
    ...wires("head", {
      from: [-0.06, -0.05, 0.22],
      sag: [-0.19, -0.11, 0.3],
      to: [-0.155, -0.05, -0.05],
      count: 5,
      spread: 0.04,
      radius: 0.003,
    }),
  ];
}

/** Masts for the ears of a costume that it was never given. The right one is bent. */
function earMasts(): Part[] {
  const mast = (height: number): Shape =>
    union(
      piston([0, 0, -0.03], [0, 0, height], 0.013),
      spring([0, 0, height], height * 0.4, 0.012, 0.0028),
    );
  const paddle = (height: number): Shape =>
    carve(
      0.002,
      box([0, 0, height + 0.03], [0.024, 0.006, 0.042], 0.005),
      ...[0.018, 0.048].map((z) => cylinder([0, -1, height + z], [0, 1, height + z], 0.009)),
    );
  const left = frameAt([0.085, 0.02, 0.22], [0, 20, 0]);
  const right = frameAt([-0.1, 0.03, 0.19], [10, -62, 0]);
  return [
    steel("head", union(placed(mast(0.12), left), placed(mast(0.085), right)), {
      ...FINE,
      paint: CHROME,
    }),
    enamel("head", union(placed(paddle(0.12), left), placed(paddle(0.085), right)), {
      ...FINE,
      paint: HAZARD,
    }),
  ];
}

function upperTeeth(): Part[] {
  const arch: Curve = [
    [0, -0.162, 0.002],
    [0.098, -0.158, -0.002],
    [0.108, -0.035, 0.038],
  ];
  const row = { direction: -1, length: 0.036 } as const;
  return [
    ...humanTeeth("head", { ...row, arch, count: 30, crookedness: 1.1, gums: GUMS }),
    ...humanTeeth("head", {
      ...row,
      arch: inside(arch, 0.022, -0.014),
      count: 22,
      crookedness: 1.8,
      gums: DEEP_GUMS,
    }),
  ];
}

function jaw(): Part[] {
  const arch: Curve = [
    [0, -0.186, -0.032],
    [0.092, -0.183, -0.034],
    [0.102, -0.065, 0.008],
  ];
  const bow = mirrored(
    union(
      cable(
        [
          [0, -0.18, -0.062],
          [0.092, -0.178, -0.064],
          [0.108, -0.04, -0.02],
        ],
        0.015,
        0.012,
      ),
      capsule([0.108, -0.04, -0.02], [0.112, -0.005, 0.03], 0.012),
    ),
  );
  const chin = blend(0.014, bow, box([0, -0.18, -0.075], [0.03, 0.017, 0.02], 0.01));
  const vents = series(3, (t) =>
    box([lerp(-0.014, 0.014, t), -0.2, -0.074], [0.0026, 0.012, 0.011], 0.002),
  );
  const bolts = mirrored(bolt(onFront(chin, 0.05, -0.06), 0.004));
  const floor = ellipsoid([0, -0.085, -0.04], [0.088, 0.092, 0.014]);
  const row = { direction: 1, length: 0.029 } as const;
  const tongue: [Vector, Vector] = [
    [0, -0.02, -0.02],
    [0, -0.105, -0.028],
  ];
  return [
    enamel("jaw", carve(0.002, chin, ...vents), {
      ...FINE,
      paint: dribbled(machineGray(2), OLD_SAUCE, sphere([0.01, -0.19, -0.05], 0.02), 0.01),
    }),
    steel("jaw", union(bolts, vertebrae(...tongue, 8, 0.015)), FINE),
    darkness("jaw", floor, { cellSize: 0.004 }),
    ...humanTeeth("jaw", { ...row, arch, count: 32, crookedness: 1.3, missing: [18], gums: GUMS }),
    ...[0.021, 0.042].flatMap((by, index) =>
      humanTeeth("jaw", {
        ...row,
        arch: inside(arch, by, 0.003),
        count: 22 - 6 * index,
        crookedness: 2,
        gums: DEEP_GUMS,
      }),
    ),
  ];
}

export function head(): Part[] {
  const eye = { white: [0.7, 0.64, 0.52], pupil: [0.75, 0.9, 1] } as const;
  return [
    ...plates(),
    ...works(),
    ...earMasts(),
    ...glassEye("eyeLeft", { ...eye, radius: 0.0245, iris: [0.2, 0.27, 0.28], aperture: 0.2 }),
    ...glassEye("eyeRight", { ...eye, radius: 0.0215, iris: [0.1, 0.04, 0.012], aperture: 0.32 }),
    ...upperTeeth(),
    ...jaw(),
  ];
}
