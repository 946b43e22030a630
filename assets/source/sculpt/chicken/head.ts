/** A round, scowling mask with a hooked beak that hangs open on three rows of teeth. */
import {
  blend,
  cable,
  carve,
  hollow,
  mirrored,
  roughen,
  stretched,
  union,
} from "../geometry/combine.ts";
import { capsule, cylinder, ellipsoid, type Shape } from "../geometry/shapes.ts";
import { length, series, type Vector } from "../geometry/vector.ts";
import { suitPanel, tear } from "../kit/costume.ts";
import { belowLip, eyeball, scowling, steelSkull, weeping } from "../kit/face.ts";
import { staples, wires } from "../kit/hardware.ts";
import { dribbled, filthy, GRIME, OLD_SAUCE, patched, plain, stained } from "../kit/paint.ts";
import { cloth, enamel, MASK_CELL, rubber, velvet, type Part } from "../kit/parts.ts";
import { dentures, type ToothRow } from "../kit/teeth.ts";
import { fan } from "../kit/trim.ts";
import { BUILD, HORN, LINEN, YELLOW } from "./look.ts";

const FLESH = stained([0.25, 0.018, 0.014], [0.03, 0.005, 0.005], 0.5, 0.02);

const TEETH: ToothRow[] = [
  { kind: "incisor", count: 26, length: 0.03, radius: 0.0092, missing: [7, 21] },
  { kind: "fang", count: 23, length: 0.046, radius: 0.007, inset: 0.02 },
  { kind: "needle", count: 17, length: 0.055, radius: 0.005, inset: 0.04 },
];

function mask(): Part[] {
  const skull = blend(
    0.035,
    ellipsoid([0, 0, 0.1], [0.185, 0.172, 0.185]),
    mirrored(ellipsoid([0.135, -0.055, 0.02], [0.068, 0.085, 0.07])),
    mirrored(capsule([0.025, -0.165, 0.16], [0.145, -0.105, 0.212], 0.02, 0.017)),
  );
  const hollows = mirrored(ellipsoid([0.093, -0.145, 0.122], [0.056, 0.085, 0.056]));
  const sockets = scowling(hollows, BUILD.eye, 0.024);
  const mouth = belowLip((x) => -0.005 + 1.1 * Math.min(x * x, 0.03));
  const cheekFeathers = fan({
    roots: [
      [0.15, -0.03, 0.15],
      [0.15, -0.05, 0.02],
    ],
    tips: [
      [0.27, 0.02, 0.17],
      [0.24, -0.03, -0.1],
    ],
    count: 6,
    width: 0.02,
  });
  const hackle = fan({
    roots: [
      [0.02, 0.12, 0.02],
      [0.15, 0.01, 0.02],
    ],
    tips: [
      [0.03, 0.17, -0.17],
      [0.2, 0.03, -0.16],
    ],
    count: 5,
    width: 0.028,
  });
  return [
    suitPanel("head", skull, {
      coat: weeping(YELLOW, BUILD.eye, sockets, mouth),
      cellSize: MASK_CELL,
      openings: [sockets, mouth],
      tears: [
        tear([-0.15, -0.1, 0.19], 0.05),
        tear([-0.165, -0.1, 0.07], 0.034),
        tear([0.07, -0.125, 0.235], 0.02),
      ],
      seam: (x, y, z) => Math.max(Math.abs(x - 0.2 * (z - 0.16)), y),
      pile: 0.011,
    }),
    staples(skull, [0, 0.165], [0.014, 0.23]),
    cloth("head", mirrored(union(cheekFeathers, hackle)), {
      paint: filthy(YELLOW, 1),
      furLength: velvet,
    }),
    ...wires("head", {
      from: [-0.13, -0.08, 0.17],
      sag: [-0.22, -0.16, 0.14],
      to: [-0.2, -0.12, -0.07],
      count: 3,
      spread: 0.04,
      radius: 0.0026,
    }),
  ];
}

/** Half a beak: a thin, chipped shell with a bloodied rim. */
function beak(joint: string, solid: Shape, bite: Shape, chips: Shape[]): Part {
  const shell = carve(0.003, hollow(roughen(solid, 0.0016, 0.02), 0.011), bite, ...chips);
  const outside = patched(dribbled(HORN, OLD_SAUCE, bite), plain(OLD_SAUCE), bite, 0.008);
  return enamel(joint, shell, {
    cellSize: 0.0018,
    paint: patched(outside, FLESH, (x, y, z) => solid(x, y, z) + 0.01, 0.003),
  });
}

