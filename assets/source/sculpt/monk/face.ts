/** The carving in its moving pieces: two halves that can part over the works, and a jaw. */
import { blend, cable, carve, inflate, intersect, mirrored } from "../geometry/combine.ts";
import { placed, roughen, union } from "../geometry/combine.ts";
import { frameAt, ORIGIN } from "../geometry/frame.ts";
import { jitter } from "../geometry/noise.ts";
import { capsule, ellipsoid, sphere, type Shape } from "../geometry/shapes.ts";
import { lerp, mix, move, series, subtract, type Vector } from "../geometry/vector.ts";
import { eyeball } from "../kit/face.ts";
import { humanTeeth, type Denture } from "../kit/human-teeth.ts";
import { dribbled, filthy, GRIME, RUST, SOOT, stained } from "../kit/paint.ts";
import { brass, darkness, rubber, steel, type Part } from "../kit/parts.ts";
import { sided, SIDES, type Joint } from "../posing/skeleton.ts";
import { carving, half, MOUTH, polychrome, SOCKETS, splitX, weathered } from "./carving.ts";
import { gear } from "./clockwork.ts";
import { BRASS, BUILD, oak } from "./look.ts";

const [EYE_X, EYE_Y, EYE_Z] = BUILD.eye;
/** The halves turn about Z far behind the face, so that they slide apart more than they swing. */
const PIVOT: Vector = [0, 0.25, -0.05];
const HINGE: Vector = [0, 0.06, 0];

export const FACE_JOINTS: Joint[] = [
  { name: "jaw", parent: "head", offset: HINGE },
  ...SIDES.flatMap((side): Joint[] => [
    { name: sided("half", side), parent: "head", offset: PIVOT, rest: [0, side * 1.1, side * 0.1] },
    {
      name: sided("eye", side),
      parent: sided("half", side),
      offset: subtract([side * EYE_X, EYE_Y, EYE_Z], PIVOT),
    },
  ]),
];

/** A part sculpted in place on the head, cut to a region and moved to the joint at `origin`. */
function piece(part: Part, region: Shape, joint: string, origin: Vector): Part {
  const [dx, dy, dz] = origin;
  return {
    ...part,
    joint,
    shape: placed(intersect(part.shape, region), frameAt(subtract(ORIGIN, origin))),
    paint: (x, y, z) => part.paint(x + dx, y + dy, z + dz),
  };
}

const PEGS = { count: 10, length: 0.034, crookedness: 2.2, gums: stained([0.04, 0.02, 0.01]) };

/** Teeth of bone, let into the wood and gone brown with it. */
const pegs = (denture: Denture): Part[] =>
  humanTeeth("head", denture).map((part) => ({ ...part, paint: filthy(part.paint, 2, 0.9) }));

const CARVED = { cellSize: 0.0012, largestCell: 0.0028 };

function halves(): Part[] {
  const block = intersect(weathered(carving()), (_x, y) => y + 0.03);
  const hollowed = ellipsoid([0, -0.02, 0.085], [0.058, 0.078, 0.14]);
  const nostrils = mirrored(sphere([0.011, -0.141, 0.02], 0.0055));
  const wood = rubber("head", carve(0.003, block, SOCKETS, MOUTH, nostrils, hollowed), {
    ...CARVED,
    paint: polychrome(),
  });
  const teeth = pegs({
    ...PEGS,
    arch: [
      [0, -0.118, -0.008],
      [0.028, -0.116, -0.01],
      [0.043, -0.088, -0.028],
    ],
    direction: -1,
    missing: [2],
  });
  const backing = darkness(
    "head",
    mirrored(ellipsoid([EYE_X + 0.004, -0.074, EYE_Z], [0.032, 0.012, 0.036])),
    { cellSize: 0.003 },
  );
  return SIDES.flatMap((side) => {
    // These held the halves together, and are what bites when they part.
    const nails = series(8, (t, index) => {
      const z = lerp(0.02, 0.19, t) + side * 0.006;
      const root: Vector = [splitX(z) + side * 0.008, -0.106 + 2.2 * (z - 0.09) ** 2, z];
      return capsule(
        root,
        move(root, [
          -side * (0.034 + 0.008 * jitter(index, side)),
          -0.002,
          0.008 * jitter(index, side, 1),
        ]),
        0.0042,
        0.0006,
      );
    });
    const iron = steel("head", union(...nails), {
      cellSize: 0.0009,
      paint: stained([0.55, 0.52, 0.48], RUST, 0.5, 0.01),
    });
    const joint = sided("half", side);
    return [
      ...[wood, backing, ...teeth].map((part) => piece(part, half(side), joint, PIVOT)),
      piece(iron, () => -1, joint, PIVOT),
    ];
  });
}

