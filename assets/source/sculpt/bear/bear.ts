/** The bear: a moth-eaten bandleader, broad and slow. */
import type { Character } from "../character.ts";
import { blend, union } from "../geometry/combine.ts";
import { below, ellipsoid } from "../geometry/shapes.ts";
import { suitPanel, tear } from "../kit/costume.ts";
import { paw } from "../kit/feet.ts";
import { hand } from "../kit/hands.ts";
import { wires } from "../kit/hardware.ts";
import { arm, leg } from "../kit/limbs.ts";
import type { Part } from "../kit/parts.ts";
import { chestOpenings, plushPelvis, steelFrame } from "../kit/trunk.ts";
import { SIDES } from "../posing/skeleton.ts";
import { head } from "./head.ts";
import { BROWN, BUILD } from "./look.ts";
import { STANCES } from "./stances.ts";
import { epaulette, fez, waistcoat } from "./uniform.ts";

function trunk(): Part[] {
  const barrel = blend(
    0.08,
    ellipsoid([0, 0, 0.32], [0.31, 0.195, 0.19]),
    ellipsoid([0, -0.015, 0.12], [0.265, 0.205, 0.23]),
  );
  const openings = chestOpenings(BUILD, 0.1);
  const wound = union(tear([0.14, -0.19, 0.14], 0.11), tear([0.03, -0.2, 0.36], 0.065));
  return [
    suitPanel("chest", barrel, { coat: BROWN, openings: [openings, below(-0.02)], tears: [wound] }),
    plushPelvis(BUILD, BROWN, [0.26, 0.19, 0.17]),
    ...steelFrame(BUILD, 0.2, 0.17),
    ...waistcoat(barrel, [openings, wound]),
    ...epaulette(-1, 24),
    ...epaulette(1, 13),
    ...wires("chest", {
      from: [0.12, -0.14, 0.17],
      sag: [0.13, -0.36, 0],
      to: [0.1, -0.22, -0.2],
      count: 4,
      spread: 0.08,
    }),
  ];
}

function limbs(): Part[] {
  const bone = { coat: BROWN, boneRadius: 0.054 };
  return [
    ...arm(BUILD, 1, { ...bone, upper: { radii: [0.1, 0.078], hole: [0.75, 0.05] } }),
    ...arm(BUILD, -1, {
      ...bone,
      upper: { radii: [0.1, 0.078], hole: [0.35, 0.045] },
      lower: { radii: [0.092, 0.066], hole: [0.75, 0.05] },
    }),
    ...leg(BUILD, 1, {
      ...bone,
      upper: { radii: [0.138, 0.1], hole: [0.35, 0.055] },
      lower: { radii: [0.115, 0.09] },
    }),
    ...leg(BUILD, -1, {
      ...bone,
      upper: { radii: [0.138, 0.1] },
      lower: { radii: [0.115, 0.09], hole: [0.65, 0.1] },
    }),
    ...SIDES.flatMap((side) => [...hand(BUILD, side), ...paw(BUILD, side, BROWN, [0.23, 0.34])]),
  ];
}

export const bear = (): Character => ({
  build: BUILD,
  joints: [{ name: "fez", parent: "head", offset: [-0.045, -0.03, 0.255], rest: [8, -15, 0] }],
  parts: [...head(), ...fez(), ...trunk(), ...limbs()],
  stances: STANCES,
});
