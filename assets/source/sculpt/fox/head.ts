/** A snarling, narrow mask with jaws like a trap, under a headscarf. */
import {
  blend,
  cable,
  carve,
  mirrored,
  onFront,
  placed,
  roughen,
  stretched,
  union,
} from "../geometry/combine.ts";
import { frameAt, ORIGIN } from "../geometry/frame.ts";
import { fractal } from "../geometry/noise.ts";
import { capsule, ellipsoid, ring, sphere, type Shape } from "../geometry/shapes.ts";
import { lerp, series, smoothstep, type Vector } from "../geometry/vector.ts";
import { garment, suitPanel, tear } from "../kit/costume.ts";
import { aboveLip, belowLip, eyeball, scowling, steelSkull, weeping } from "../kit/face.ts";
import { piston, wires } from "../kit/hardware.ts";
import { dribbled, filthy, OLD_SAUCE, patched, stained } from "../kit/paint.ts";
import { brass, cloth, FINE, MASK_CELL, rubber, steel, type Part } from "../kit/parts.ts";
import { dentures } from "../kit/teeth.ts";
import { fan, leaf } from "../kit/trim.ts";
import { sided, SIDES, type Joint, type Side } from "../posing/skeleton.ts";
import { BUILD, NAVY, PALE, RED } from "./look.ts";

const CRANIUM = ellipsoid([0, 0, 0.095], [0.158, 0.16, 0.152]);
const CHARRED = stained([0.035, 0.018, 0.012]);

export const EAR_JOINTS = SIDES.map((side): Joint => ({
  name: sided("ear", side),
  parent: "head",
  offset: [side * 0.098, 0.01, 0.185],
  rest: [2, side * 22, side * 14],
}));

function mask(): Part {
  const smooth = capsule([0, -0.1, 0.005], [0, -0.345, -0.012], 0.088, 0.04);
  const snout: Shape = (x, y, z) =>
    smooth(x, y, z) + 0.0035 * smoothstep(0.01, 0.05, z) * Math.sin((y + 5 * x * x) * 190);
  const skull = blend(
    0.03,
    CRANIUM,
    mirrored(ellipsoid([0.11, -0.055, 0.03], [0.066, 0.08, 0.045])),
    mirrored(capsule([0.022, -0.16, 0.128], [0.125, -0.1, 0.19], 0.02, 0.015)),
  );
  const hollows = mirrored(
    blend(
      0.02,
      ellipsoid([0.072, -0.14, 0.104], [0.04, 0.075, 0.034]),
      capsule([0.06, -0.15, 0.095], [0.125, -0.09, 0.142], 0.022, 0.016),
    ),
  );
  const sockets = scowling(hollows, BUILD.eye, 0.014);
  const mouth = belowLip((x) => -0.022 + 2.4 * Math.min(x * x, 0.02));
  const cheeks: Shape = (x, y, z) => z - 0.012 - 0.22 * Math.abs(x) + 0.02 * fractal(x, y, z, 0.02);
  return suitPanel("head", blend(0.03, skull, snout), {
    coat: weeping(patched(RED, PALE, cheeks), BUILD.eye, sockets, mouth),
    cellSize: MASK_CELL,
    openings: [sockets, mouth],
    tears: [
      tear([0.06, -0.25, 0.015], 0.042),
      tear([0.135, -0.1, 0.06], 0.032),
      tear([-0.04, -0.2, 0.07], 0.016),
    ],
    pile: 0.011,
  });
}

function snout(): Part[] {
  const leather = blend(
    0.015,
    ellipsoid([0, -0.378, 0.014], [0.027, 0.022, 0.015]),
    sphere([0, -0.385, 0], 0.011),
  );
  const hoops = series(6, (t) => {
    const [y, reach] = [lerp(-0.17, -0.31, t), lerp(0.06, 0.032, t)];
    return cable(
      [
        [0, y, reach - 0.008],
        [reach, y, reach - 0.01],
        [reach, y, -0.015],
      ],
      0.004,
      0.004,
      5,
    );
  });
  const ruff = fan({
    roots: [
      [0.13, -0.04, 0.08],
      [0.12, -0.05, 0.015],
    ],
    tips: [
      [0.27, 0, 0.08],
      [0.22, -0.02, -0.1],
    ],
    count: 6,
    width: 0.02,
  });
  return [
    rubber(
      "head",
      roughen(carve(0.005, leather, mirrored(sphere([0.016, -0.396, 0.01], 0.009))), 0.001, 0.006),
      FINE,
    ),
    steel("head", union(...hoops), FINE),
    cloth("head", mirrored(ruff), {
      paint: filthy(
        patched(PALE, RED, (_x, _y, z) => 0.02 - z, 0.04),
        3,
      ),
      furLength: () => 0.012,
    }),
  ];
}

