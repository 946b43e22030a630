/** A starved penitent's face in oak, split from the brow to the lip. */
import { blend, cable, carve, mirrored, union } from "../geometry/combine.ts";
import { fractal, noise } from "../geometry/noise.ts";
import { capsule, ellipsoid, type Shape } from "../geometry/shapes.ts";
import { mix, smoothstep } from "../geometry/vector.ts";
import { dribbled, OLD_SAUCE, patched, plain, SOOT, stained, type Paint } from "../kit/paint.ts";
import type { Side } from "../posing/skeleton.ts";
import { BUILD, grain, oak } from "./look.ts";

const [EYE_X, , EYE_Z] = BUILD.eye;

export const splitX = (z: number): number =>
  0.017 - 0.09 * Math.abs(z - 0.04) + 0.009 * fractal(0, 0, z, 0.035);
export const half =
  (side: Side): Shape =>
  (x, _y, z) =>
    (0.0008 - side * (x - splitX(z))) * 0.8;

export const SOCKETS = mirrored(
  blend(
    0.014,
    ellipsoid([EYE_X - 0.004, -0.115, EYE_Z + 0.003], [0.023, 0.05, 0.025]),
    ellipsoid([EYE_X + 0.012, -0.105, EYE_Z - 0.012], [0.02, 0.05, 0.017]),
  ),
);
/** A tragic mask's upper lip, which falls away at the corners. */
const lipHeight = (x: number): number => -0.006 - 13 * Math.min(x * x, 0.003);
export const MOUTH: Shape = (x, y, z) =>
  Math.max((z - lipHeight(x)) * 0.7, Math.abs(x) - 0.047, y + 0.02);

export function carving(): Shape {
  const masses = blend(
    0.018,
    ellipsoid([0, -0.02, 0.125], [0.098, 0.106, 0.115]),
    ellipsoid([0, -0.032, 0.005], [0.086, 0.092, 0.135]),
    mirrored(capsule([0.042, -0.11, 0.048], [0.086, -0.066, 0.058], 0.014, 0.016)),
    mirrored(
      cable(
        [
          [0.012, -0.124, 0.118],
          [0.04, -0.124, 0.148],
          [0.084, -0.086, 0.112],
        ],
        0.012,
        0.009,
        4,
      ),
    ),
  );
  const starved = carve(
    0.016,
    masses,
    mirrored(ellipsoid([0.082, -0.11, -0.006], [0.026, 0.028, 0.044])),
    mirrored(ellipsoid([0.11, -0.07, 0.135], [0.022, 0.03, 0.03])),
  );
  const nose = blend(
    0.008,
    cable(
      [
        [0, -0.12, 0.115],
        [0, -0.158, 0.075],
        [0, -0.158, 0.028],
      ],
      0.007,
      0.009,
      4,
    ),
    mirrored(capsule([0.004, -0.135, 0.06], [0.016, -0.133, 0.028], 0.005, 0.0085)),
  );
  const creases = mirrored(
    union(
      cable(
        [
          [0.022, -0.122, 0.04],
          [0.056, -0.112, 0.005],
          [0.054, -0.088, -0.075],
        ],
        0.005,
        0.007,
        5,
      ),
      cable(
        [
          [0, -0.128, -0.002],
          [0.03, -0.126, -0.002],
          [0.048, -0.1, -0.04],
        ],
        0.006,
        0.004,
        4,
      ),
    ),
  );
  const face = blend(0.007, starved, nose, creases);
  return (x, y, z) => {
    const furrow =
      Math.sin((z + 5 * x * x) * 330) * smoothstep(0.145, 0.16, z) * smoothstep(0.215, 0.2, z);
    return face(x, y, z) + 0.0013 * furrow;
  };
}

/** Gouge marks, and the grain that the weather has raised. */
export const weathered =
  (shape: Shape): Shape =>
  (x, y, z) => {
    const smooth = shape(x, y, z);
    if (Math.abs(smooth) > 0.01) return smooth;
    const gouge = Math.abs(noise(x * 70, y * 70, z * 45));
    return (smooth + 0.002 * gouge - 0.0011 * grain(x, y, z)) * 0.85;
  };

/** Bare oak, with what is left of its gesso and of its painted tears. */
export function polychrome(): Paint {
  const wood = oak(1);
  const gesso = stained([0.6, 0.52, 0.4], [0.2, 0.13, 0.07], 0.4, 0.02);
  const flaked: Paint = (x, y, z) => {
    const left = fractal(x + 1, y, z * 0.5, 0.035) + 0.25 * grain(x, y, z) - 1.2 * x;
    const worm = smoothstep(0.8, 0.86, noise(x * 210, y * 210, z * 210));
    return mix(mix(wood(x, y, z), gesso(x, y, z), smoothstep(0.1, 0.13, left)), SOOT, worm);
  };
  const tears = mirrored(
    capsule([EYE_X + 0.004, -0.125, 0.06], [EYE_X + 0.012, -0.11, 0.02], 0.004),
  );
  const rotten: Shape = (x, y, z) =>
    Math.min(
      SOCKETS(x, y, z),
      Math.abs(x - splitX(z)) * 1.6,
      MOUTH(x, y, z) * 2 + (z < lipHeight(x) ? 1 : 0),
    );
  return patched(dribbled(flaked, OLD_SAUCE, tears, 0.007), plain(SOOT), rotten, 0.008);
}