function jaw(): Part[] {
  const chin = blend(
    0.012,
    ellipsoid([0, -0.082, -0.078], [0.045, 0.042, 0.036]),
    cable(
      [
        [-0.042, -0.098, -0.056],
        [0, -0.146, -0.03],
        [0.042, -0.098, -0.056],
      ],
      0.0065,
    ),
  );
  const locks = series(9, (t, index) => {
    const x = lerp(-0.04, 0.04, t);
    const root: Vector = [x, -0.116 + 14 * x * x, -0.075];
    const tip: Vector = [
      x * 0.45 + 0.006 * jitter(index),
      -0.125,
      -0.19 + 1.3 * Math.abs(x) + 0.022 * jitter(index, 1),
    ];
    return cable(
      [root, move(mix(root, tip, 0.5), [0.012 * jitter(index, 2), -0.014, 0]), tip],
      0.0095,
      0.002,
      5,
    );
  });
  const beard = weathered(blend(0.005, chin, union(...locks)));
  const paint = dribbled(oak(4), GRIME, inflate(sphere([0, -0.125, -0.06], 0.01), 0.004), 0.008);
  const parts = [
    rubber(
      "head",
      carve(
        0.003,
        beard,
        roughen(capsule([0.03, -0.13, -0.13], [0.05, -0.1, -0.17], 0.016), 0.006, 0.012),
      ),
      { ...CARVED, paint },
    ),
    brass("head", mirrored(capsule([0.04, -0.08, -0.07], move(HINGE, [0.05, 0, 0]), 0.005)), {
      paint: BRASS,
    }),
    ...pegs({
      ...PEGS,
      arch: [
        [0, -0.108, -0.044],
        [0.024, -0.107, -0.045],
        [0.036, -0.078, -0.052],
      ],
      direction: 1,
      missing: [6],
    }),
  ];
  return parts.map((part) => piece(part, () => -1, "jaw", HINGE));
}

function works(): Part[] {
  const wheels = union(
    gear([0.012, -0.078, 0.135], 0.034, 0.009),
    gear([-0.012, -0.07, 0.085], 0.026, 0.009, 4),
    gear([0.018, -0.08, 0.045], 0.03, 0.009, 6),
    gear([-0.014, -0.056, 0.02], 0.024, 0.009, 4),
    gear([-0.006, -0.062, 0.185], 0.022, 0.009, 4),
  );
  return [
    brass("head", wheels, {
      cellSize: 0.0009,
      paint: stained([0.4, 0.24, 0.06], SOOT, 0.5, 0.014),
    }),
    darkness("head", ellipsoid([0, 0.02, 0.03], [0.14, 0.06, 0.24]), { cellSize: 0.005 }),
  ];
}

export const face = (): Part[] => [
  ...halves(),
  ...jaw(),
  ...works(),
  ...eyeball("eyeLeft", { radius: 0.015, pupil: [1, 0.6, 0.16], irisRadius: 0.008 }),
  ...eyeball("eyeRight", { radius: 0.015, pupil: [1, 0.6, 0.16] }),
];
