/** How to make one of the game's pictures from a maker's file, as plain data. */
import type { Layer } from "../art/art-types.ts";
import type { Backdrop, Cutout } from "../building/own-art.ts";
import { type Entrance, FIGURE_METERS } from "./layout.ts";
import type { Size } from "./pixels/planes.ts";

export type Photo = Backdrop & { file: string };
export type Drawing = Cutout & { file: string };

export interface OfficePlan {
  width: number;
  /** Those that the map has. */
  entrances: Entrance[];
}

export type PhotoRecipe = { from: Photo } & (
  | { make: "room" | "veil"; seed: number; lampX: number }
  | { make: "title" | "glimpse" | "ending" | "dawn" }
  | { make: "office" | "blackout"; office: OfficePlan }
  | { make: "lit"; office: OfficePlan; entrance: Entrance }
);

export type FigureRecipe = { from: Drawing } & (
  | { make: "standing" | "face" }
  | { make: "portrait"; twitch: number }
  | { make: "visitor" | "lurker"; size: Size }
  | { make: "scare"; frame: number }
);

/** These are painted from nothing. */
export type FittingRecipe = { from?: undefined } & (
  | { make: "slab"; size: Size }
  | { make: "button"; size: Size; kind: "door" | "light"; glowing: boolean }
  | { make: "blank" }
);

export type Recipe = PhotoRecipe | FigureRecipe | FittingRecipe;

export const SCARE_FRAMES = 8;

/** Any figure is fitted into this, with room around it for its shadow. */
export const STANDING: Omit<Layer, "file"> = {
  x: 0,
  y: 0,
  width: 840,
  height: 780,
  spot: { x: 420, y: 700, pixelsPerMeter: 680 / FIGURE_METERS },
};
