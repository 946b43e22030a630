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
import { pictureOf, type RecipeBook, usable } from "./recipe-book.ts";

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

function poseIn(recipes: RecipeBook, room: Room, who: Animatronic): Layer | undefined {
  return poseOf(recipes, who, entryOf(usable(recipes, who.picture)?.rooms, room.id));
}

function posesIn(recipes: RecipeBook, room: Room): [string, Layer][] {
  return recipes.map.animatronics.flatMap((who): [string, Layer][] => {
    const pose = poseIn(recipes, room, who);
    return pose ? [[figureName(recipes, who), pose]] : [];
  });
}

/** Those who have a spot kept for them. */
function layersIn(recipes: RecipeBook, room: Room, spots: OwnSpot[]): [string, Layer][] {
  return recipes.map.animatronics.flatMap((who): [string, Layer][] => {
    const spot = spots.find((each) => each.for === who.id);
    if (!spot) return [];
    const { standing } = figureOf(recipes, who) ?? recipes.builtIn.figures[who.look];
    return [
      [figureName(recipes, who), standingAt(poseIn(recipes, room, who) ?? standing, spotOf(spot))],
    ];
  });
}

/** Undefined where the built-in scene serves as it is. */
export function sceneOf(recipes: RecipeBook, room: Room): SceneArt | undefined {
  const picture = usable(recipes, room.picture);
  const posed = posesIn(recipes, room);
  const poses = Object.fromEntries(posed);
  if (!picture)
    return posed.length > 0 ? { ...recipes.builtIn.scenes[room.scene], poses } : undefined;
  const { spots = [] } = picture;
  // The lamp hangs near the first spot. In steps, so that dragging that spot seldom relights the room.
  const lampX = Math.round(5 * clamp(spots[0]?.at[0] ?? 0.5, 0.3, 0.7) - 0.5) / 5 + 0.1;
  const lit = { from: photoOf(picture), seed: parseInt(digest(room.id).slice(0, 4), 16), lampX };
  return {
    background: pictureOf(recipes, { make: "room", ...lit }, SCREEN),
    ...(picture.grade !== false && { veil: pictureOf(recipes, { make: "veil", ...lit }, SCREEN) }),
    spares: spareSpots(spots),
    layers: Object.fromEntries(layersIn(recipes, room, spots)),
    poses,
  };
}
