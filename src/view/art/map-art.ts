/** A map, dressed: its office, who is which figure and tint, and how each room's scene is shown. */
import type { FigureArt, Lair, OfficeArt, SceneArt } from "../../art/art-types.ts";
import { entryOf, figureNameOf, type Manifest, sceneNameOf } from "../../art/manifest.ts";
import { requireFigure, requireOffice, requireScene } from "../../art/required.ts";
import { behaviorOf } from "../../behaviors/registry.ts";
import type { Animatronic, GameMap } from "../../building/game-map.ts";
import { type Door, DOORS } from "../../core/vocabulary.ts";

export interface Figure {
  id: string;
  /** Its art's name in the manifest. */
  name: string;
  art: FigureArt;
  tint: string | null;
  start: string;
  /** How many stages it goes through before it runs. Null for one that never does. */
  stages: number | null;
}

/** A room whose camera gives a picture. */
export interface RoomArt {
  scene: SceneArt;
  /** How many earlier rooms show the same scene. */
  repeat: number;
  /** The tint of a repeated scene. */
  wash: string | null;
  /** Whoever starts here and has a lair in this scene. */
  resident: { figure: Figure; lair: Lair } | null;
}

export interface MapArt {
  office: OfficeArt;
  /** Who comes at the end of a blackout, whether or not it is in the cast. */
  blackoutFigure: FigureArt;
  doors: Door[];
  figures: Map<string, Figure>;
  settings: Map<string, RoomArt>;
}

/** For later holders of a figure, when the map gives them no tint. */
const SPARE_TINTS = ["#6f9a5c", "#5c8fb8", "#d8d8e0", "#c86c9c", "#d08030", "#8a68c0", "#c0b848"];

const WASHES = [null, "#90b8e8", "#98d098", "#e8b878", "#c898d8"];

/** Throws a `MissingArtError` if the manifest lacks anything that this map shows. */
export function artFor(map: GameMap, manifest: Manifest): MapArt {
  const cast = map.animatronics.map((animatronic) => figureOf(animatronic, map, manifest));
  const office = requireOffice(manifest, manifest.uses.office);
  return {
    office,
    blackoutFigure: requireFigure(manifest, office.blackoutFigure),
    doors: DOORS.filter((door) => map.links.some((link) => link.door === door)),
    figures: new Map(cast.map((figure) => [figure.id, figure])),
    settings: settingsOf(map, cast, manifest),
  };
}

function figureOf(animatronic: Animatronic, map: GameMap, manifest: Manifest): Figure {
  const { id, start, settings } = animatronic;
  const name = figureNameOf(manifest, animatronic);
  const turn = map.animatronics
    .filter((other) => figureNameOf(manifest, other) === name && other.tint === null)
    .indexOf(animatronic);
  const tint = turn > 0 ? SPARE_TINTS[(turn - 1) % SPARE_TINTS.length] : animatronic.tint;
  const stages = behaviorOf(animatronic).stages?.(settings) ?? null;
  return { id, name, art: requireFigure(manifest, name), tint, start, stages };
}

function settingsOf(map: GameMap, cast: Figure[], manifest: Manifest): Map<string, RoomArt> {
  const uses = new Map<string, number>();
  const settings = new Map<string, RoomArt>();
  for (const room of map.rooms) {
    if (room.camera === null || room.audioOnly) continue;
    const name = sceneNameOf(manifest, room);
    const scene = requireScene(manifest, name);
    const repeat = uses.get(name) ?? 0;
    uses.set(name, repeat + 1);
    const wash = WASHES[repeat % WASHES.length];
    settings.set(room.id, { scene, repeat, wash, resident: residentOf(room.id, scene, cast) });
  }
  return settings;
}

function residentOf(room: string, { lairs }: SceneArt, cast: Figure[]): RoomArt["resident"] {
  for (const figure of cast) {
    const lair = entryOf(lairs, figure.name);
    if (lair && figure.start === room && figure.stages !== null) return { figure, lair };
  }
  return null;
}
