/** An opera gown, rotted through to its hoops. */
import { blend, cable, carve, hollow, intersect, mirrored } from "../geometry/combine.ts";
import { onFront, roughen, union } from "../geometry/combine.ts";
import { fractal, noise } from "../geometry/noise.ts";
import { capsule, ellipsoid, ring, sphere, within, type Shape } from "../geometry/shapes.ts";
import { along, clamp, length, lerp, mix, series, smoothstep } from "../geometry/vector.ts";
import type { Curve, Vector } from "../geometry/vector.ts";
import { tatters, tear } from "../kit/costume.ts";
import { stained, type Paint } from "../kit/paint.ts";
import { cloth, darkness, enamel, wet, type Part } from "../kit/parts.ts";
import { sided, SIDES, type Joint, type Side } from "../posing/skeleton.ts";
import { BUILD, LACE, porcelain, SATIN } from "./look.ts";

export const SKIRT: Joint = { name: "skirt", parent: "hips", offset: [0, 0, 0.1], slack: 0.6 };

const MOLD: Vector = [0.025, 0.032, 0.016];

/** The radius of the hoops at a height measured from the waist. */
const hoopRadius = (z: number): number => 0.062 + 0.37 * (1 - Math.exp(Math.min(z, 0) * 2.7));

/** A gathered sheet that lies `lift` meters off the hoops. */
function gathered(lift: number, folds: number): Shape {
  return (x, y, z) => {
    const angle = Math.atan2(y, x);
    const wander = 2.4 * noise(2.5 * Math.cos(angle) + folds, 2.5 * Math.sin(angle), z * 1.6);
    const fall = clamp(-z * 2.2, 0.1, 1);
    const fold = 0.02 * fall * Math.sin(folds * angle + wander);
    const off = length(x, y * 1.12, 0) - hoopRadius(z) - lift * fall - fold;
    return Math.max(Math.abs(off) * 0.62 - 0.005, z - 0.01);
  };
}

/** Mold has climbed the cloth from a tidemark at `height`. */
function sodden(paint: Paint, height: number): Paint {
  return (x, y, z) =>
    mix(
      paint(x, y, z),
      MOLD,
      0.85 * smoothstep(0.12, -0.14, z - height + 0.2 * fractal(x, y, z * 0.3, 0.07)),
    );
}

const mothHoles: Shape = (x, y, z) => 0.03 * (0.46 - fractal(x + 3, y, z * 0.45, 0.05));

function skirts(): Part[] {
  const rent = roughen(capsule([0.2, -0.2, -0.42], [0.22, -0.3, -0.95], 0.07, 0.24), 0.05, 0.08);
  const parted: Shape = (x, y, z) =>
    Math.max((Math.abs(x - 0.02) + 0.42 * (z + 0.12) + 0.03 * fractal(x, y, z, 0.05)) * 0.7, y);
  const look = { cellSize: 0.007, largestCell: 0.008 };
  const hoops = series(5, (t) => {
    const z = lerp(-0.3, -0.82, t);
    const hoop = ring([0, 0, z], hoopRadius(z) - 0.03, 0.0065);
    return within(hoop.bounds, (x, y, w) => hoop(x, y * 1.12, w) * 0.9);
  });
  const tapes = series(4, (t) => {
    const at = (z: number): Vector => {
      const out = hoopRadius(z) - 0.03;
      return [out * Math.sin(lerp(0.1, 1.3, t)), (-out * Math.cos(lerp(0.1, 1.3, t))) / 1.12, z];
    };
    return cable([at(-0.3), at(-0.5), at(-0.82)], 0.005);
  });
  return [
    cloth(
      "skirt",
      carve(0.003, gathered(0.035, 15), parted, tatters(-0.68, 0.26), mothHoles, rent),
      {
        ...look,
        paint: sodden(SATIN, -0.78),
      },
    ),
    cloth("skirt", carve(0.003, gathered(0, 26), tatters(-0.92, 0.2), mothHoles, rent), {
      ...look,
      paint: sodden(LACE, -0.92),
    }),
    enamel("skirt", union(...hoops, ...tapes), { cellSize: 0.004, largestCell: 0.005 }),
  ];
}

