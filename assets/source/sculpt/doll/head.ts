/** A child's face in porcelain, stove in over one eye, with a music box's comb in its mouth. */
import { blend, cable, carve, hollow, inflate, intersect } from "../geometry/combine.ts";
import { mirrored, onFront, placed, union } from "../geometry/combine.ts";
import { frameAt } from "../geometry/frame.ts";
import { fractal, jitter } from "../geometry/noise.ts";
import { box, capsule, cylinder, ellipsoid, sphere, type Shape } from "../geometry/shapes.ts";
import { length, lerp, mix, move, series, smoothstep, subtract } from "../geometry/vector.ts";
import type { Vector } from "../geometry/vector.ts";
import { eyeball } from "../kit/face.ts";
import { glassEye } from "../kit/glass-eye.ts";
import { humanTeeth } from "../kit/human-teeth.ts";
import { dribbled, GRIME, OLD_SAUCE, patched, plain, SOOT, stained } from "../kit/paint.ts";
import type { Paint } from "../kit/paint.ts";
import { brass, darkness, FINE, steel, wet, type Part } from "../kit/parts.ts";
import type { Joint } from "../posing/skeleton.ts";
import { missingPiece, toCrack } from "./fracture.ts";
import { EYE, porcelain, ROUGE } from "./look.ts";

/** Far back, so that the jaw drops more than it tips. */
const HINGE: Vector = [0, 0.09, 0.01];
export const JAW: Joint = { name: "jaw", parent: "head", offset: HINGE };

export const CRANIUM = ellipsoid([0, 0.005, 0.135], [0.112, 0.122, 0.118]);
const GUMS = stained([0.12, 0.012, 0.02], SOOT, 0.55, 0.012);
const [EYE_X, , EYE_Z] = EYE;

const LIPS = mirrored(
  union(
    cable(
      [
        [0.002, -0.119, 0.002],
        [0.014, -0.121, 0.009],
        [0.031, -0.104, 0],
      ],
      0.0058,
      0.002,
    ),
    cable(
      [
        [0, -0.117, -0.013],
        [0.016, -0.117, -0.013],
        [0.028, -0.103, -0.004],
      ],
      0.0072,
      0.002,
    ),
  ),
);

function modeled(): Shape {
  const masses = blend(
    0.028,
    CRANIUM,
    ellipsoid([0, -0.025, 0.035], [0.083, 0.088, 0.088]),
    ellipsoid([0, -0.058, -0.012], [0.052, 0.05, 0.04]),
    mirrored(sphere([0.047, -0.066, 0.034], 0.036)),
    ellipsoid([0, -0.078, -0.048], [0.025, 0.026, 0.024]),
  );
  const sunken = carve(
    0.02,
    masses,
    mirrored(ellipsoid([EYE_X, -0.126, EYE_Z + 0.003], [0.032, 0.024, 0.022])),
  );
  const nose = blend(
    0.008,
    capsule([0, -0.106, 0.08], [0, -0.126, 0.037], 0.005, 0.0085),
    mirrored(sphere([0.0105, -0.116, 0.032], 0.0065)),
  );
  const lids = mirrored(sphere(EYE, 0.0275));
  return blend(0.004, blend(0.01, sunken, nose, lids), LIPS);
}

const FACE = modeled();
const EYE_HOLE: Shape = (x, y, z) => {
  const across = x - EYE_X;
  const lift = z - EYE_Z - 0.1 * across;
  const almond = Math.max(
    length(across, lift + 0.009, 0) - 0.0285,
    length(across, lift - 0.011, 0) - 0.0285,
  );
  return Math.max(almond, y + 0.06);
};
const NOSTRILS = mirrored(sphere([0.007, -0.123, 0.027], 0.003));

/** Negative in the piece that drops: below the lips' parting, and between two cuts to the neck. */
const jawPiece: Shape = (x, y, z) =>
  Math.max(
    z + 0.005 - 5 * Math.min(x * x, 0.002),
    (Math.abs(x) - 0.043 + 0.2 * z) * 0.95,
    y + 0.005,
  );

/** What was painted on before the firing, and what has run down it since. */
function complexion(): Paint {
  const glaze = porcelain(1, 0.03, 0.5);
  const rouged: Paint = (x, y, z) => {
    const blush = smoothstep(0.036, 0.004, length(Math.abs(x) - 0.058, y + 0.095, z - 0.03));
    const bruise = smoothstep(0.026, 0, EYE_HOLE(x, y, z));
    return mix(mix(glaze(x, y, z), ROUGE, 0.6 * blush), [0.04, 0.018, 0.035], 0.92 * bruise);
  };
  const on = (x: number, z: number): Vector => onFront(FACE, x, z);
  const lashes = series(13, (t) => {
    const angle = lerp(0.1, 2 * Math.PI - 0.5, t);
    const out = (reach: number): Vector =>
      on(EYE_X + reach * Math.cos(angle), EYE_Z + 0.9 * reach * Math.sin(angle));
    return capsule(out(0.022), out(0.037), 0.0012, 0.0002);
  });
  const arc = cable(
    [
      [0.016, 0, 0.146],
      [0.045, 0, 0.146],
      [0.082, 0, 0.116],
    ],
    0.0016,
    0.0004,
  );
  const brow: Shape = (x, y, z) => Math.max(arc(x, 0, z), y);
  const inked = patched(rouged, plain(SOOT), union(...lashes, brow, EYE_HOLE, NOSTRILS), 0.0016);
  const tears: Shape = (x, y, z) =>
    Math.max(Math.abs(Math.abs(x) - 0.05) + 0.004 + 0.16 * (0.06 - z), z - EYE_Z + 0.035, y) -
    0.008;
  const lipstick = stained(ROUGE, OLD_SAUCE, 0.6, 0.008);
  const made = patched(dribbled(inked, SOOT, tears, 0.007), lipstick, LIPS, 0.003);
  return (x, y, z) => {
    if (FACE(x, y, z) < -0.0045) return SOOT;
    const crack = y < 0 ? toCrack(x, y, z) : 1;
    const seep = 0.45 * smoothstep(0.006, 0, crack + 0.005 * fractal(x, y, z, 0.01));
    const seam = 0.8 * smoothstep(0.005, 0, Math.abs(jawPiece(x, y, z)));
    return mix(made(x, y, z), GRIME, Math.max(seep, seam, smoothstep(0.0017, 0.0007, crack)));
  };
}

