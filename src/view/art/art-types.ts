/** The shapes of the JSON files that the bake writes beside the pictures in `assets/pictures/`. */
import type { Door, Look, Scene } from "../../core/vocabulary.ts";

/** In pixels of the frame: 1280 × 720, or the office's own width × 720. */
export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A WebP file, relative to `assets/pictures/`, stretched over a rectangle. It may be smaller. */
export interface Picture extends Rect {
  file: string;
}

/** Where feet meet the floor, and how large things look there. */
export interface Spot {
  x: number;
  y: number;
  pixelsPerMeter: number;
}

/** One look with its shadow, cropped. */
export interface Layer extends Picture {
  spot: Spot;
}

export interface SceneArt {
  background: Picture;
  /** 192 × 108, for the editor. */
  thumbnail: string;
  /** Each look has a spot of its own. Layers are drawn from the smallest `pixelsPerMeter` up. */
  layers: Record<Look, Layer>;
  /** Free floor for a second holder of a look. */
  spares: Spot[];
}

/** `scenes.json` */
export interface ScenesArt {
  scenes: Record<Scene, SceneArt>;
  /** Patches over the cove's background for the fox: hidden, peeking, out, gone. */
  coveStages: [Picture, Picture, Picture, Picture];
  /** The fox rushing at the camera in `hall-left`, far to near. Mirrored, it fits `hall-right`. */
  run: Picture[];
}

/** Drawn in the order of its fields. */
export interface DoorwayArt {
  /** A patch over the dark doorway with its light on. */
  lit: Picture;
  /** Each look in that light, with its head where the slab's window is. */
  visitors: Record<Look, Picture>;
  /** The shut door alone, with a see-through window. It slides down inside its own rectangle. */
  slab: Picture;
  /** Patches of each button while it glows. They are also what the pointer presses. */
  doorButton: Picture;
  lightButton: Picture;
}

/** `office.json` */
export interface OfficeArt {
  /** Wider than the screen, with both doorways open and dark, and no vent. */
  background: Picture;
  /** A patch that adds the open, dark vent and its buttons, for maps that have one. */
  vent: Picture;
  doorways: Record<Door, DoorwayArt>;
  /** Patches of one turn of the fan. */
  fan: Picture[];
  blackout: Picture;
  /** A patch over `blackout`: a dim face with two glowing eyes in the left doorway. */
  blackoutFace: Picture;
  /** 6 AM: the building at dawn. */
  dawn: Picture;
}

/** `portraits.json` */
export interface PortraitsArt {
  /** At least 12 frames for each look, on transparency, played once at 18 frames a second. */
  jumpscares: Record<Look, Picture[]>;
  /** The title screen, dark on its left half for the menu, then patches of its head twitching. */
  title: { background: Picture; twitches: Picture[] };
  /** 128 × 128 heads, for the editor and the custom night. */
  faces: Record<Look, string>;
}
