/** The stuffs that every animatronic is made of. */
import { fractal } from "../geometry/noise.ts";
import type { Shape } from "../geometry/shapes.ts";
import { smoothstep } from "../geometry/vector.ts";
import { GRIME, plain, RUST, stained, type Paint } from "./paint.ts";

export const DETAILS = ["room", "close"] as const;
export type Detail = (typeof DETAILS)[number];

/** The finishes of `render/character_materials.py`. */
export type Material = "cloth" | "metal" | "plastic" | "rubber" | "wet" | "felt" | "glow";

/** One rigid mesh fixed to one joint. */
export interface Part {
  joint: string;
  material: Material;
  shape: Shape;
  paint: Paint;
  /** In meters, at `close` detail. */
  cellSize: number;
  /** Keeps a thin part whole at `room` detail. */
  largestCell?: number;
  furLength?: Shape;
  /** True where no camera can see the surface, so that it needs no triangles. */
  unseen?: (x: number, y: number, z: number) => boolean;
  /** Leaves the part out of the other detail. */
  only?: Detail;
}

type PartMaker = (joint: string, shape: Shape, overrides?: Partial<Part>) => Part;

function maker(material: Material, paint: Paint, cellSize = 0.003): PartMaker {
  return (joint, shape, overrides) => ({ joint, material, shape, paint, cellSize, ...overrides });
}

export const steel = maker("metal", stained([0.3, 0.3, 0.31], RUST, 0.58, 0.022));
export const brass = maker("metal", stained([0.5, 0.33, 0.1], [0.03, 0.03, 0.018], 0.5, 0.014));
export const braid = maker("cloth", stained([0.36, 0.24, 0.07], GRIME, 0.5, 0.02));
export const cloth = maker("cloth", stained([0.19, 0.016, 0.024], GRIME, 0.5, 0.04));
export const rubber = maker(
  "rubber",
  stained([0.006, 0.005, 0.005], [0.03, 0.02, 0.018], 0.2, 0.012),
);
export const enamel = maker(
  "plastic",
  stained([0.52, 0.44, 0.29], [0.13, 0.07, 0.025], 0.4, 0.016),
);
export const wet = maker("wet", plain([0.003, 0.003, 0.003]));
export const glow = maker("glow", plain([1, 0.8, 0.55]));
/** Black felt keeps sockets, throats and chests bottomless under any light. */
export const darkness = maker("felt", plain([0.001, 0.001, 0.001]), 0.008);

/** A face fills the screen in a jumpscare, so it is meshed finer than the body. */
export const MASK_CELL = 0.0022;
export const FINE = { cellSize: 0.0016 };

/** The `furLength` of balding velvet. */
export const velvet: Shape = (x, y, z) => 0.0045 * smoothstep(0.25, 0, fractal(x, y, z, 0.03));
