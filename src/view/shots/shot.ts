/** A shot is one frame as plain data: a list of things to draw, back to front. */
import type { Picture, Rect } from "../../art/art-types.ts";
import type { Random } from "../../core/random.ts";
import type { Pen } from "../paint/sheet.ts";

export const FRAME: Rect = { x: 0, y: 0, width: 1280, height: 720 };

/** Pictures that are painted by code when the game starts. */
export type Overlay = "film-grain" | "tape-grain" | "snow" | "vignette" | "glass" | "hum-bar";

/** Draws that seldom change, flattened into one picture so that a frame costs a single copy. */
export interface Plate {
  /** Each name has one texture, so a shot can hold only one plate of that name. */
  name: string;
  width: number;
  height: number;
  draws: Draw[];
}

/** A picture that code paints when it is first shown. Its name tells it from all others. */
export interface Sketch {
  name: string;
  width: number;
  height: number;
  paint(pen: Pen, random: Random): void;
}

/** Work done once on a copy of a picture, in place of a filter or a mask. */
export interface Finish {
  name: string;
  apply(pen: Pen, random: Random): void;
}

export interface Print {
  file: string;
  /** `#rrggbb` */
  tint: string | null;
  /** Multiplies the player's brightness. */
  gain: number;
  finish?: Finish;
}

export type Source =
  | Print
  | { sketch: Sketch; tint: string | null; gain: number }
  | { overlay: Overlay }
  | { plate: Plate }
  | { color: string };

export interface Draw extends Rect {
  source: Source;
  alpha: number;
  /** The part of the source to show, in fractions of its size. */
  part?: Rect;
  mirrored?: boolean;
}

export function drawPicture(picture: Picture, tint: string | null = null, gain = 1): Draw {
  const { file, x, y, width, height } = picture;
  return { source: { file, tint, gain }, x, y, width, height, alpha: 1 };
}

export function drawOverlay(overlay: Overlay, rect: Rect = FRAME, alpha = 1): Draw {
  return { source: { overlay }, ...rect, alpha };
}

export function drawSketch(
  sketch: Sketch,
  { x, y, width, height }: Rect,
  tint: string | null = null,
  gain = 1,
): Draw {
  return { source: { sketch, tint, gain }, x, y, width, height, alpha: 1 };
}

export function drawPlate(plate: Plate): Draw {
  return { source: { plate }, x: 0, y: 0, width: plate.width, height: plate.height, alpha: 1 };
}

export function drawBlack(alpha = 1): Draw {
  return { source: { color: "#000000" }, ...FRAME, alpha };
}

export function faded(draw: Draw, alpha: number): Draw {
  return { ...draw, alpha: draw.alpha * alpha };
}

export function brightened(draw: Draw, by: number): Draw {
  const { source } = draw;
  return "gain" in source ? { ...draw, source: { ...source, gain: source.gain * by } } : draw;
}

/** After any finish that it already has. */
export function finished(draw: Draw, next: Finish): Draw {
  if (!("file" in draw.source)) return draw;
  const { finish: first } = draw.source;
  const finish: Finish = first
    ? {
        name: `${first.name}, ${next.name}`,
        apply(pen, random) {
          pen.save();
          first.apply(pen, random);
          pen.restore();
          next.apply(pen, random);
        },
      }
    : next;
  return { ...draw, source: { ...draw.source, finish } };
}

export function moved(draw: Draw, right: number, down: number): Draw {
  return { ...draw, x: draw.x + right, y: draw.y + down };
}

/** Grown about a point that stays where it is. */
export function scaled(draw: Draw, about: { x: number; y: number }, by: number, tall = by): Draw {
  return {
    ...draw,
    x: about.x + (draw.x - about.x) * by,
    y: about.y + (draw.y - about.y) * tall,
    width: draw.width * by,
    height: draw.height * tall,
  };
}

export function mirrored(draw: Draw): Draw {
  return { ...draw, x: FRAME.width - draw.x - draw.width, mirrored: !draw.mirrored };
}

/** Only what lies inside `bounds`. It is cheaper than a mask, and the same on both renderers. */
export function clipped(draw: Draw, bounds: Rect): Draw {
  const x = Math.max(draw.x, bounds.x);
  const y = Math.max(draw.y, bounds.y);
  const width = Math.min(draw.x + draw.width, bounds.x + bounds.width) - x;
  const height = Math.min(draw.y + draw.height, bounds.y + bounds.height) - y;
  if (width <= 0 || height <= 0) return { ...draw, width: 0, height: 0 };
  const whole = draw.part ?? { x: 0, y: 0, width: 1, height: 1 };
  const skipped = draw.mirrored ? draw.x + draw.width - x - width : x - draw.x;
  const part = {
    x: whole.x + (whole.width * skipped) / draw.width,
    y: whole.y + (whole.height * (y - draw.y)) / draw.height,
    width: (whole.width * width) / draw.width,
    height: (whole.height * height) / draw.height,
  };
  return { ...draw, x, y, width, height, part };
}

export function boundsOf(rects: Rect[]): Rect {
  const x = Math.min(...rects.map((rect) => rect.x));
  const y = Math.min(...rects.map((rect) => rect.y));
  const right = Math.max(...rects.map((rect) => rect.x + rect.width));
  const bottom = Math.max(...rects.map((rect) => rect.y + rect.height));
  return { x, y, width: right - x, height: bottom - y };
}

export function centerOf(rect: Rect): { x: number; y: number } {
  return { x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 };
}

export function isVisible(draw: Draw): boolean {
  return draw.alpha > 0 && draw.width >= 1 && draw.height >= 1;
}

export function filesOf(draws: Draw[]): string[] {
  return draws.filter(isVisible).flatMap(({ source }) => {
    if ("plate" in source) return filesOf(source.plate.draws);
    return "file" in source ? [source.file] : [];
  });
}
