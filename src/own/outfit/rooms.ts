/** The manifest's scenes, for the rooms that have pictures of their own. */
import type { Layer, SceneArt, Spot } from "../../art/art-types.ts";
import { entryOf } from "../../art/manifest.ts";
import type { Animatronic, Room } from "../../building/game-map.ts";
import type { Backdrop, OwnSpot } from "../../building/own-art.ts";
import { clamp } from "../../core/clamp.ts";
import { digest } from "../../core/hash.ts";
import { SCREEN, spareSpots, spotOf } from "../layout.ts";
import type { Photo } from "../recipe.ts";
import { figureName, figureOf, poseOf } from "./cast.ts";
import { pictureOf, type Tailor, usable } from "./tailor.ts";

export function photoOf({ file, grade, focus }: Backdrop & { file: string }): Photo {
  return { file, grade, focus };
}

export function standingAt(layer: Layer, spot: Spot): Layer {
  const scale = spot.pixelsPerMeter / layer.spot.pixelsPerMeter;
  return {
    file: layer.file,
    x: spot.x + (layer.x - layer.spot.x) * scale,
    y: spot.y + (layer.y - layer.spot.y) * scale,
    width: layer.width * scale,
    height: layer.height * scale,
    spot,
  };
}

function poseIn(tailor: Tailor, room: Room, who: Animatronic): Layer | undefined {
  return poseOf(tailor, who, entryOf(usable(tailor, who.picture)?.rooms, room.id));
}

function posesIn(tailor: Tailor, room: Room): [string, Layer][] {
  return tailor.map.animatronics.flatMap((who): [string, Layer][] => {
    const pose = poseIn(tailor, room, who);
    return pose ? [[figureName(tailor, who), pose]] : [];
  });
}

/** Those who have a spot kept for them. */
function layersIn(tailor: Tailor, room: Room, spots: OwnSpot[]): [string, Layer][] {
  return tailor.map.animatronics.flatMap((who): [string, Layer][] => {
    const spot = spots.find((each) => each.for === who.id);
    if (!spot) return [];
    const { standing } = figureOf(tailor, who) ?? tailor.builtIn.figures[who.look];
    return [
      [figureName(tailor, who), standingAt(poseIn(tailor, room, who) ?? standing, spotOf(spot))],
    ];
  });
}

/** Undefined where the built-in scene serves as it is. */
export function sceneOf(tailor: Tailor, room: Room): SceneArt | undefined {
  const picture = usable(tailor, room.picture);
  const posed = posesIn(tailor, room);
  const poses = Object.fromEntries(posed);
  if (!picture)
    return posed.length > 0 ? { ...tailor.builtIn.scenes[room.scene], poses } : undefined;
  const { spots = [] } = picture;
  // The lamp hangs near the first spot. In steps, so that dragging that spot seldom relights the room.
  const lampX = Math.round(5 * clamp(spots[0]?.at[0] ?? 0.5, 0.3, 0.7) - 0.5) / 5 + 0.1;
  const lit = { from: photoOf(picture), seed: parseInt(digest(room.id).slice(0, 4), 16), lampX };
  return {
    background: pictureOf(tailor, { make: "room", ...lit }, SCREEN),
    ...(picture.grade !== false && { veil: pictureOf(tailor, { make: "veil", ...lit }, SCREEN) }),
    spares: spareSpots(spots),
    layers: Object.fromEntries(layersIn(tailor, room, spots)),
    poses,
  };
}
