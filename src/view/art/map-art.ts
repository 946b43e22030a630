/** A map, dressed: who wears which look and tint, and how each room's scene is shown. */
import { type Door, DOORS, type Look, type Scene } from "../../core/vocabulary.ts";
import type { Animatronic, GameMap } from "../../building/game-map.ts";
import type { Art } from "./complete-art.ts";

export interface Figure {
  id: string;
  look: Look;
  tint: string | null;
  start: string;
  /** A runner's number of stages. */
  stages: number | null;
}

/** A room whose camera gives a picture. */
export interface RoomArt {
  scene: Scene;
  /** How many earlier rooms show the same scene. */
  repeat: number;
  /** The tint of a repeated scene. */
  wash: string | null;
  /** The fox behind the cove's curtain. */
  resident: Figure | null;
}

export interface MapArt {
  art: Art;
  doors: Door[];
  figures: Map<string, Figure>;
  settings: Map<string, RoomArt>;
}

/** For later holders of a look, when the map gives them no tint. */
const SPARE_TINTS = ["#6f9a5c", "#5c8fb8", "#d8d8e0", "#c86c9c", "#d08030", "#8a68c0", "#c0b848"];

const WASHES = [null, "#90b8e8", "#98d098", "#e8b878", "#c898d8"];

export function artFor(map: GameMap, art: Art): MapArt {
  const cast = map.animatronics.map((animatronic) => figureOf(animatronic, map));
  return {
    art,
    doors: DOORS.filter((door) => map.links.some((link) => link.door === door)),
    figures: new Map(cast.map((figure) => [figure.id, figure])),
    settings: settingsOf(map, cast),
  };
}

function figureOf(animatronic: Animatronic, map: GameMap): Figure {
  const { id, look, start, settings } = animatronic;
  const turn = map.animatronics
    .filter((other) => other.look === look && other.tint === null)
    .indexOf(animatronic);
  const tint = turn > 0 ? SPARE_TINTS[(turn - 1) % SPARE_TINTS.length] : animatronic.tint;
  const stages = typeof settings.stages === "number" ? settings.stages : null;
  return { id, look, tint, start, stages };
}

function settingsOf(map: GameMap, cast: Figure[]): Map<string, RoomArt> {
  const foxes = cast.filter(({ look, stages }) => look === "fox" && stages !== null);
  const uses = new Map<Scene, number>();
  const settings = new Map<string, RoomArt>();
  for (const { id, scene, camera, audioOnly } of map.rooms) {
    if (camera === null || audioOnly) continue;
    const repeat = uses.get(scene) ?? 0;
    uses.set(scene, repeat + 1);
    const resident = scene === "cove" ? foxes.find(({ start }) => start === id) : null;
    const wash = WASHES[repeat % WASHES.length];
    settings.set(id, { scene, repeat, wash, resident: resident ?? null });
  }
  return settings;
}
