/** A cage of ribs round a pump, on a bare spine, with its air lines hanging out. */
import { blend, cable, carve, hollow, intersect, mirrored } from "../geometry/combine.ts";
import { onFront, placed, union } from "../geometry/combine.ts";
import { frameAt } from "../geometry/frame.ts";
import {
  above,
  box,
  capsule,
  cylinder,
  ellipsoid,
  sphere,
  type Shape,
} from "../geometry/shapes.ts";
import { lerp, series, type Vector } from "../geometry/vector.ts";
import { tear } from "../kit/costume.ts";
import { piston, vertebrae, wires } from "../kit/hardware.ts";
import { GRIME, plain, stained } from "../kit/paint.ts";
import { darkness, enamel, glow, steel, type Part } from "../kit/parts.ts";
import { HIP_DROP } from "../posing/skeleton.ts";
import { bolt, hose, spring } from "./fittings.ts";
import { BONE, BUILD, CHROME, HAZARD, machineGray } from "./look.ts";

const RIB_SPACING = 0.052;
const RED_HOSE: Vector = [0.26, 0.03, 0.018];
const GRAY_HOSE: Vector = [0.09, 0.1, 0.1];

function ribs(): Part[] {
  const barrel = blend(
    0.05,
    ellipsoid([0, -0.005, 0.23], [0.195, 0.125, 0.15]),
    ellipsoid([0, -0.015, 0.1], [0.175, 0.135, 0.18]),
  );
  // Each rib falls from the breastbone and climbs again toward the spine.
  const bands: Shape = (x, y, z) => {
    const level = z + 0.05 * Math.sin(Math.min(Math.abs(x), 0.2) * 9) - 0.12 * y;
    const offBand = Math.abs(level - RIB_SPACING * Math.round(level / RIB_SPACING));
    return Math.max(offBand - 0.0125, level - 0.385, -0.02 - level) * 0.85;
  };
  const arch: Shape = (x, y, z) => Math.max((Math.abs(x) - 0.62 * (0.15 - z)) * 0.8, y);
  const cage = carve(
    0.006,
    hollow(barrel, 0.016),
    (x, y, z) => -bands(x, y, z),
    arch,
    tear([0.105, -0.125, 0.17], 0.062),
  );
  const breastbone = blend(
    0.02,
    box([0, -0.138, 0.25], [0.019, 0.011, 0.095], 0.006),
    placed(box([0, 0, 0], [0.04, 0.011, 0.026], 0.006), frameAt([0, -0.112, 0.335], [-30, 0, 0])),
  );
  const bolts = series(4, (t) => bolt(onFront(breastbone, 0, lerp(0.175, 0.32, t)), 0.006));
  return [
    enamel("chest", cage, { paint: BONE, cellSize: 0.0026 }),
    enamel("chest", breastbone, { paint: machineGray(1), cellSize: 0.0026 }),
    steel("chest", union(...bolts), { cellSize: 0.0016 }),
  ];
}

function pump(): Part[] {
  const bellows = vertebrae([0.085, -0.06, 0.1], [0.07, -0.055, 0.25], 9, 0.042);
  const motor = union(
    cylinder([-0.11, -0.03, 0.12], [-0.02, -0.05, 0.1], 0.04),
    piston([-0.07, -0.06, 0.12], [-0.08, -0.05, 0.32], 0.016),
  );
  return [
    enamel("chest", bellows, { paint: stained(RED_HOSE, GRIME, 0.5, 0.03) }),
    steel("chest", motor),
    glow("chest", sphere([0.095, -0.106, 0.175], 0.005), {
      cellSize: 0.001,
      paint: plain([1, 0.04, 0.02]),
    }),
    darkness("chest", ellipsoid([0, 0.02, 0.21], [0.15, 0.07, 0.14])),
  ];
}

