/** A map, dressed: its office, who is which figure and tint, and how each room's scene is shown. */
import type { FigureArt, Lair, OfficeArt, Picture, SceneArt } from "../../art/art-types.ts";
import { entryOf, figureNameOf, type Manifest, sceneNameOf } from "../../art/manifest.ts";
import { requireFigure, requireOffice, requireScene } from "../../art/required.ts";
import type { Behavior } from "../../behaviors/behavior.ts";
import { behaviorOf } from "../../behaviors/registry.ts";
import { Building } from "../../building/building.ts";
import type { Animatronic, GameMap } from "../../building/game-map.ts";
import { type Door, DOORS, isOneOf, LOOKS, SCENES } from "../../core/vocabulary.ts";
import { entrancesWith } from "../../tools/entrances.ts";

export interface Figure {
  id: string;
  /** Its art's name in the manifest. */
  name: string;
  art: FigureArt;
  tint: string | null;
  start: string;
  kind: Behavior<unknown>["kind"];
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
  /** The sleepers whose box is known to stand here, even while it is empty. */
  boxes: Figure[];
}

export interface MapArt {
  map: GameMap;
  office: OfficeArt;
  /** Who comes at the end of a blackout, whether or not it is in the cast. */
  blackoutFigure: FigureArt;
  /** Every entrance, whether or not it can be shut. */
  doors: Door[];
  /** Those that have a door, and those that have a light. */
  fitted: Record<"door" | "light", Door[]>;
  /** The id of the room outside each. */
  doorRooms: Partial<Record<Door, string>>;
  /** What the triggers show, by the name that they give it. */
  glimpses: Map<string, Picture>;
  rarities: Map<string, Picture>;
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
  const building = Building.of(map);
  const doors = DOORS.filter((door) => map.links.some((link) => link.door === door));
  const pictures = map.triggers.flatMap(({ then }) => then.flatMap(({ picture }) => picture ?? []));
  return {
    map,
    office,
    blackoutFigure: requireFigure(manifest, office.blackoutFigure),
    doors,
    fitted: { door: entrancesWith(map, "doors"), light: entrancesWith(map, "lights") },
    doorRooms: Object.fromEntries(
      doors.map((door) => [door, building.id(building.doorRooms[door])]),
    ),
    glimpses: new Map(
      pictures.flatMap((name) => {
        const isPath = !isOneOf([...LOOKS, ...SCENES], name);
        const picture = isPath ? entryOf(manifest.glimpses, name) : glimpseOf(name, manifest);
        return picture ? [[name, picture]] : [];
      }),
    ),
    rarities: new Map(Object.entries(manifest.rarities ?? {})),
    figures: new Map(cast.map((figure) => [figure.id, figure])),
    settings: settingsOf(map, cast, manifest),
  };
}

/** A look's face, from the middle of its jumpscare, or else a scene. */
function glimpseOf(name: string, manifest: Manifest): Picture {
  if (!LOOKS.some((look) => look === name)) return requireScene(manifest, name).background;
  const { jumpscare } = requireFigure(manifest, name);
  return jumpscare[Math.floor(jumpscare.length * 0.38)];
}

function figureOf(animatronic: Animatronic, map: GameMap, manifest: Manifest): Figure {
  const { id, start, settings } = animatronic;
  const name = figureNameOf(manifest, animatronic);
  const turn = map.animatronics
    .filter((other) => figureNameOf(manifest, other) === name && other.tint === null)
    .indexOf(animatronic);
  const tint = turn > 0 ? SPARE_TINTS[(turn - 1) % SPARE_TINTS.length] : animatronic.tint;
  const stages = behaviorOf(animatronic).stages?.(settings) ?? null;
  const { kind } = behaviorOf(animatronic);
  return { id, name, art: requireFigure(manifest, name), tint, start, kind, stages };
}

function settingsOf(map: GameMap, cast: Figure[], manifest: Manifest): Map<string, RoomArt> {
  const uses = new Map<string, number>();
  const settings = new Map<string, RoomArt>();
  const boxed = cast.filter(({ kind }, index) => {
    const { starts, asleep } = map.animatronics[index];
    return kind === "sleeper" && starts.length === 1 && !asleep;
  });
  for (const room of map.rooms) {
    if (room.camera === null || room.audioOnly) continue;
    const name = sceneNameOf(manifest, room);
    const scene = requireScene(manifest, name);
    const repeat = uses.get(name) ?? 0;
    uses.set(name, repeat + 1);
    const wash = WASHES[repeat % WASHES.length];
    const boxes = boxed.filter(({ start }) => start === room.id);
    settings.set(room.id, {
      scene,
      repeat,
      wash,
      resident: residentOf(room.id, scene, cast),
      boxes,
    });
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
