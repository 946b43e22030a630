/** The rabbit: too tall and too thin, in what is left of a clown's ruff. */
import type { Character } from "../character.ts";
import { blend, carve, onFront, roughen, union } from "../geometry/combine.ts";
import { ellipsoid, sphere, type Shape } from "../geometry/shapes.ts";
import { length } from "../geometry/vector.ts";
import { suitPanel, tatters, tear } from "../kit/costume.ts";
import { paw } from "../kit/feet.ts";
import { hand } from "../kit/hands.ts";
import { wires } from "../kit/hardware.ts";
import { arm, leg } from "../kit/limbs.ts";
import { filthy, GRIME, patched, stained } from "../kit/paint.ts";
import { cloth, velvet, type Part } from "../kit/parts.ts";
import { chestOpenings, plushPelvis, steelFrame } from "../kit/trunk.ts";
import { SIDES } from "../posing/skeleton.ts";
import { EAR_JOINTS, ears } from "./ears.ts";
import { head } from "./head.ts";
import { BUILD, PALE, VIOLET } from "./look.ts";
import { STANCES } from "./stances.ts";

const TEAL = filthy(stained([0.1, 0.2, 0.22], GRIME, 0.5, 0.04), 2);

/** A pleated collar gone limp. */
function ruff(height: number, radius: number, pleats: number): Shape {
  const sheet: Shape = (x, y, z) => {
    const out = length(x, y, 0);
    const pleat = 0.1 * Math.min(out, radius) * Math.sin(pleats * Math.atan2(y, x));
    const offSheet = Math.abs(z - height + 1.9 * Math.min(out, radius) ** 2 - pleat);
    return Math.max((offSheet - 0.011) * 0.45, out - radius, 0.05 - out);
  };
  return carve(0.003, roughen(sheet, 0.002, 0.03), tear([0.15, -0.13, height - 0.06], 0.07));
}

function trunk(): Part[] {
  const ribcage = blend(
    0.06,
    ellipsoid([0, 0, 0.26], [0.2, 0.13, 0.135]),
    ellipsoid([0, -0.005, 0.1], [0.14, 0.125, 0.2]),
  );
  const bib = ellipsoid([0, -0.12, 0.13], [0.08, 0.08, 0.19]);
  const pompoms = [0.2, 0.1].map((z) =>
    roughen(sphere(onFront(ribcage, 0, z, 0.012), 0.022), 0.005, 0.012),
  );
  return [
    suitPanel("chest", ribcage, {
      coat: patched(VIOLET, PALE, bib),
      openings: [chestOpenings(BUILD, 0.075), tatters(-0.02, 0.06)],
      tears: [tear([0.115, -0.1, 0.15], 0.075), tear([-0.09, -0.1, 0.03], 0.04)],
    }),
    plushPelvis(BUILD, VIOLET, [0.17, 0.125, 0.14]),
    cloth("chest", ruff(BUILD.chest + 0.035, 0.2, 17), { paint: TEAL }),
    cloth("chest", ruff(BUILD.chest + 0.06, 0.15, 14), { paint: filthy(PALE, 3) }),
    cloth("chest", union(...pompoms), { paint: TEAL, furLength: velvet }),
    ...steelFrame(BUILD, 0.115, 0.095),
    ...wires("chest", {
      from: [0.05, -0.06, 0.08],
      sag: [0.08, -0.2, -0.1],
      to: [0.04, -0.14, -0.33],
      count: 4,
      spread: 0.07,
    }),
  ];
}

function limbs(): Part[] {
  const bone = { coat: VIOLET, boneRadius: 0.04 };
  return [
    ...arm(BUILD, 1, { ...bone, upper: { radii: [0.06, 0.05], remains: 0.6 } }),
    ...arm(BUILD, -1, {
      ...bone,
      upper: { radii: [0.06, 0.05] },
      lower: { radii: [0.058, 0.046], hole: [0.35, 0.035] },
    }),
    ...leg(BUILD, 1, {
      ...bone,
      upper: { radii: [0.086, 0.06] },
      lower: { radii: [0.066, 0.05], hole: [0.4, 0.045] },
    }),
    ...leg(BUILD, -1, {
      ...bone,
      upper: { radii: [0.086, 0.06], hole: [0.7, 0.045] },
      lower: { radii: [0.066, 0.05], remains: 0.55 },
    }),
    ...SIDES.flatMap((side) => [...hand(BUILD, side), ...paw(BUILD, side, VIOLET, [0.16, 0.42])]),
  ];
}

export const rabbit = (): Character => ({
  build: BUILD,
  joints: EAR_JOINTS,
  parts: [...head(), ...ears(), ...trunk(), ...limbs()],
  stances: STANCES,
});
