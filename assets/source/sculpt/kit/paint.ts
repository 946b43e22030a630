/** Colors are linear RGB, and nothing is ever clean. */
import { fractal } from "../geometry/noise.ts";
import type { Shape } from "../geometry/shapes.ts";
import { mix, smoothstep, type Vector } from "../geometry/vector.ts";

export type Paint = (x: number, y: number, z: number) => Vector;

export const GRIME: Vector = [0.012, 0.008, 0.005];
export const SOOT: Vector = [0.004, 0.003, 0.003];
const MILDEW: Vector = [0.022, 0.015, 0.008];
export const RUST: Vector = [0.075, 0.028, 0.011];
export const OLD_SAUCE: Vector = [0.05, 0.006, 0.004];

export function plain(color: Vector): Paint {
  return () => color;
}

/** Covers `base` with blotches of `stain` about `size` meters wide; `amount` runs from 0 to 1. */
export function stained(base: Vector, stain = GRIME, amount = 0.4, size = 0.07): Paint {
  return (x, y, z) =>
    mix(base, stain, smoothstep(0.2 - amount, 0.95 - amount, fractal(x, y, z * 0.5, size)));
}

/** `over` inside a region, fading to `under` within `fade` meters of it. */
export function patched(under: Paint, over: Paint, region: Shape, fade = 0.014): Paint {
  return (x, y, z) => {
    const amount = smoothstep(fade, fade / 7, region(x, y, z));
    return amount === 0 ? under(x, y, z) : mix(under(x, y, z), over(x, y, z), amount);
  };
}

/** Something has run down the paint in streaks, wherever `region` is. */
export function dribbled(under: Paint, liquid: Vector, region: Shape, width = 0.014): Paint {
  return (x, y, z) => {
    const wetness = smoothstep(0.03, 0, region(x, y, z));
    if (wetness === 0) return under(x, y, z);
    const streaks = smoothstep(-0.15, 0.15, fractal(x, y * 0.3, z * 0.07, width));
    return mix(under(x, y, z), liquid, wetness * streaks);
  };
}

/** Years of damp and handling: tidemarked blotches, runs and specks. Each `seed` has its own. */
export function filthy(under: Paint, seed: number, amount = 1): Paint {
  return (x, y, z) => {
    const damp = fractal(x + seed, y, z * 0.6, 0.085) + 0.25 * fractal(x, y + seed, z, 0.016);
    const runs = smoothstep(0.1, 0.5, fractal(x + seed, y, z * 0.12, 0.022));
    const dirt =
      0.5 * smoothstep(0.04, 0.14, damp) + 0.3 * smoothstep(-0.3, 0.5, damp) + 0.4 * runs;
    return mix(under(x, y, z), MILDEW, Math.min(0.93, dirt * amount));
  };
}

/** Hard paint that has split into a net of dark cracks. */
export function crazed(under: Paint, size: number): Paint {
  return (x, y, z) =>
    mix(GRIME, under(x, y, z), smoothstep(0.004, 0.04, Math.abs(fractal(x + 2, y, z, size))));
}
