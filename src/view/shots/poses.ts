/** The picture of a figure in a place: the one made for it there, or else the one for anywhere. */
import type { DoorwayArt, Layer, Picture, Rect, Spot } from "../../art/art-types.ts";
import { entryOf } from "../../art/manifest.ts";
import type { Figure, RoomArt } from "../art/map-art.ts";
import { litBy } from "../paint/lit.ts";
import { metersTall } from "./bodies.ts";
import {
  centerOf,
  clipped,
  type Draw,
  drawPicture,
  finished,
  FRAME,
  mirrored,
  moved,
  scaled,
} from "./shot.ts";

/** From the eyes to the top of a hat or an ear. */
const CROWN_METERS = 0.35;
const DUCT_METERS = 1.15;
/** How wide a doorway is beside a baked figure, and beside a maker's. */
const DOOR_METERS = { baked: 1.3, own: 1.1 };
const OWN_FACE_METERS = 1.9;
const DOOR_LIGHT = "#c4dcff";
/** A slab's picture overlaps the frame of its opening by about this much. */
const JAMB_PIXELS = 14;
/** Lifts a figure off its background, by about what the grain and the scan lines take away. */
export const FIGURE_GAIN = 1.2;

/** The picture that nothing hides. `progress` runs from 0 to 1, for a figure that is stirring. */
export function wholeIn({ scene, low }: RoomArt, figure: Figure, progress?: number): Layer {
  const { stages, standing, crawling } = figure.art;
  if (low && crawling) return crawling;
  if (stages && progress !== undefined) return stages[Math.round(progress * (stages.length - 1))];
  return entryOf(scene.poses, figure.name) ?? standing;
}

/** All that it may be shown in there, unless it stares or has a lair or a run. */
export function picturesIn(roomArt: RoomArt, figure: Figure): Layer[] {
  const layer = entryOf(roomArt.scene.layers, figure.name);
  const stirs = figure.stages !== null || figure.kind === "sleeper";
  const { stages = [], standing } = figure.art;
  return [
    ...(layer ? [layer] : []),
    wholeIn(roomArt, figure),
    ...(stirs ? [...stages, ...(roomArt.low ? [standing] : [])] : []),
  ];
}

/** In a duct, whatever cannot crawl is drawn small enough to fit. */
export function fitted(spot: Spot, layer: Layer, { low }: RoomArt): Spot {
  const size = low ? Math.min(1, DUCT_METERS / metersTall(layer)) : 1;
  return { ...spot, pixelsPerMeter: spot.pixelsPerMeter * size };
}

function faceMeters(layer: Layer): number {
  return metersTall(layer) - CROWN_METERS;
}

/** A camera hangs at about head height, so whoever nears it grows downward from the face. */
export function nearer({ x, y, pixelsPerMeter }: Spot, layer: Layer, size: number): Spot {
  const facePixels = faceMeters(layer) * pixelsPerMeter;
  return { x, y: y + facePixels * (size - 1), pixelsPerMeter: pixelsPerMeter * size };
}

/** Flipped about `x` in a mirrored scene, so that the mirror puts it right again. */
export function unmirrored(draw: Draw, x: number, roomArt: RoomArt): Draw {
  return roomArt.mirrored ? moved(mirrored(draw), 2 * x - FRAME.width, 0) : draw;
}

/** Dresses a picture that was not made for this room, and that stands at `x` in it. */
export function inRoom(draw: Draw, x: number, roomArt: RoomArt): Draw {
  const { light } = roomArt.scene;
  return unmirrored(light ? finished(draw, litBy(light)) : draw, x, roomArt);
}

export function standOn(layer: Layer, spot: Spot, tint: string | null, gain: number): Draw {
  const size = spot.pixelsPerMeter / layer.spot.pixelsPerMeter;
  const resized = scaled(drawPicture(layer, tint, gain), layer.spot, size);
  return moved(resized, spot.x - layer.spot.x, spot.y - layer.spot.y);
}

export function visitorPicture({ visitors }: DoorwayArt, figure: Figure): Picture {
  return entryOf(visitors, figure.name) ?? figure.art.standing;
}

/** Its head is always where the slab's window is, a third of the way down. */
export function visitorAt({ visitors, slab, lit }: DoorwayArt, figure: Figure, gain: number): Draw {
  const own = entryOf(visitors, figure.name);
  if (own) return drawPicture(own, figure.tint, gain);
  const { standing, staring } = figure.art;
  const baked = staring !== undefined;
  const pixelsPerMeter = slab.width / DOOR_METERS[baked ? "baked" : "own"];
  const face = baked ? faceMeters(standing) : OWN_FACE_METERS;
  const spot = {
    x: centerOf(slab).x,
    y: slab.y + slab.height / 3 + face * pixelsPerMeter,
    pixelsPerMeter,
  };
  const draw = standOn(standing, spot, figure.tint, gain);
  return clipped(clipped(baked ? finished(draw, litBy(DOOR_LIGHT)) : draw, lit), openingOf(slab));
}

/** A vent has a sill. A door runs off the bottom of the screen. */
function openingOf({ x, y, width, height }: Rect): Rect {
  const sill = y + height < FRAME.height ? JAMB_PIXELS : 0;
  return {
    x: x + JAMB_PIXELS,
    y: y + sill,
    width: width - 2 * JAMB_PIXELS,
    height: height - 2 * sill,
  };
}
