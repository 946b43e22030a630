/** A torn plush mask over a steel skull, with a fixed grin. */
import { blend, cable, carve, mirrored, roughen, union } from "../geometry/combine.ts";
import { capsule, ellipsoid, sphere, type Shape } from "../geometry/shapes.ts";
import type { Vector } from "../geometry/vector.ts";
import { centerSeam, suitPanel, tear } from "../kit/costume.ts";
import { aboveLip, belowLip, eyeball, scowling, steelSkull, weeping } from "../kit/face.ts";
import { piston, staples, wires } from "../kit/hardware.ts";
import { dribbled, OLD_SAUCE, patched } from "../kit/paint.ts";
import { FINE, MASK_CELL, rubber, steel, type Part } from "../kit/parts.ts";
import { dentures, type ToothRow } from "../kit/teeth.ts";
import type { Side } from "../posing/skeleton.ts";
import { BROWN, BUILD, PALE } from "./look.ts";

const NEEDLES: ToothRow = { kind: "needle", count: 19, length: 0.06, radius: 0.007, inset: 0.027 };

function mask(): Part[] {
  const muzzle = blend(
    0.025,
    mirrored(ellipsoid([0.045, -0.215, -0.005], [0.078, 0.1, 0.056])),
    capsule([0, -0.15, 0.075], [0, -0.27, 0.025], 0.034, 0.038),
  );
  const skull = blend(
    0.04,
    ellipsoid([0, 0, 0.095], [0.2, 0.19, 0.19]),
    mirrored(ellipsoid([0.14, -0.08, 0.015], [0.085, 0.09, 0.058])),
    mirrored(capsule([0.032, -0.178, 0.148], [0.135, -0.122, 0.198], 0.023, 0.018)),
  );
  const hollows = mirrored(
    blend(
      0.03,
      ellipsoid([0.088, -0.17, 0.1], [0.054, 0.09, 0.049]),
      ellipsoid([0.118, -0.15, 0.128], [0.03, 0.07, 0.034]),
    ),
  );
  const sockets = scowling(hollows, BUILD.eye, 0.026);
  const mouth = belowLip((x) => -0.036 + 1.5 * Math.min(x * x, 0.04));
  const solid = blend(0.02, skull, muzzle);
  return [
    suitPanel("head", solid, {
      coat: weeping(patched(BROWN, PALE, muzzle), BUILD.eye, sockets, mouth),
      cellSize: MASK_CELL,
      openings: [sockets, mouth],
      tears: [
        tear([0.135, -0.12, 0.185], 0.066),
        tear([0.185, -0.09, 0.085], 0.052),
        tear([-0.175, -0.135, 0.02], 0.03),
        tear([-0.06, -0.135, 0.235], 0.018),
      ],
      seam: centerSeam,
    }),
    staples(solid, [0, 0.14], [0, 0.24]),
  ];
}

function nose(): Part {
  const leather = blend(
    0.02,
    ellipsoid([0, -0.305, 0.04], [0.038, 0.024, 0.018]),
    sphere([0, -0.311, 0.021], 0.014),
  );
  const nostrils = mirrored(sphere([0.022, -0.327, 0.033], 0.011));
  return rubber("head", roughen(carve(0.006, leather, nostrils), 0.0012, 0.006), FINE);
}

function ear(side: Side, bite: Shape): Part[] {
  const center: Vector = [side * 0.185, 0.01, 0.275];
  const bowl = ellipsoid([side * 0.19, -0.03, 0.28], [0.05, 0.036, 0.052]);
  const plush = carve(0.02, ellipsoid(center, [0.078, 0.036, 0.08]), bowl);
  const rim = cable([center, [side * 0.27, 0.01, 0.27], [side * 0.235, 0.01, 0.335]], 0.005);
  return [
    suitPanel("head", plush, { coat: BROWN, tears: [bite], cellSize: 0.003 }),
    steel("head", union(piston([side * 0.1, 0.01, 0.17], center, 0.012), rim)),
  ];
}

function jaw(): Part[] {
  const chin = blend(
    0.04,
    ellipsoid([0, -0.185, -0.055], [0.125, 0.145, 0.062]),
    mirrored(capsule([0.085, -0.14, -0.06], [0.145, -0.01, -0.02], 0.036, 0.03)),
  );
  return [
    suitPanel("jaw", chin, {
      coat: dribbled(PALE, OLD_SAUCE, chin, 0.02),
      openings: [aboveLip(-0.05)],
      tears: [tear([0.1, -0.24, -0.085], 0.034)],
      cellSize: MASK_CELL,
    }),
    ...dentures(
      "jaw",
      [
        [0, -0.305, -0.058],
        [0.1, -0.3, -0.058],
        [0.102, -0.16, -0.058],
      ],
      [
        {
          kind: "incisor",
          count: 14,
          length: 0.036,
          radius: 0.0148,
          missing: [5],
          canines: [3, 10],
        },
        NEEDLES,
      ],
    ),
    ...wires("jaw", {
      from: [0.1, -0.21, -0.07],
      sag: [0.12, -0.26, -0.15],
      to: [0.09, -0.18, -0.21],
      count: 2,
      spread: 0.025,
      radius: 0.0028,
    }),
  ];
}

export function head(): Part[] {
  const pupil: Vector = [1, 0.8, 0.55];
  return [
    ...mask(),
    nose(),
    ...ear(-1, tear([-0.25, 0, 0.32], 0.025)),
    ...ear(1, tear([0.245, 0, 0.335], 0.05)),
    ...steelSkull([0.165, 0.15, 0.145], BUILD.eye, 0.056),
    ...eyeball("eyeRight", { radius: 0.034, pupil }),
    ...eyeball("eyeLeft", { radius: 0.034, pupil, white: [0.46, 0.4, 0.29] }),
    ...wires("head", {
      from: [0.14, -0.08, 0.15],
      sag: [0.22, -0.18, 0.14],
      to: [0.19, -0.13, -0.04],
      count: 4,
      spread: 0.05,
      radius: 0.0026,
    }),
    ...dentures(
      "head",
      [
        [0, -0.292, -0.03],
        [0.115, -0.287, -0.03],
        [0.125, -0.135, -0.006],
      ],
      [
        {
          kind: "incisor",
          count: 16,
          length: 0.037,
          radius: 0.0148,
          missing: [10],
          canines: [4, 11],
        },
        NEEDLES,
      ],
    ),
    ...jaw(),
  ];
}
