/** The seam between the picture and one of the office's tools. */
import type { GameMap } from "../../building/game-map.ts";
import type { PlayerView } from "../../night/player-view.ts";
import type { MapArt } from "../art/map-art.ts";
import type { Comfort } from "../comfort.ts";
import type { Motion } from "./motion.ts";
import type { Draw } from "./shot.ts";

/** What a tool's picture can reach, during one night. */
export interface PictureContext {
  map: GameMap;
  mapArt: MapArt;
  motion: Motion;
}

/** A tool that is not in use adds nothing, and hands back what it was given. */
export interface ToolPicture {
  /** Once a frame, before the others. Whatever will swing the brightness is booked here. */
  follow(view: PlayerView, elapsedMs: number, comfort: Comfort): void;
  /** In the office's wide coordinates, behind the doors. */
  doorways?(comfort: Comfort): Draw[];
  /** The watched room, background first, flattened whenever it changes. Empty gives static. */
  room?(draws: Draw[], camera: string): Draw[];
  /** A live feed, panned and in the frame. */
  signal?(draws: Draw[], comfort: Comfort): Draw[];
  /** Over a live feed, behind the monitor's glass. */
  feed?(comfort: Comfort): Draw[];
  /** All that the guard sees. */
  screen?(draws: Draw[], comfort: Comfort): Draw[];
}

export interface ToolPictures {
  picture?(context: PictureContext): ToolPicture;
}
