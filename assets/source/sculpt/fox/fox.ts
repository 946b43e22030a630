/** The fox: a ragged stage pirate, stripped to the frame below the ribs. */
import type { Character } from "../character.ts";
import { blend, cable, inflate, mirrored, onFront, roughen, union } from "../geometry/combine.ts";
import { ORIGIN } from "../geometry/frame.ts";
import { box, cylinder, ellipsoid, ring, sphere, type Shape } from "../geometry/shapes.ts";
import { along, series, type Curve } from "../geometry/vector.ts";
import { draped, garment, suitPanel, tatters, tear } from "../kit/costume.ts";
import { talons } from "../kit/feet.ts";
import { hand } from "../kit/hands.ts";
import { vertebrae, wires } from "../kit/hardware.ts";
import { arm, leg } from "../kit/limbs.ts";
import { filthy, GRIME, OLD_SAUCE, patched, stained } from "../kit/paint.ts";
import { brass, cloth, FINE, steel, type Part } from "../kit/parts.ts";
import { fan } from "../kit/trim.ts";
import { chestOpenings, steelFrame } from "../kit/trunk.ts";
import { SIDES } from "../posing/skeleton.ts";
import { EAR_JOINTS, head } from "./head.ts";
import { BUILD, NAVY, PALE, RED } from "./look.ts";
import { STANCES } from "./stances.ts";

function trunk(): Part[] {
  const ribcage = blend(
    0.06,
    ellipsoid([0, 0.01, 0.27], [0.245, 0.16, 0.15]),
    ellipsoid([0, -0.005, 0.14], [0.18, 0.16, 0.19]),
  );
  const openings = chestOpenings(BUILD, 0.08);
  const openFront: Shape = (x, y, z) => Math.max(y, Math.abs(x) - 0.15 + 0.1 * z);
  const buttons = [0.16, 0.23, 0.3].map((z) =>
    sphere(onFront(ribcage, 0.165 - 0.1 * z, z, 0.026), 0.014),
  );
  const bib = fan({
    roots: [
      [-0.07, -0.12, 0.37],
      [0.07, -0.12, 0.37],
    ],
    tips: [
      [-0.08, -0.19, 0.22],
      [0.08, -0.19, 0.22],
    ],
    count: 6,
    width: 0.024,
  });
  return [
    suitPanel("chest", ribcage, {
      coat: RED,
      openings: [openings],
      tears: [tatters(0.1, 0.08), tear([0.06, -0.16, 0.13], 0.07)],
      pile: 0.013,
    }),
    cloth("chest", bib, { paint: filthy(RED, 1), furLength: () => 0.012 }),
    garment(
      "chest",
      draped(ribcage, 0.022),
      [openFront, inflate(openings, 0.015), tatters(0.07, 0.12)],
      { paint: NAVY },
    ),
    brass("chest", mirrored(union(...buttons))),
    ...steelFrame(BUILD, 0.145, 0.125),
    ...wires("chest", {
      from: [0, -0.07, 0.1],
      sag: [0.02, -0.2, -0.12],
      to: [0, -0.07, -0.27],
      count: 6,
      spread: 0.09,
    }),
  ];
}

/** A bare pelvis, and a tail of steel that ends in the last of its brush. */
function hindquarters(): Part[] {
  const curve: Curve = [
    [0, 0.04, -0.05],
    [0.05, 0.3, -0.42],
    [0.3, 0.42, -0.3],
  ];
  const bones = series(5, (_, n) =>
    vertebrae(along(curve, n / 6), along(curve, (n + 1) / 6), 3, 0.028 - 0.002 * n),
  );
  const brush = blend(0.05, cable([along(curve, 0.7), curve[2], [0.42, 0.44, -0.16]], 0.07, 0.012));
  const pelvis = union(
    box([0, 0, -0.07], [0.06, 0.045, 0.055], 0.015),
    mirrored(
      cable(
        [
          [0.03, -0.04, -0.1],
          [0.2, -0.06, 0.03],
          [0.03, 0.05, 0.02],
        ],
        0.018,
      ),
    ),
  );
  return [
    steel("hips", union(pelvis, ...bones), { cellSize: 0.004 }),
    cloth("hips", brush, {
      paint: patched(RED, PALE, sphere([0.42, 0.44, -0.16], 0.1), 0.04),
      furLength: () => 0.035,
      cellSize: 0.005,
    }),
  ];
}

function hook(): Part[] {
  const cuff = union(
    cylinder([0, 0, 0.03], [0, 0, -0.07], 0.058, 0.04),
    ring(ORIGIN, 0.055, 0.008),
  );
  const steelCurve = union(
    cable(
      [
        [0, 0, -0.06],
        [0, 0, -0.14],
        [0.045, 0, -0.19],
      ],
      0.016,
    ),
    cable(
      [
        [0.045, 0, -0.19],
        [0.105, 0, -0.28],
        [0.02, 0, -0.335],
      ],
      0.016,
      0.015,
    ),
    cable(
      [
        [0.02, 0, -0.335],
        [-0.09, 0, -0.37],
        [-0.105, 0, -0.21],
      ],
      0.015,
      0.001,
    ),
  );
  return [
    brass("wristRight", roughen(cuff, 0.002, 0.02), {
      paint: stained([0.26, 0.17, 0.05], GRIME, 0.65, 0.02),
    }),
    steel("wristRight", steelCurve, {
      ...FINE,
      paint: stained([0.42, 0.42, 0.42], OLD_SAUCE, 0.6, 0.025),
    }),
  ];
}

function limbs(): Part[] {
  const bone = { coat: RED, boneRadius: 0.046 };
  return [
    ...arm(BUILD, 1, {
      ...bone,
      upper: { radii: [0.078, 0.06], hole: [0.7, 0.04] },
      lower: { radii: [0.068, 0.052], remains: 0.6 },
    }),
    ...arm(BUILD, -1, {
      ...bone,
      upper: { radii: [0.078, 0.06], remains: 0.72 },
      lower: { radii: [0.068, 0.054], hole: [0.35, 0.035] },
    }),
    ...hand(BUILD, 1),
    ...hook(),
    ...SIDES.flatMap((side) => [
      ...leg(BUILD, side, { ...bone, boneRadius: 0.054 }),
      ...talons(BUILD, side, 0.1),
    ]),
  ];
}

export const fox = (): Character => ({
  build: BUILD,
  joints: EAR_JOINTS,
  parts: [...head(), ...trunk(), ...hindquarters(), ...limbs()],
  stances: STANCES,
});
