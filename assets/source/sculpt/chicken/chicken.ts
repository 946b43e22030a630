/** The chicken: a stout cook on thin, scaly legs. */
import type { Character } from "../character.ts";
import { blend } from "../geometry/combine.ts";
import { below, ellipsoid } from "../geometry/shapes.ts";
import { suitPanel, tear } from "../kit/costume.ts";
import { talons } from "../kit/feet.ts";
import { hand } from "../kit/hands.ts";
import { vertebrae } from "../kit/hardware.ts";
import { arm, leg } from "../kit/limbs.ts";
import { filthy } from "../kit/paint.ts";
import { cloth, enamel, velvet, type Part } from "../kit/parts.ts";
import { fan } from "../kit/trim.ts";
import { chestOpenings, plushPelvis, steelFrame } from "../kit/trunk.ts";
import { sided, SIDES, type Side } from "../posing/skeleton.ts";
import { bib, cleaver, skirt } from "./apron.ts";
import { head, toque } from "./head.ts";
import { BUILD, HORN, YELLOW } from "./look.ts";
import { STANCES } from "./stances.ts";

const PLUMAGE = { paint: filthy(YELLOW, 2), furLength: velvet, cellSize: 0.0034 };

function trunk(): Part[] {
  const breast = blend(
    0.08,
    ellipsoid([0, 0, 0.3], [0.245, 0.16, 0.165]),
    ellipsoid([0, -0.01, 0.08], [0.26, 0.215, 0.24]),
  );
  const tail = fan({
    roots: [
      [-0.08, 0.17, 0],
      [0.08, 0.17, 0],
    ],
    tips: [
      [-0.2, 0.4, 0.2],
      [0.2, 0.4, 0.2],
    ],
    count: 6,
    width: 0.04,
  });
  return [
    suitPanel("chest", breast, {
      coat: YELLOW,
      openings: [chestOpenings(BUILD, 0.085), below(-0.05)],
      tears: [tear([0.19, -0.15, 0.13], 0.07), tear([-0.17, -0.11, 0.34], 0.05)],
    }),
    plushPelvis(BUILD, YELLOW, [0.27, 0.2, 0.17]),
    cloth("hips", tail, PLUMAGE),
    ...steelFrame(BUILD, 0.17, 0.125),
    ...bib(breast),
    skirt(),
  ];
}

/** The few feathers that are left along one bone of a wing. */
function pinions(joint: string, side: Side, count: number): Part {
  const row = fan({
    roots: [
      [side * 0.04, 0.03, -0.04],
      [side * 0.04, 0.03, -0.28],
    ],
    tips: [
      [side * 0.16, 0.08, -0.14],
      [side * 0.15, 0.1, -0.46],
    ],
    count,
    width: 0.03,
  });
  return cloth(sided(joint, side), row, PLUMAGE);
}

function limbs(side: Side): Part[] {
  const bone = { coat: YELLOW, boneRadius: 0.044 };
  const scales = vertebrae([0, -0.01, -0.07], [0, -0.005, 0.03 - BUILD.shin], 11, 0.047);
  return [
    ...arm(BUILD, side, {
      ...bone,
      upper: { radii: [0.082, 0.064], hole: [0.5 + side * 0.2, 0.04] },
      lower: { radii: [0.07, 0.052], remains: 0.68 - side * 0.16 },
    }),
    pinions("shoulder", side, 5),
    pinions("elbow", side, 4 - side),
    ...hand(BUILD, side),
    ...leg(BUILD, side, { ...bone, upper: { radii: [0.125, 0.07], remains: 0.85 } }),
    enamel(sided("knee", side), scales, { paint: HORN }),
    ...talons(BUILD, side, 0.03, { material: "plastic", paint: HORN }),
  ];
}

export const chicken = (): Character => ({
  build: BUILD,
  joints: [
    { name: "toque", parent: "head", offset: [0.02, 0, 0.245], rest: [-4, 10, 0] },
    { name: "skirt", parent: "hips", offset: [0, 0, 0] },
  ],
  parts: [...head(), toque(), ...trunk(), ...SIDES.flatMap(limbs), ...cleaver()],
  stances: STANCES,
});
