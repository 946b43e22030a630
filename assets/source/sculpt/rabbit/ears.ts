/** The right ear stands. The left has snapped, and its end hangs by the wires. */
import { carve, stretched, blend } from "../geometry/combine.ts";
import { ORIGIN } from "../geometry/frame.ts";
import { capsule, ellipsoid, type Shape } from "../geometry/shapes.ts";
import { suitPanel, tear } from "../kit/costume.ts";
import { piston, wires } from "../kit/hardware.ts";
import { patched, stained } from "../kit/paint.ts";
import { steel, type Part } from "../kit/parts.ts";
import type { Joint } from "../posing/skeleton.ts";
import { VIOLET } from "./look.ts";

const SNAP = 0.16;
const LINING = stained([0.2, 0.1, 0.14], [0.04, 0.015, 0.02], 0.5, 0.04);

export const EAR_JOINTS: Joint[] = [
  { name: "earRight", parent: "head", offset: [-0.07, 0, 0.25], rest: [4, -9, 0] },
  { name: "earLeft", parent: "head", offset: [0.07, 0, 0.25], rest: [4, 16, 0] },
  { name: "earTip", parent: "earLeft", offset: [0.015, -0.01, SNAP], rest: [24, 128, 0] },
];

/** An ear whose root lies `sunk` meters below its joint. */
function ear(joint: string, sunk: number, tears: Shape[]): Part {
  const spindle = blend(
    0.04,
    capsule([0, 0, 0.05 - sunk], [0, 0, 0.2 - sunk], 0.032, 0.05),
    ellipsoid([0, 0, 0.25 - sunk], [0.068, 0.068, 0.17]),
  );
  const bowl = ellipsoid([0, -0.034, 0.24 - sunk], [0.04, 0.028, 0.135]);
  const plush = carve(0.012, stretched(spindle, [1, 0.55, 1]), bowl);
  return suitPanel(joint, plush, {
    coat: patched(VIOLET, LINING, bowl, 0.008),
    tears,
    cellSize: 0.003,
  });
}

export const ears = (): Part[] => [
  ear("earRight", 0, [tear([-0.065, 0, 0.3], 0.034), tear([0.05, 0, 0.37], 0.022)]),
  ear("earLeft", 0, [tear([0, 0, SNAP + 0.05], 0.07), (_x, _y, z) => SNAP + 0.01 - z]),
  ear("earTip", SNAP - 0.02, [tear([0, 0, -0.03], 0.065), (_x, _y, z) => z - 0.01]),
  steel("earRight", piston([0, 0, -0.03], [0, 0.008, 0.3], 0.014)),
  steel("earLeft", piston([0, 0, -0.03], [0, 0, SNAP + 0.07], 0.013)),
  steel("earTip", capsule(ORIGIN, [0, 0, 0.1], 0.007)),
  ...wires("earLeft", {
    from: [0, 0, 0.1],
    sag: [0.02, -0.01, 0.26],
    to: [0.07, -0.02, 0.13],
    count: 3,
    spread: 0.025,
    radius: 0.003,
  }),
];