function upperBeak(): Part[] {
  const wedge = stretched(
    capsule([0, -0.1, -0.012], [0, -0.315, -0.02], 0.088, 0.024),
    [1.62, 1, 1],
  );
  const ridge = cable(
    [
      [0, -0.14, 0.075],
      [0, -0.33, 0.06],
      [0, -0.35, -0.02],
    ],
    0.024,
    0.016,
  );
  const hook = cable(
    [
      [0, -0.335, 0.01],
      [0, -0.372, -0.02],
      [0, -0.358, -0.085],
    ],
    0.017,
    0.001,
  );
  const nostrils = mirrored(capsule([0.036, -0.195, 0.062], [0.03, -0.235, 0.048], 0.011, 0.006));
  return [
    beak("head", blend(0.03, wedge, ridge), (_x, _y, z) => z + 0.012, [
      nostrils,
      tear([0.1, -0.225, -0.005], 0.026),
    ]),
    enamel("head", hook, { cellSize: 0.0016, paint: HORN }),
    ...dentures(
      "head",
      [
        [0, -0.325, -0.014],
        [0.065, -0.305, -0.014],
        [0.13, -0.1, -0.012],
      ],
      TEETH,
    ),
  ];
}

function lowerBeak(): Part[] {
  const scoop = stretched(capsule([0, -0.08, -0.03], [0, -0.32, -0.04], 0.08, 0.024), [1.65, 1, 1]);
  const wattle = (x: number, drop: number): Shape =>
    blend(
      0.03,
      capsule([x, -0.15, -0.085], [x * 1.2, -0.19, -drop], 0.012, 0.02),
      ellipsoid([x * 1.2, -0.19, -drop], [0.022, 0.034, 0.04]),
    );
  return [
    beak("jaw", scoop, (_x, _y, z) => -0.04 - z, [tear([-0.075, -0.27, -0.045], 0.022)]),
    rubber("jaw", roughen(union(wattle(0.04, 0.2), wattle(-0.04, 0.16)), 0.005, 0.012), {
      cellSize: 0.0022,
      paint: FLESH,
    }),
    ...dentures(
      "jaw",
      [
        [0, -0.328, -0.042],
        [0.06, -0.308, -0.042],
        [0.116, -0.11, -0.042],
      ],
      TEETH,
    ),
  ];
}

/** A cook's pleated hat, slumped to one side. */
export function toque(): Part {
  const band: Shape = cylinder([0, 0, -0.02], [0.01, 0, 0.15], 0.112, 0.118);
  const pleated: Shape = (x, y, z) =>
    band(x, y, z) + 0.03 * Math.min(length(x, y, 0), 0.12) * Math.sin(18 * Math.atan2(y, x));
  const puffs = series(7, (t) => {
    const [x, y] = [Math.cos(t * 5.4), Math.sin(t * 5.4)];
    return ellipsoid([0.045 + 0.09 * x, 0.085 * y, 0.16 - 0.055 * x], [0.075, 0.07, 0.058]);
  });
  const hat = roughen(blend(0.012, pleated, ...puffs), 0.011, 0.035);
  const burn = tear([-0.06, -0.115, 0.09], 0.028);
  const greasy = dribbled(
    filthy(LINEN, 4, 0.85),
    [0.1, 0.055, 0.02],
    (_x, _y, z) => z - 0.02,
    0.03,
  );
  return cloth("toque", carve(0.004, hat, burn), {
    paint: patched(greasy, plain(GRIME), burn, 0.02),
  });
}

export function head(): Part[] {
  const pupil: Vector = [1, 0.75, 0.4];
  return [
    ...mask(),
    ...upperBeak(),
    ...lowerBeak(),
    ...steelSkull([0.158, 0.14, 0.135], BUILD.eye, 0.056),
    ...eyeball("eyeLeft", { radius: 0.033, pupil, irisRadius: 0.014 }),
    ...eyeball("eyeRight", { radius: 0.038, pupil, white: [0.5, 0.47, 0.38] }),
  ];
}
