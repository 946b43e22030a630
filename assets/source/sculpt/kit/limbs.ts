/** Arms and legs: separate plush plates with gaps, over steel bones and visible hinges. */
import { mirrored, union } from "../geometry/combine.ts";
import { ORIGIN } from "../geometry/frame.ts";
import { above, below, box, capsule, type Shape } from "../geometry/shapes.ts";
import { lerp } from "../geometry/vector.ts";
import { sided, type Build, type Side } from "../posing/skeleton.ts";
import { suitPanel, tatters, tear } from "./costume.ts";
import { hinge, piston, wires } from "./hardware.ts";
import type { Paint } from "./paint.ts";
import { steel, type Part } from "./parts.ts";

/** What is left of the costume on one bone. */
export interface Sleeve {
  /** At its top and at its bottom. */
  radii: [number, number];
  /** A hole in its front: how far down it is, from 0 to 1, and its radius. */
  hole?: [number, number];
  /** The share of the bone that it still covers, if its lower end is ripped away. */
  remains?: number;
}

export interface Limb {
  coat: Paint;
  boneRadius: number;
  /** A bone without a sleeve is bare, and trails wires. */
  upper?: Sleeve;
  lower?: Sleeve;
}

/** Twin rods, clamps and a ram under a hinge. */
function bone(joint: string, length: number, radius: number): Part {
  const rods = mirrored(capsule([radius * 0.5, 0, 0], [radius * 0.4, 0, -length], radius * 0.3));
  const clamps = [0.2, 0.5, 0.84].map((t) =>
    box([0, 0, -length * t], [radius * 0.85, radius * 0.45, 0.011], 0.004),
  );
  const ram = piston([0, -radius * 0.75, -0.05], [0, -radius * 0.45, 0.03 - length], radius * 0.38);
  return steel(joint, union(hinge(radius, radius * 1.05), rods, ram, ...clamps), {
    cellSize: 0.0035,
  });
}

/** A squared-off tapering tube, split into two plates and stopping short of both joints. */
function plates(joint: string, length: number, coat: Paint, sleeve: Sleeve): Part {
  const {
    radii: [top, bottom],
    hole,
    remains,
  } = sleeve;
  const cone = capsule([0, 0, -length * 0.2], [0, 0, -length], top, bottom);
  const block = box([0, 0, -length * 0.45], [top * 0.9, top * 0.9, length * 0.52], top * 0.45);
  const tube: Shape = (x, y, z) => lerp(cone(x, y, z), block(x, y, z), 0.3);
  const chevron: Shape = (x, _y, z) =>
    (Math.abs(z + length * 0.56 - 0.45 * Math.abs(x)) - 0.008) * 0.9;
  const tears = hole ? [tear([0.02, -top * 0.85, -length * hole[0]], hole[1])] : [];
  return suitPanel(joint, tube, {
    coat,
    openings: [
      above(-0.035),
      below(0.055 - length),
      remains ? tatters(-length * remains, 0.07) : chevron,
    ],
    tears,
    seam: (_x, y) => y,
  });
}

function segment(joint: string, length: number, limb: Limb, sleeve: Sleeve | undefined): Part[] {
  const covering = sleeve
    ? [plates(joint, length, limb.coat, sleeve)]
    : wires(joint, {
        from: ORIGIN,
        sag: [0.02, -0.07, -length / 2],
        to: [0, 0, -length * 0.9],
        count: 3,
        spread: 0.045,
      });
  return [bone(joint, length, limb.boneRadius), ...covering];
}

export const arm = (build: Build, side: Side, limb: Limb): Part[] => [
  ...segment(sided("shoulder", side), build.upperArm, limb, limb.upper),
  ...segment(sided("elbow", side), build.forearm, limb, limb.lower),
];

export const leg = (build: Build, side: Side, limb: Limb): Part[] => [
  ...segment(sided("hip", side), build.thigh, limb, limb.upper),
  ...segment(sided("knee", side), build.shin, limb, limb.lower),
];
