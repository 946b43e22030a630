/** Thin shapes: ears, feathers and tufts. */
import { blend, placed, stretched, union } from "../geometry/combine.ts";
import { frameAlong, ORIGIN } from "../geometry/frame.ts";
import { jitter } from "../geometry/noise.ts";
import { capsule, type Shape } from "../geometry/shapes.ts";
import { distance, mix, move, series, subtract, type Vector } from "../geometry/vector.ts";

/** A pointed blade from `root` to `tip`, flat side toward `facing`; the sizes are half-widths. */
export function leaf(
  root: Vector,
  tip: Vector,
  [width, thickness]: number[],
  facing: Vector = [0, 1, 0],
): Shape {
  const span = distance(root, tip);
  const widest: Vector = [0, 0, -span * 0.45];
  const spindle = blend(
    0.004,
    capsule(ORIGIN, widest, width * 0.55, width),
    capsule(widest, [0, 0, -span], width, width * 0.16),
  );
  return placed(
    stretched(spindle, [1, thickness / width, 1]),
    frameAlong(root, subtract(tip, root), facing),
  );
}

export interface Fan {
  /** The first and the last blade's root, and their tips. */
  roots: [Vector, Vector];
  tips: [Vector, Vector];
  count: number;
  width: number;
  facing?: Vector;
}

/** A row of blades of uneven length. */
export function fan({ roots, tips, count, width, facing }: Fan): Shape {
  const blades = series(count, (t, index) => {
    const root = mix(roots[0], roots[1], t);
    const tip = mix(root, mix(tips[0], tips[1], t), 1 + 0.3 * jitter(index, count));
    return leaf(root, move(tip, [0, 0.02 * jitter(index, 1), 0]), [width, 0.008], facing);
  });
  return union(...blades);
}