function bodice(): Part[] {
  const [shoulderX, , shoulderZ] = BUILD.shoulder;
  const figure = blend(
    0.04,
    ellipsoid([0, 0, 0.185], [0.108, 0.078, 0.125]),
    capsule([0, 0, -0.05], [0, 0, 0.12], 0.052, 0.068),
    mirrored(capsule([0, 0.005, 0.3], [shoulderX - 0.03, 0, shoulderZ], 0.034, 0.026)),
  );
  const bust = blend(
    0.012,
    figure,
    mirrored(capsule([0.02, -0.046, 0.292], [0.13, -0.022, 0.295], 0.006)),
  );
  const stove = tear([0.05, -0.07, 0.255], 0.03);
  const stays: Shape = (x, y, z) =>
    figure(x, y, z) - 0.009 - 0.003 * smoothstep(0.6, 1, Math.cos(18 * Math.atan2(y, x)));
  const neckline: Shape = (x, _y, z) => (0.19 + 0.3 * Math.abs(x) - z) * 0.9;
  const frill: Shape = (x, y, z) => {
    const below = neckline(x, y, z);
    const ruffle = 0.016 + 0.25 * below + 0.005 * Math.sin(30 * Math.atan2(y, x));
    const hem = below - 0.04 + 0.04 * fractal(x, y, 0, 0.025);
    return Math.max(Math.abs(figure(x, y, z) - ruffle) - 0.004, -0.008 - below, hem) * 0.6;
  };
  const lacing = series(6, (t, index) => {
    const [z, side] = [lerp(-0.02, 0.11, t), index % 2 ? 1 : -1];
    return capsule(
      onFront(stays, side * 0.022, z, 0.003),
      onFront(stays, -side * 0.024, z + 0.026, 0.003),
      0.003,
    );
  });
  const string: Curve = [
    [0.045, -0.02, 0.335],
    [0.02, -0.17, 0.17],
    [-0.048, -0.02, 0.335],
  ];
  const pearls = series(19, (t) => sphere(along(string, t), 0.0062));
  return [
    wet("chest", carve(0.002, hollow(bust, 0.012), stove), {
      cellSize: 0.002,
      paint: porcelain(2, 0.05, 0.6),
    }),
    darkness("chest", ellipsoid([0, 0, 0.22], [0.085, 0.05, 0.07]), { cellSize: 0.004 }),
    cloth(
      "chest",
      carve(0.003, within(figure.bounds, stays), neckline, tear([-0.075, -0.05, 0.08], 0.035)),
      { paint: SATIN },
    ),
    cloth("chest", frill, { paint: LACE, cellSize: 0.0022, largestCell: 0.004 }),
    cloth("chest", union(...lacing), { paint: LACE, cellSize: 0.0015 }),
    enamel("chest", union(...pearls), { cellSize: 0.0015, paint: stained([0.5, 0.45, 0.36]) }),
  ];
}

/** A puff that has slid down the arm, over hanging rags of lace. */
function sleeve(side: Side): Part[] {
  const top = side > 0 ? -0.05 : -0.12;
  const puff = ellipsoid([0, 0, top - 0.03], [0.062, 0.062, 0.075]);
  const pleated = within(
    puff.bounds,
    (x, y, z) =>
      (puff(x, y, z) + 0.005 * Math.sin(11 * Math.atan2(y, x)) + 0.01 * fractal(x, y, z, 0.04)) *
      0.7,
  );
  const cuff = hollow(
    roughen(capsule([0, 0, top - 0.08], [0, 0, -0.6], 0.034, 0.06), 0.008, 0.03),
    0.009,
  );
  const rags = carve(0.002, cuff, tatters(top - 0.17, 0.22));
  const joint = sided("shoulder", side);
  return [
    cloth(joint, pleated, { paint: SATIN }),
    cloth(
      joint,
      intersect(rags, (_x, _y, z) => -0.5 - z),
      { paint: LACE, largestCell: 0.0045 },
    ),
  ];
}

export const dress = (): Part[] => [...skirts(), ...bodice(), ...SIDES.flatMap(sleeve)];
