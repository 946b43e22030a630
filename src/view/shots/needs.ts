/** Which pictures a map needs, and how soon. */
import { HOURS_IN_NIGHT, type Look, SIDES } from "../../core/vocabulary.ts";
import type { PlayerView } from "../../night/player-view.ts";
import type { Picture } from "../art/art-types.ts";
import type { Ending } from "./endings.ts";
import type { MapArt, RoomArt } from "../art/map-art.ts";

/** The most that dyed copies and GPU uploads may hold. One shot needs about half of it. */
export const PICTURE_CACHE_BYTES = 24_000_000;

/** After this long anyone may be near, with or without a cue that the view saw. */
const QUIET_OPENING_SECONDS = 30;
/** A runner's bang can take this much at once. */
const LOW_POWER_PERCENT = 20;

/** What the office needs before the clock starts. */
export function firstFiles({ art, doors }: MapArt): string[] {
  const { background, vent, fan, doorways } = art.office;
  return named([
    background,
    ...(doors.includes("vent") ? [vent] : []),
    ...fan,
    ...SIDES.map((side) => doorways[side].slab),
    ...doors.flatMap((door) => {
      const { lit, slab, doorButton, lightButton } = doorways[door];
      return [lit, slab, doorButton, lightButton];
    }),
  ]);
}

/** Everything else, in the order that a night is likely to ask for it. */
export function laterFiles(mapArt: MapArt): string[] {
  const { art, doors, settings } = mapArt;
  const looks = looksOf(mapArt);
  const [first = [], ...others] = [...settings.values()].map((roomArt) =>
    scenePictures(mapArt, roomArt),
  );
  return named([
    ...doors.flatMap((door) => looks.map((look) => art.office.doorways[door].visitors[look])),
    ...first,
    ...looks.flatMap((look) => art.portraits.jumpscares[look]),
    ...others.flat(),
    ...blackoutPictures(mapArt),
    art.office.dawn,
  ]);
}

/** What this view shows, and what could follow it at once. `heard` are the ids of all cues so far. */
export function filesForView(mapArt: MapArt, view: PlayerView, heard: Set<string>): string[] {
  const { art, figures, settings } = mapArt;
  const near = [...figures.values()].filter(
    ({ id }) => heard.has(id) || view.seconds >= QUIET_OPENING_SECONDS,
  );
  const roomArt = view.monitor && view.camera !== null && settings.get(view.camera);
  const doorway = view.light && art.office.doorways[view.light];
  const inSight = view.seen.flatMap(({ who }) => figures.get(who)?.look ?? []);
  return named([
    ...(roomArt ? scenePictures(mapArt, roomArt, view) : []),
    ...(doorway ? inSight.map((look) => doorway.visitors[look]) : []),
    ...near.flatMap(({ look }) => art.portraits.jumpscares[look]),
    ...(view.power < LOW_POWER_PERCENT ? blackoutPictures(mapArt) : []),
    ...(view.hour >= HOURS_IN_NIGHT - 1 ? [art.office.dawn] : []),
  ]);
}

export function filesForEnding({ art }: MapArt, ending: Ending): string[] {
  if (ending.kind === "jumpscare") return named(art.portraits.jumpscares[ending.look]);
  const { dawn, blackout, blackoutFace } = art.office;
  return named(ending.kind === "dawn" ? [dawn] : [blackout, blackoutFace]);
}

/** With a view, only what its company needs. */
function scenePictures(mapArt: MapArt, roomArt: RoomArt, view?: PlayerView): Picture[] {
  const { scenes, coveStages, run } = mapArt.art.rooms;
  const { background, layers } = scenes[roomArt.scene];
  const company = [...mapArt.figures.values()].filter(
    ({ id }) => !view || view.seen.some(({ who }) => who === id),
  );
  const foxRuns = company.some(({ look, stages }) => look === "fox" && stages !== null);
  return [
    background,
    ...(roomArt.resident ? coveStages : []),
    ...company.map(({ look }) => layers[look]),
    ...(foxRuns && roomArt.scene.startsWith("hall-") ? run : []),
  ];
}

function blackoutPictures({ art }: MapArt): Picture[] {
  return [art.office.blackout, art.office.blackoutFace, ...art.portraits.jumpscares.bear];
}

function looksOf({ figures }: MapArt): Look[] {
  return [...new Set([...figures.values()].map(({ look }) => look))];
}

function named(pictures: Picture[]): string[] {
  return [...new Set(pictures.filter(({ width }) => width > 0).map(({ file }) => file))];
}
