/** How a room's scene is cropped, mirrored and panned on the monitor, and what that puts out of sight. */
import type { Rect } from "../../art/art-types.ts";
import { clamp } from "../../core/clamp.ts";
import type { RoomArt } from "../art/map-art.ts";
import { type Draw, drawBlack, FRAME, mirrored, moved, scaled } from "./shot.ts";

export const PAN_PIXELS = 72;
export const PLATE = { width: FRAME.width + PAN_PIXELS, height: FRAME.height };

/** The floor plan at its largest on a desktop, until the page has measured the real one. */
export const USUAL_PLAN: Rect = { x: 898, y: 374, width: 348, height: 276 };

/** With the washes, these give a scene 15 versions before one comes again, or 30 with the mirror. */
const CROPS = [1, 1.07, 1.13];
/** Near the plan's corner, so that a tighter crop pushes nobody under it. */
const CROP_CENTER = { x: 820, y: 300 };
/** The plate takes more floor than heads. */
const PLATE_CENTER = { x: FRAME.width / 2, y: FRAME.height * 0.3 };
const BEZEL_PIXELS = 24;
const DARK_EDGE_PIXELS = 100;
const FAR_PIXELS = 4000;

type Framing = Pick<RoomArt, "repeat" | "mirrored">;

/** From the scene's coordinates to the plate's. */
export function framed(draw: Draw, framing: Framing): Draw {
  const turned = framing.mirrored ? mirrored(draw) : draw;
  const cropped = scaled(turned, CROP_CENTER, CROPS[framing.repeat % CROPS.length]);
  return moved(scaled(cropped, PLATE_CENTER, PLATE.width / FRAME.width), PAN_PIXELS / 2, 0);
}

/** Where a part of the scene is on the screen, with the camera panned this far. */
export function onScreen(rect: Rect, framing: Framing, panPixels: number): Rect {
  const { x, y, width, height } = framed({ ...drawBlack(), ...rect }, framing);
  return { x: x - panPixels, y, width, height };
}

/** The share of a rectangle that lies in another, from 0 to 1. */
export function shareIn(rect: Rect, other: Rect): number {
  const across = Math.min(rect.x + rect.width, other.x + other.width) - Math.max(rect.x, other.x);
  const down = Math.min(rect.y + rect.height, other.y + other.height) - Math.max(rect.y, other.y);
  return across > 0 && down > 0 ? (across * down) / (rect.width * rect.height) : 0;
}

/** How much of a part of the scene is off the screen or under the plan, with the camera turned right. */
export function shareOutOfSight(rect: Rect, framing: Framing, plan: Rect): number {
  const shown = onScreen(rect, framing, PAN_PIXELS);
  const width = FRAME.width - 2 * BEZEL_PIXELS;
  // A near figure's chest may run off the bottom.
  const glass = { x: BEZEL_PIXELS, y: BEZEL_PIXELS, width, height: FAR_PIXELS };
  const share = 1 - shareIn(shown, glass) + shareIn(shown, plan);
  return share < 1e-6 ? 0 : Math.min(share, 1);
}

/**
 * The least and the most pan: the camera sweeps neither so far that the plan covers any of these or
 * the legs below, nor, if it can help it, so far that one is in the dark at the left edge.
 */
export function panRange(rects: Rect[], framing: Framing, plan: Rect): [number, number] {
  const shown = rects.map((rect) => onScreen(rect, framing, 0));
  const overruns = plan.y < FRAME.height ? shown.map(({ x, width }) => x + width - plan.x) : [];
  const least = clamp(Math.ceil(Math.max(0, ...overruns)), 0, PAN_PIXELS);
  const slack = Math.min(...shown.map(({ x }) => x - DARK_EDGE_PIXELS));
  return [least, clamp(Math.floor(slack), least, PAN_PIXELS)];
}
