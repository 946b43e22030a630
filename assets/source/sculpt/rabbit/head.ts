/** A long, gaunt mask whose left half has been ripped off the steel. */
import {
  blend,
  cable,
  carve,
  intersect,
  mirrored,
  onFront,
  placed,
  roughen,
  union,
} from "../geometry/combine.ts";
import { frameAt, ORIGIN } from "../geometry/frame.ts";
import { jitter } from "../geometry/noise.ts";
import {
  above,
  box,
  capsule,
  cylinder,
  ellipsoid,
  ring,
  sphere,
  type Shape,
} from "../geometry/shapes.ts";
import { lerp, move, series, type Vector } from "../geometry/vector.ts";
import { suitPanel, tear } from "../kit/costume.ts";
import { aboveLip, belowLip, eyeball, scowling, steelSkull, weeping } from "../kit/face.ts";
import { piston, staples, wires } from "../kit/hardware.ts";
import { dribbled, OLD_SAUCE, patched, stained } from "../kit/paint.ts";
import { brass, enamel, FINE, MASK_CELL, rubber, steel, type Part } from "../kit/parts.ts";
import { dentures, rotting } from "../kit/teeth.ts";
import { BUILD, PALE, VIOLET } from "./look.ts";

function mask(): Part[] {
  const muzzle = blend(
    0.02,
    mirrored(ellipsoid([0.036, -0.175, 0], [0.054, 0.07, 0.048])),
    capsule([0, -0.125, 0.11], [0, -0.208, 0.035], 0.026),
  );
  const skull = blend(
    0.035,
    ellipsoid([0, 0, 0.125], [0.148, 0.162, 0.178]),
    mirrored(ellipsoid([0.1, -0.07, 0.035], [0.062, 0.078, 0.042])),
    mirrored(capsule([0.022, -0.155, 0.158], [0.108, -0.108, 0.215], 0.019, 0.014)),
  );
  const hollows = mirrored(
    blend(
      0.03,
      ellipsoid([0.066, -0.14, 0.108], [0.041, 0.085, 0.052]),
      ellipsoid([0.09, -0.12, 0.148], [0.024, 0.06, 0.028]),
    ),
  );
  const sockets = scowling(hollows, BUILD.eye, 0.024);
  const mouth = belowLip(
    (x) => -0.026 + 3.4 * Math.min(x * x, 0.017) + 0.02 * Math.exp(-((x / 0.018) ** 2)),
  );
  const lostPlate = roughen(
    (x, y, z) => Math.max(0.02 - x - 0.12 * (z - 0.08), y - 0.02, z - 0.262),
    0.02,
    0.04,
  );
  const solid = blend(0.02, skull, muzzle);
  return [
    suitPanel("head", solid, {
      coat: weeping(patched(VIOLET, PALE, muzzle), BUILD.eye, sockets, mouth),
      cellSize: MASK_CELL,
      openings: [sockets, mouth],
      tears: [lostPlate, tear([-0.135, -0.1, 0.05], 0.02)],
      seam: (x, y, z) => Math.max(Math.abs(x + 0.045 + 0.003 * Math.sin(z * 50)), 0.19 - z, y),
    }),
    staples(solid, [-0.045, 0.2], [-0.045, 0.265]),
  ];
}

/** The bones of the face that the lost plate has laid bare. */
function underFace(): Part[] {
  const [x, y, z] = BUILD.eye;
  const upperJaw = intersect(ellipsoid([0, -0.115, 0.015], [0.088, 0.108, 0.058]), above(-0.004));
  const vents = series(4, (t) =>
    capsule(
      [lerp(0.04, 0.085, t), lerp(-0.215, -0.14, t), 0.012],
      [lerp(0.03, 0.07, t), lerp(-0.19, -0.13, t), 0.05],
      0.006,
    ),
  );
  const cheekbone = cable(
    [
      [0.05, -0.16, 0.055],
      [0.15, -0.13, 0.04],
      [0.125, -0.01, 0.09],
    ],
    0.011,
  );
  const brow = cable(
    [
      [0.01, -0.14, 0.15],
      [0.07, -0.15, 0.2],
      [0.118, -0.075, 0.19],
    ],
    0.009,
  );
  const lens = union(ring(ORIGIN, 0.043, 0.005), ring([0, 0, 0.012], 0.035, 0.003));
  const cogs = series(14, (t) =>
    sphere([0.032 * Math.cos(t * 5.83), 0.032 * Math.sin(t * 5.83), 0], 0.006),
  );
  const gear = union(
    cylinder([0, 0, -0.004], [0, 0, 0.004], 0.03),
    cylinder([0, 0, -0.03], [0, 0, 0.012], 0.008),
    ...cogs,
  );
  const cheekRam = piston([0.115, -0.11, 0.05], [0.088, -0.11, -0.075], 0.008);
  return [
    steel("head", union(carve(0.003, upperJaw, ...vents), cheekbone, brow, cheekRam), FINE),
    brass(
      "head",
      union(
        placed(lens, frameAt([x, y - 0.004, z], [90, 0, 14])),
        placed(gear, frameAt([0.125, -0.06, 0.02], [90, 0, 55])),
      ),
      FINE,
    ),
    ...wires("head", {
      from: [0.09, -0.08, 0.22],
      sag: [0.19, -0.15, 0.2],
      to: [0.16, -0.11, -0.08],
      count: 5,
      spread: 0.045,
      radius: 0.0026,
    }),
  ];
}

