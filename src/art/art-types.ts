/** The shapes of the manifest's entries. The bake writes its pictures' JSON in these shapes too. */
import type { Door } from "../core/vocabulary.ts";

/** In pixels of the frame: 1280 × 720, or the office's own width × 720. */
export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A file stretched over a rectangle. It may be smaller. */
export interface Picture extends Rect {
  /** A path in `assets/pictures/`, a whole URL such as a `blob:`, or a made picture's name. */
  file: string;
}

/** Where feet meet the floor, and how large things look there. */
export interface Spot {
  x: number;
  y: number;
  pixelsPerMeter: number;
}

/** One figure with its shadow, cropped. */
export interface Layer extends Picture {
  spot: Spot;
  /** Furniture stands in front of its spot, so no other picture can stand there. */
  screened?: boolean;
}

/** Patches over a scene's background for a figure that leaves it by stages. */
export interface Lair {
  /** The first shows nobody. The rest are spread over however many stages a behavior has. */
  stages: Picture[];
  gone: Picture;
}

/** A figure rushing at the camera. */
export interface Run {
  /** From far to near. */
  frames: Picture[];
  mirrored?: boolean;
}

export interface SceneArt {
  background: Picture;
  /** A file of 192 × 108, for the editor. The background, if left out. */
  thumbnail?: string;
  /** False if it has no writing, so that it can be mirrored. */
  lettered?: boolean;
  /** The color of the light on whoever stands here, as `#rrggbb`. */
  light?: string;
  /** From 0 to 1: how much a busy background is darkened behind whoever stands here. */
  gloom?: number;
  /** By figure, each on a spot of its own. They are drawn from the smallest `pixelsPerMeter` up. */
  layers?: Record<string, Layer>;
  /** By figure: it takes a spare spot here in this picture, and not in its standing one. */
  poses?: Record<string, Layer>;
  /** Haze and shadow, laid over everyone who stands here. */
  veil?: Picture;
  /** Free floor for a figure that has no layer here, or whose spot is taken. At least one. */
  spares: Spot[];
  /** By figure. */
  lairs?: Record<string, Lair>;
  /** By figure. */
  runs?: Record<string, Run>;
}

export interface FigureArt {
  /** Shown in any scene or doorway that has no picture of its own for this figure. */
  standing: Layer;
  /** In place of `standing`, spread over however many stages its behavior has. */
  stages?: Layer[];
  /** In place of `standing`, in a duct. */
  crawling?: Layer;
  /** Right up at a camera, with its face in the middle of the frame. */
  staring?: Picture;
  /** Frames on transparency, played once at 18 a second. One is enough. */
  jumpscare: Picture[];
  /** A file of 128 × 128, for the editor and the custom night. The standing picture, if left out. */
  face?: string;
}

/** Drawn in the order of its fields. */
export interface DoorwayArt {
  /** A patch over the dark doorway with its light on. */
  lit: Picture;
  /** By figure: it in that light, with its head where the slab's window is. */
  visitors?: Record<string, Picture>;
  /** The shut door alone, with a see-through window. It slides down inside its own rectangle. */
  slab: Picture;
  /** Patches of each button while it glows. They are also what the pointer presses. */
  doorButton: Picture;
  lightButton: Picture;
  /** A patch of the wall without its buttons, for an entrance that has no door and no light. */
  bare?: Picture;
}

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
  /** The figure whose face that is, and whose jumpscare follows. */
  blackoutFigure: string;
  /** 6 AM: the building at dawn. */
  dawn: Picture;
}

/** What the tools show, in any office and any scene. */
export interface ToolArt {
  /** Taller than the screen, with its eye holes clear. */
  mask: Picture;
  shutter: {
    /** At the left edge of a camera's picture, and shut. */
    curtain: Picture;
    frame: Picture;
    /** Lit while the curtain is down. */
    lamp: Picture;
    /** How many pixels the curtain rises, at its left edge and at its right. */
    travel: number[];
  };
  box: {
    body: Layer;
    /** The row of its front rim. */
    rimY: number;
    /** Patches of one turn. */
    cranks: Picture[];
  };
  /** `throw` is gray: how much light falls where. */
  beam: { throw: Picture; dust: Picture };
  terminal: { case: Picture; report: Picture };
  /** Covers a button that an entrance lacks. */
  blank: Picture;
}

export interface TitleArt {
  /** Dark on its left half, for the menu. */
  background: Picture;
  /** Patches of the head twitching. */
  twitches: Picture[];
}

/** What a building shows outside its nights. */
export interface DecorArt {
  title: TitleArt;
  /** Behind the words after the last night. */
  ending?: Picture;
}

export interface Recording {
  url: string;
  /** Its file's extension, such as `m4a`, which a `blob:` does not tell. */
  format: string;
  lengthMs: number;
  loop?: boolean;
}

/** A phone call, spoken. */
export interface VoiceArt {
  /** The name of a baked sound, or a file of its own. */
  sound: string | Recording;
  /** What it says, and when. If left out, the night's words are shown at reading speed. */
  lines?: { startSeconds: number; endSeconds: number; text: string }[];
}