function shoulders(): Part[] {
  const [x, , z] = BUILD.shoulder;
  const collarbone = cable(
    [
      [0.03, -0.105, z + 0.01],
      [0.15, -0.1, z + 0.07],
      [x - 0.02, -0.02, z + 0.05],
    ],
    0.014,
  );
  const yoke = union(
    cylinder([0, 0.01, z], [x - 0.03, 0, z], 0.024),
    piston([x - 0.04, 0.02, z + 0.04], [0.035, 0.02, BUILD.chest + 0.1], 0.014),
    piston([0.14, 0, 0.16], [x - 0.04, 0, z - 0.03], 0.013),
  );
  const guard = intersect(
    hollow(ellipsoid([x, 0, z], [0.098, 0.085, 0.088]), 0.014),
    (u, _v, w) => (z + 0.008 - w - 0.35 * (u - x)) * 0.9,
  );
  const bracket = union(
    ...[-0.035, 0.035].map((y) => capsule([-x, y, z], [-x - 0.02, y, z + 0.12], 0.008)),
  );
  return [
    enamel("chest", mirrored(collarbone), { paint: BONE }),
    steel("chest", union(mirrored(yoke), bracket), { paint: CHROME }),
    enamel("chest", guard, { paint: HAZARD }),
  ];
}

function neck(): Part[] {
  const top = BUILD.neck;
  return [
    enamel("neck", vertebrae([0, 0.01, -0.06], [0, -0.015, top], 8, 0.031), { paint: BONE }),
    steel("neck", mirrored(piston([0.035, -0.07, -0.07], [0.07, -0.02, top], 0.011)), {
      paint: CHROME,
      cellSize: 0.0024,
    }),
    hose(
      "neck",
      [
        [-0.07, 0, -0.08],
        [-0.13, -0.03, 0.06],
        [-0.05, 0, top + 0.02],
      ],
      0.012,
      RED_HOSE,
    ),
    hose(
      "neck",
      [
        [0.09, 0.03, -0.08],
        [0.12, 0.1, 0.1],
        [0.04, 0.04, top + 0.05],
      ],
      0.013,
      GRAY_HOSE,
    ),
  ];
}

function waist(): Part[] {
  const bowl = hollow(ellipsoid([0, 0, 0.045], [0.175, 0.105, 0.14]), 0.016);
  const wings = carve(
    0.006,
    bowl,
    (x, _y, z) => (0.42 * Math.abs(x) - z) * 0.9,
    (x, y, z) => Math.max(Math.abs(x) - 0.075 - 0.6 * (z + 0.02), y) * 0.8,
    mirrored(cylinder([0.118, -0.2, -0.012], [0.118, 0.2, -0.012], 0.019)),
  );
  const axle = union(
    cylinder([-BUILD.hipWidth, 0, -HIP_DROP], [BUILD.hipWidth, 0, -HIP_DROP], 0.026),
    mirrored(piston([0.1, -0.02, -0.04], [0.085, -0.02, BUILD.waist + 0.1], 0.014)),
    spring([0, 0.02, BUILD.waist], 0.2, 0.046, 0.005),
  );
  const gearbox = intersect(box([0, -0.02, -0.09], [0.045, 0.05, 0.05], 0.014), above(-0.135));
  return [
    enamel("hips", wings, { paint: BONE }),
    enamel("hips", vertebrae([0, 0.02, -0.05], [0, 0.02, BUILD.waist + 0.1], 11, 0.034), {
      paint: BONE,
    }),
    enamel("hips", gearbox, { paint: machineGray(5) }),
    steel("hips", axle, { paint: CHROME }),
    hose(
      "chest",
      [
        [0.06, -0.06, 0.1],
        [0.1, -0.2, -0.42],
        [-0.04, -0.05, 0.05],
      ],
      0.015,
      RED_HOSE,
    ),
    hose(
      "chest",
      [
        [-0.09, -0.05, 0.08],
        [-0.2, -0.1, -0.1],
        [-0.15, -0.06, -0.42],
      ],
      0.013,
      GRAY_HOSE,
    ),
    ...wires("chest", {
      from: [0.02, -0.06, 0.12],
      sag: [-0.03, -0.16, -0.1],
      to: [0.03, -0.05, -0.28],
      count: 4,
      spread: 0.06,
    }),
  ];
}

export const trunk = (): Part[] => [...ribs(), ...pump(), ...shoulders(), ...neck(), ...waist()];
