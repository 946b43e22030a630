/** Plush shells and the clothes worn over them. */
import { carve, hollow, roughen, union } from "../geometry/combine.ts";
import { fractal } from "../geometry/noise.ts";
import { sphere, type Shape } from "../geometry/shapes.ts";
import { mix, move, smoothstep, type Vector } from "../geometry/vector.ts";
import { filthy, GRIME, type Paint } from "./paint.ts";
import { cloth, type Part } from "./parts.ts";

const FOAM: Vector = [0.34, 0.25, 0.11];

export interface Plush {
  coat: Paint;
  /** The factory's cuts. */
  openings?: Shape[];
  /** Damage, which shows foam in its edges and loses the fur around it. */
  tears?: Shape[];
  /** A stitched groove runs where this is zero. */
  seam?: Shape;
  cellSize?: number;
  /** The length of the fur, in meters. */
  pile?: number;
}

/** A ragged cutter. */
export const tear = (center: Vector, radius: number): Shape =>
  roughen(sphere(center, radius), radius * 0.42, radius * 0.7);

/** A cutter for everything below a line of tatters. */
export function tatters(height: number, depth: number): Shape {
  return (x, y, z) => (z - height - depth * fractal(x, y, 0, 0.04)) * (0.03 / depth);
}

export const centerSeam: Shape = (x, _y, z) => x + 0.004 * Math.sin(z * 40);

const baldness: Shape = (x, y, z) => smoothstep(0.24, 0.44, fractal(x + 5, y, z, 0.06));

/** A hollow piece of plush costume. */
export function suitPanel(joint: string, solid: Shape, plush: Plush): Part {
  const { openings = [], tears = [], seam, cellSize = 0.005, pile = 0.009 } = plush;
  // Both walls must stay two cells apart at room detail too.
  const thickness = Math.max(0.016, cellSize * 4.4);
  const skin = roughen(solid, 0.003, 0.05);
  const toTear = roughen(union(...tears), 0.005, 0.009);
  const cut = union(...openings, toTear);
  // Parts that share a shape must not share their stains.
  const seed = Array.from(joint).reduce((sum, letter) => sum + 0.37 * letter.charCodeAt(0), 0) % 7;
  const coat = filthy(plush.coat, seed, joint === "head" ? 0.55 : 0.85);
  const toSeam: Shape = (x, y, z) => (seam ? Math.abs(seam(x, y, z)) : 1);
  const grooved: Shape = (x, y, z) => skin(x, y, z) + 0.004 * smoothstep(0.006, 0, toSeam(x, y, z));
  return cloth(joint, carve(0.004, hollow(grooved, thickness), cut), {
    cellSize,
    unseen: (x, y, z) => skin(x, y, z) < -0.8 * thickness && cut(x, y, z) > 0.035,
    paint(x, y, z) {
      if (skin(x, y, z) < -0.8 * thickness) return GRIME;
      const fur = mix(coat(x, y, z), GRIME, 0.6 * smoothstep(0.035, 0, cut(x, y, z)));
      const worn = mix(fur, move([0.012, 0.011, 0.009], fur, 0.45), baldness(x, y, z));
      const seamed = mix(GRIME, worn, smoothstep(0.001, 0.007, toSeam(x, y, z)));
      return mix(seamed, FOAM, smoothstep(0.005, 0.001, toTear(x, y, z)));
    },
    furLength(x, y, z) {
      if (skin(x, y, z) < -0.003) return 0;
      const intact = smoothstep(0.003, 0.014, Math.min(toTear(x, y, z), toSeam(x, y, z)));
      return pile * intact * (1 - baldness(x, y, z));
    },
  });
}

/** The solid that cloth makes when it hangs `lift` meters off a body, in upright folds. */
export function draped(body: Shape, lift: number, foldDepth = 0.008): Shape {
  return (x, y, z) => body(x, y, z) - lift + foldDepth * fractal(x, y, z * 0.25, 0.045);
}

/** A sheet of cloth on the surface of a solid. */
export function garment(joint: string, solid: Shape, cuts: Shape[], look: Partial<Part>): Part {
  const part = cloth(joint, carve(0.003, hollow(solid, 0.013), ...cuts), {
    cellSize: 0.0036,
    ...look,
  });
  return { ...part, paint: filthy(part.paint, 1, 0.7) };
}