function snout(): Part[] {
  const nose = blend(
    0.012,
    sphere([0, -0.236, 0.028], 0.009),
    ellipsoid([0, -0.228, 0.043], [0.022, 0.014, 0.009]),
  );
  const whiskers = series(4, (t, index) => {
    const root: Vector = [-0.06, -0.22, lerp(-0.005, 0.02, t)];
    const tip: Vector = [-0.25 - 0.04 * jitter(index), -0.2, lerp(-0.13, 0.06, t)];
    return cable([root, move(root, [-0.1, -0.03, 0.04 * jitter(index, 1)]), tip], 0.0012);
  });
  const blade = (x: number, length: number, tilt: number): Shape =>
    placed(
      box([0, 0, -length / 2], [0.0155, 0.006, length / 2], 0.004),
      frameAt([x, -0.226, 0.005], [-4, tilt, x * 500]),
    );
  const chip = roughen(sphere([0.036, -0.23, -0.088], 0.024), 0.008, 0.012);
  const buckTeeth = carve(0.002, union(blade(-0.017, 0.118, 2), blade(0.017, 0.1, -4)), chip);
  return [
    rubber("head", roughen(nose, 0.0012, 0.006), {
      ...FINE,
      paint: stained([0.035, 0.012, 0.015], OLD_SAUCE, 0.5, 0.01),
    }),
    steel("head", union(...whiskers), { cellSize: 0.0009, only: "close" }),
    enamel("head", roughen(buckTeeth, 0.002, 0.016), {
      cellSize: 0.0012,
      paint: rotting((_x, _y, z) => -0.01 - z, 0.06),
    }),
  ];
}

function jaw(): Part[] {
  const chin = blend(
    0.035,
    ellipsoid([0, -0.16, -0.06], [0.082, 0.1, 0.066]),
    mirrored(capsule([0.06, -0.12, -0.065], [0.112, -0.01, -0.01], 0.026, 0.022)),
  );
  const jawbone = cable(
    [onFront(chin, 0, -0.085, -0.02), [0.1, -0.2, -0.085], [0.105, -0.01, -0.01]],
    0.011,
  );
  return [
    suitPanel("jaw", chin, {
      coat: dribbled(PALE, OLD_SAUCE, chin, 0.02),
      openings: [aboveLip(-0.055)],
      tears: [tear([0.12, -0.11, -0.06], 0.085)],
      cellSize: MASK_CELL,
    }),
    steel("jaw", jawbone, FINE),
    ...dentures(
      "jaw",
      [
        [0, -0.24, -0.06],
        [0.07, -0.232, -0.06],
        [0.075, -0.1, -0.052],
      ],
      [
        { kind: "fang", count: 18, length: 0.042, radius: 0.0085, missing: [6], canines: [5, 12] },
        { kind: "needle", count: 17, length: 0.05, radius: 0.0052, inset: 0.02 },
      ],
    ),
  ];
}

export function head(): Part[] {
  return [
    ...mask(),
    ...underFace(),
    ...snout(),
    ...steelSkull([0.125, 0.132, 0.145], BUILD.eye, 0.044),
    ...eyeball("eyeRight", { radius: 0.028, pupil: [0.8, 0.8, 1] }),
    ...eyeball("eyeLeft", { radius: 0.029, pupil: [1, 0.07, 0.04], irisRadius: 0.011 }),
    ...dentures(
      "head",
      [
        [0, -0.218, -0.012],
        [0.082, -0.212, -0.014],
        [0.1, -0.08, 0.012],
      ],
      [
        { kind: "fang", count: 20, length: 0.046, radius: 0.0085, missing: [9, 10] },
        { kind: "needle", count: 19, length: 0.062, radius: 0.0052, inset: 0.02 },
      ],
    ),
    ...jaw(),
  ];
}