/** A knotted headscarf and an earring. */
function pirateRags(): Part[] {
  const wrapped: Shape = (x, y, z) =>
    CRANIUM(x, y, z) - 0.017 + 0.005 * fractal(x * 0.2, y * 0.2, z + 0.3 * x, 0.014);
  const hem: Shape = (x, y, z) => (z - 0.135 + 0.38 * y + 0.1 * x) * 0.9;
  const knot: Vector = [0.155, 0.06, 0.13];
  const ends = union(
    sphere(knot, 0.026),
    leaf(knot, [0.27, 0.08, -0.03], [0.026, 0.008]),
    leaf(knot, [0.2, 0.11, -0.12], [0.026, 0.008]),
  );
  return [
    garment("head", wrapped, [hem, tear(onFront(CRANIUM, -0.05, 0.225), 0.02)], {
      paint: NAVY,
      cellSize: 0.0026,
    }),
    cloth("head", roughen(ends, 0.004, 0.02), { paint: NAVY }),
    brass(
      "earRight",
      placed(ring(ORIGIN, 0.03, 0.0045), frameAt([-0.075, -0.005, 0.06], [80, 0, 0])),
      FINE,
    ),
  ];
}

function ear(side: Side): Part[] {
  const joint = sided("ear", side);
  const cone = stretched(capsule([0, 0, 0.04], [0, 0, 0.235], 0.072, 0.008), [1, 0.55, 1]);
  const bowl = stretched(capsule([0, -0.055, 0.06], [0, -0.025, 0.19], 0.045, 0.008), [1, 0.6, 1]);
  const bite = side > 0 ? tear([0.04, 0, 0.17], 0.045) : tear([-0.05, 0, 0.13], 0.018);
  const coat = patched(patched(RED, CHARRED, bowl, 0.008), CHARRED, (_x, _y, z) => 0.2 - z, 0.04);
  return [
    suitPanel(joint, carve(0.01, cone, bowl), {
      coat,
      tears: [bite],
      cellSize: 0.003,
      pile: 0.011,
    }),
    steel(joint, piston(ORIGIN, [0, 0.005, 0.215], 0.009)),
  ];
}

function jaw(): Part[] {
  const chin = blend(
    0.03,
    capsule([0, -0.12, -0.04], [0, -0.355, -0.04], 0.066, 0.034),
    mirrored(capsule([0.04, -0.13, -0.05], [0.115, -0.01, -0.01], 0.028, 0.024)),
  );
  return [
    suitPanel("jaw", chin, {
      coat: dribbled(PALE, OLD_SAUCE, chin, 0.02),
      openings: [aboveLip(-0.04)],
      tears: [tear([-0.06, -0.2, -0.06], 0.04)],
      cellSize: MASK_CELL,
    }),
    ...dentures(
      "jaw",
      [
        [0, -0.378, -0.042],
        [0.04, -0.385, -0.042],
        [0.064, -0.12, -0.04],
      ],
      [
        { kind: "fang", count: 24, length: 0.034, radius: 0.0092, missing: [18], canines: [9, 14] },
        { kind: "needle", count: 23, length: 0.04, radius: 0.0048, inset: 0.017 },
      ],
    ),
    ...wires("jaw", {
      from: [-0.04, -0.19, -0.06],
      sag: [-0.08, -0.24, -0.13],
      to: [-0.06, -0.24, -0.2],
      count: 2,
      spread: 0.025,
      radius: 0.0026,
    }),
  ];
}

export function head(): Part[] {
  const pupil: Vector = [1, 0.68, 0.2];
  return [
    mask(),
    ...snout(),
    ...pirateRags(),
    ...SIDES.flatMap(ear),
    ...steelSkull([0.134, 0.134, 0.112], BUILD.eye, 0.042),
    ...eyeball("eyeLeft", { radius: 0.028, pupil, irisRadius: 0.012 }),
    ...eyeball("eyeRight", { radius: 0.028, pupil, irisRadius: 0.012 }),
    ...dentures(
      "head",
      [
        [0, -0.372, -0.02],
        [0.05, -0.378, -0.02],
        [0.088, -0.11, -0.004],
      ],
      [
        { kind: "fang", count: 26, length: 0.038, radius: 0.0095, missing: [5], canines: [9, 16] },
        { kind: "needle", count: 23, length: 0.046, radius: 0.0048, inset: 0.019 },
      ],
    ),
    ...jaw(),
  ];
}
