/** The picture of a figure in a place: the one made for it there, or else the one for anywhere. */
import type { DoorwayArt, Layer, Picture, SceneArt, Spot } from "../../art/art-types.ts";
import { entryOf } from "../../art/manifest.ts";
import type { Figure } from "../art/map-art.ts";
import { centerOf, clipped, type Draw, drawPicture, moved, scaled } from "./shot.ts";

export const HEAD_METERS = 1.9;
const DOOR_METERS = 1.1;

/** `progress` runs from 0 to 1, for a figure that is stirring. */
export function layerIn({ layers, poses }: SceneArt, figure: Figure, progress?: number): Layer {
  const { stages, standing } = figure.art;
  if (stages && progress !== undefined) return stages[Math.round(progress * (stages.length - 1))];
  return entryOf(layers, figure.name) ?? entryOf(poses, figure.name) ?? standing;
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
  const pixelsPerMeter = slab.width / DOOR_METERS;
  const y = slab.y + slab.height / 3 + HEAD_METERS * pixelsPerMeter;
  const spot = { x: centerOf(slab).x, y, pixelsPerMeter };
  return clipped(standOn(figure.art.standing, spot, figure.tint, gain), lit);
}
