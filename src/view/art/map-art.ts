/** A map, dressed: its office, who is which figure and tint, and how each room's scene is shown. */
import type {
  FigureArt,
  Lair,
  OfficeArt,
  Picture,
  SceneArt,
  Spot,
  ToolArt,
} from "../../art/art-types.ts";
import { entryOf, figureNameOf, type Manifest, sceneNameOf } from "../../art/manifest.ts";
import { requireFigure, requireOffice, requireScene } from "../../art/required.ts";
import type { Behavior } from "../../behaviors/behavior.ts";
import { behaviorOf } from "../../behaviors/registry.ts";
import { Building } from "../../building/building.ts";
import type { Animatronic, GameMap } from "../../building/game-map.ts";
import { type Door, DOORS, isOneOf, LOOKS, SCENES } from "../../core/vocabulary.ts";
import { entrancesWith } from "../../tools/entrances.ts";
import { isOwnGame } from "../../map/own-files.ts";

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
  /** Every other repeat is, if that reverses no lettering and leaves room. A maker's photo never is. */
  mirrored: boolean;
  /** The tint of a repeated scene. */
  wash: string | null;
  /** Whoever starts here and has a lair in this scene. */
  resident: { figure: Figure; lair: Lair } | null;
  /** The sleepers whose box is known to stand here, even while it is empty. */
  boxes: Figure[];
  boxArt: ToolArt["box"];
  /** The bake made it. Otherwise its spots are a maker's own choice. */
  baked: boolean;
  /** It is a duct, with no room to stand. */
  low: boolean;
  /** Where anyone can stand: the spares, and the marks that no furniture hides. */
  openSpots: Spot[];
  /** The marks of this map's cast, which others take only in a crowd. */
  heldSpots: Spot[];
  /** It is among the cameras nearest the office, or one link further. */
  nearOffice: boolean;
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
  tools: ToolArt;
  figures: Map<string, Figure>;
  settings: Map<string, RoomArt>;
}

/** For later holders of a figure, when the map gives them no tint. */
const SPARE_TINTS = ["#6f9a5c", "#5c8fb8", "#d8d8e0", "#c86c9c", "#d08030", "#8a68c0", "#c0b848"];

/** Thin, so that a repeated room keeps the colors of its building. */
const WASHES = [null, "#90b8e860", "#98d09880", "#e8b87880", "#c898d878"];

/** A camera hangs above a standing figure's head, unless it is in a duct. */
const STANDING_METERS = 2;
const HIGHEST_HEAD_Y = 30;

/** The mirror would put a spot that is further left under the floor plan. */
const LEFTMOST_MIRRORED_X = 400;
const CROWD = 4;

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
    rarities: new Map(isOwnGame(map) ? [] : Object.entries(manifest.rarities ?? {})),
    tools: manifest.tools,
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
  const watched = map.rooms.filter(({ camera, audioOnly }) => camera !== null && !audioOnly);
  const building = Building.of(map);
  const linksTo = ({ id }: { id: string }): number => building.linksFromOffice[building.room(id)];
  const nearest = Math.min(...watched.map(linksTo).filter((links) => links > 0));
  for (const room of watched) {
    const name = sceneNameOf(manifest, room);
    const scene = requireScene(manifest, name);
    const repeat = uses.get(name) ?? 0;
    uses.set(name, repeat + 1);
    const floor = floorOf(scene, cast);
    const mirrors = scene.lettered === false && hasRoomMirrored(floor.openSpots);
    // Without the mirror a repeat needs the boldest wash first: blue is lost on a moonlit room.
    const wash = WASHES.at((mirrors ? repeat : -repeat) % WASHES.length) ?? null;
    const boxes = boxed.filter(({ start }) => start === room.id);
    settings.set(room.id, {
      scene,
      repeat,
      mirrored: mirrors && repeat % 2 === 1,
      wash,
      resident: residentOf(room.id, scene, cast),
      boxes,
      boxArt: manifest.tools.box,
      ...floor,
      nearOffice: linksTo(room) > 0 && linksTo(room) <= nearest + 1,
    });
  }
  return settings;
}

function floorOf(
  { light, layers = {}, spares }: SceneArt,
  cast: Figure[],
): Pick<RoomArt, "baked" | "low" | "openSpots" | "heldSpots"> {
  const baked = light !== undefined;
  const marks = baked ? Object.values(layers).filter(({ screened }) => !screened) : [];
  const openSpots = [...spares, ...marks.map(({ spot }) => spot)];
  const cramped = openSpots.filter(
    ({ y, pixelsPerMeter }) => y - STANDING_METERS * pixelsPerMeter < HIGHEST_HEAD_Y,
  );
  return {
    baked,
    low: baked && cramped.length > openSpots.length / 2,
    openSpots,
    heldSpots: cast.flatMap(({ name }) => entryOf(layers, name)?.spot ?? []),
  };
}

function hasRoomMirrored(spots: Spot[]): boolean {
  const clear = spots.filter(({ x }) => x >= LEFTMOST_MIRRORED_X);
  return clear.length >= Math.min(spots.length, CROWD);
}

function residentOf(room: string, { lairs }: SceneArt, cast: Figure[]): RoomArt["resident"] {
  for (const figure of cast) {
    const lair = entryOf(lairs, figure.name);
    if (lair && figure.start === room && figure.stages !== null) return { figure, lair };
  }
  return null;
}