/** A part sculpted in place on the head, moved to the jaw. */
function onJaw(part: Part): Part {
  const [dx, dy, dz] = HINGE;
  return {
    ...part,
    joint: "jaw",
    shape: placed(part.shape, frameAt(subtract([0, 0, 0], HINGE))),
    paint: (x, y, z) => part.paint(x + dx, y + dy, z + dz),
  };
}

function shell(): Part[] {
  const skin = hollow(FACE, 0.007);
  const look = { cellSize: 0.0012, largestCell: 0.0028, paint: complexion() };
  const face = carve(
    0.0015,
    skin,
    EYE_HOLE,
    NOSTRILS,
    missingPiece,
    (x, y, z) => jawPiece(x, y, z) - 0.001,
  );
  const chin = intersect(skin, (x, y, z) => jawPiece(x, y, z) + 0.001);
  return [
    wet("head", face, {
      ...look,
      unseen: (x, y, z) => FACE(x, y, z) < -0.0062 && (y > -0.02 || x > 0.02),
    }),
    onJaw(wet("head", chin, look)),
    darkness(
      "head",
      union(
        intersect(inflate(CRANIUM, -0.01), (_x, y) => -0.066 - y),
        ellipsoid([0, -0.025, 0.035], [0.07, 0.06, 0.04]),
        ellipsoid([0, -0.028, -0.05], [0.042, 0.018, 0.095]),
      ),
      { cellSize: 0.003 },
    ),
    onJaw(
      darkness(
        "head",
        intersect(ellipsoid([0, -0.06, -0.024], [0.04, 0.042, 0.012]), inflate(FACE, -0.006)),
        { cellSize: 0.002 },
      ),
    ),
  ];
}

function mouth(): Part[] {
  const comb = series(17, (t, index) => {
    const x = lerp(-0.036, 0.036, t);
    const root: Vector = [x, -0.094 + 11 * x * x, 0.004];
    const reach = lerp(0.058, 0.034, t) + 0.008 * jitter(index);
    return capsule(root, move(root, [0.002 * jitter(index, 1), 0.004, -reach]), 0.0021, 0.0008);
  });
  const pins = series(46, (t, index) => {
    const angle = 7 * jitter(index, 2);
    const at: Vector = [lerp(-0.034, 0.034, t), -0.052, -0.062];
    return capsule(at, move(at, [0, Math.cos(angle), Math.sin(angle)], 0.019), 0.0011);
  });
  const barrel = union(cylinder([-0.038, -0.052, -0.062], [0.038, -0.052, -0.062], 0.014), ...pins);
  const links = mirrored(
    union(
      box([0.043, 0.005, -0.004], [0.002, 0.085, 0.005], 0.002),
      capsule([0.041, -0.075, -0.012], [0.04, -0.045, 0.04], 0.0022),
    ),
  );
  const row = { count: 14, crookedness: 2, gums: GUMS };
  return [
    steel("head", union(...comb), {
      cellSize: 0.0008,
      largestCell: 0.0013,
      paint: stained([0.6, 0.6, 0.6], OLD_SAUCE, 0.4, 0.01),
    }),
    brass("head", barrel, {
      paint: stained([0.1, 0.06, 0.02], SOOT, 0.6, 0.01),
      cellSize: 0.0008,
      only: "close",
    }),
    onJaw(brass("head", links, { ...FINE, largestCell: 0.002 })),
    ...humanTeeth("head", {
      ...row,
      arch: [
        [0, -0.108, 0],
        [0.024, -0.106, 0],
        [0.04, -0.08, 0.004],
      ],
      direction: -1,
      length: 0.016,
      missing: [4],
    }),
    ...humanTeeth("head", {
      ...row,
      arch: [
        [0, -0.104, -0.008],
        [0.024, -0.104, -0.008],
        [0.036, -0.074, -0.002],
      ],
      direction: 1,
      length: 0.016,
      missing: [9],
    }).map(onJaw),
  ];
}

export const head = (): Part[] => [
  ...shell(),
  ...mouth(),
  ...glassEye("eyeLeft", {
    radius: 0.0235,
    white: [0.52, 0.49, 0.4],
    iris: [0.05, 0.08, 0.1],
    aperture: 0.33,
    pupil: [0.9, 0.85, 1],
  }),
  ...eyeball("eyeRight", { radius: 0.012, pupil: [1, 0.75, 0.8] }),
];
