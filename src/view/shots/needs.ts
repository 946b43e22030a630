/** Which pictures a map needs, and how soon. */
import { HOURS_IN_NIGHT, SIDES } from "../../core/vocabulary.ts";
import type { PlayerView } from "../../night/player-view.ts";
import type { Picture } from "../../art/art-types.ts";
import { entryOf } from "../../art/manifest.ts";
import { blankingPlates } from "./office-shot.ts";
import { filesOf } from "./shot.ts";
import { phantomPictures } from "./phantom.ts";
import { picturesIn, visitorPicture } from "./poses.ts";
import type { Ending } from "./endings.ts";
import type { MapArt, RoomArt } from "../art/map-art.ts";

/** The most that dyed copies and GPU uploads may hold. One shot needs about half of it. */
export const PICTURE_CACHE_BYTES = 24_000_000;

/** After this long anyone may be near, with or without a cue that the view saw. */
const QUIET_OPENING_SECONDS = 30;
/** A runner's bang can take this much at once. */
const LOW_POWER_PERCENT = 20;

/** What the office needs before the clock starts. */
export function firstFiles({ map, office, doors, fitted, figures }: MapArt): string[] {
  const { background, vent, fan, doorways } = office;
  return named([
    background,
    ...(doors.includes("vent") ? [vent] : []),
    ...fan,
    ...SIDES.filter((side) => !doors.includes(side)).map((side) => doorways[side].slab),
    ...doors.flatMap((door) => {
      const { lit, slab, doorButton, lightButton, bare } = doorways[door];
      const [shuts, lights] = [fitted.door.includes(door), fitted.light.includes(door)];
      return [
        ...(lights || map.tools.flash ? [lit] : []),
        ...(shuts ? [slab, doorButton] : []),
        ...(lights ? [lightButton] : []),
        ...(bare && !shuts && !lights ? [bare] : []),
      ];
    }),
    // A phantom gives no notice, and must be seen at once.
    ...[...figures.values()].filter(({ kind }) => kind === "phantom").flatMap(phantomPictures),
  ]);
}

/** Everything else, in the order that a night is likely to ask for it. */
export function laterFiles(mapArt: MapArt): string[] {
  const { office, doors, figures, settings } = mapArt;
  const cast = [...figures.values()];
  const [first = [], ...others] = [...settings.values()].map((roomArt) =>
    scenePictures(mapArt, roomArt),
  );
  return named([
    ...toolPictures(mapArt),
    ...doors.flatMap((door) => cast.map((figure) => visitorPicture(office.doorways[door], figure))),
    ...first,
    ...cast.flatMap(({ art }) => art.jumpscare),
    // Nothing waits for these: a figure stares only once its picture is here.
    ...cast.flatMap(({ art, kind }) => (kind === "phantom" ? [] : (art.staring ?? []))),
    ...others.flat(),
    ...mapArt.glimpses.values(),
    ...blackoutPictures(mapArt),
    office.dawn,
    ...mapArt.rarities.values(),
  ]);
}

/** What this view shows, and what could follow it at once. `heard` are the ids of all cues so far. */
export function filesForView(mapArt: MapArt, view: PlayerView, heard: Set<string>): string[] {
  const { office, figures, settings } = mapArt;
  const near = [...figures.values()].filter(
    ({ id }) => heard.has(id) || view.seconds >= QUIET_OPENING_SECONDS,
  );
  const roomArt = view.monitor && view.camera !== null && settings.get(view.camera);
  const lit = mapArt.doors.filter((door) => door === view.light || door === view.flash);
  const inSight = view.seen.flatMap(({ who }) => figures.get(who) ?? []);
  return named([
    ...toolPictures(mapArt, view),
    ...(roomArt ? scenePictures(mapArt, roomArt, view) : []),
    ...lit.flatMap((door) =>
      inSight.map((figure) => visitorPicture(office.doorways[door], figure)),
    ),
    ...near.flatMap(({ art }) => art.jumpscare),
    ...(view.power < LOW_POWER_PERCENT ? blackoutPictures(mapArt) : []),
    ...(view.hour >= HOURS_IN_NIGHT - 1 ? [office.dawn] : []),
  ]);
}

export function filesForEnding({ office }: MapArt, ending: Ending): string[] {
  if (ending.kind === "jumpscare") return named(ending.frames);
  const { dawn, blackout, blackoutFace } = office;
  return named(ending.kind === "dawn" ? [dawn] : [blackout, blackoutFace]);
}

/** With a view, only what its company needs. */
function scenePictures(mapArt: MapArt, roomArt: RoomArt, view?: PlayerView): Picture[] {
  const { scene, resident } = roomArt;
  const company = [...mapArt.figures.values()].filter(
    ({ id }) => !view || view.seen.some(({ who }) => who === id),
  );
  const runners = company.filter(({ stages, kind }) => stages !== null || kind === "sleeper");
  return [
    scene.background,
    ...(scene.veil ? [scene.veil] : []),
    ...(resident ? [...resident.lair.stages, resident.lair.gone] : []),
    ...company.flatMap((figure) => (figure.kind === "phantom" ? [] : picturesIn(roomArt, figure))),
    ...runners.flatMap(({ name }) => entryOf(scene.runs, name)?.frames ?? []),
  ];
}

type ToolNeed = [has: unknown, shows: (view: PlayerView) => unknown, pictures: Picture[]];

/** They are asked for in every frame, and a map's never change. */
const toolNeeds = new WeakMap<MapArt, ToolNeed[]>();

function findToolNeeds(mapArt: MapArt): ToolNeed[] {
  const { tools } = mapArt.map;
  const { blank, mask, beam, shutter, box, terminal } = mapArt.tools;
  const hasSleeper = [...mapArt.figures.values()].some(({ kind }) => kind === "sleeper");
  const needs: ToolNeed[] = [
    [filesOf(blankingPlates(mapArt, null, 1)).includes(blank.file), () => true, [blank]],
    [tools.mask, (view) => view.mask, [mask]],
    [tools.flash, (view) => view.flash, [beam.throw, beam.dust]],
    [tools.seal, (view) => view.monitor, [shutter.frame, shutter.curtain, shutter.lamp]],
    [hasSleeper, (view) => view.monitor, [box.body, ...box.cranks]],
    [tools.reboot, (view) => view.rebooting, [terminal.case, terminal.report]],
  ];
  return needs.filter(([has]) => has);
}

/** Those of the tools that this map has. With a view, only those that it can show. */
function toolPictures(mapArt: MapArt, view?: PlayerView): Picture[] {
  let needs = toolNeeds.get(mapArt);
  if (!needs) toolNeeds.set(mapArt, (needs = findToolNeeds(mapArt)));
  return needs.flatMap(([, shows, pictures]) => (!view || shows(view) ? pictures : []));
}

function blackoutPictures({ office, blackoutFigure }: MapArt): Picture[] {
  return [office.blackout, office.blackoutFace, ...blackoutFigure.jumpscare];
}

function named(pictures: Picture[]): string[] {
  return [...new Set(pictures.map(({ file }) => file))];
}
