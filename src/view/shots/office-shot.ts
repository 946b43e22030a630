/** The office, in its own wide coordinates. */
import { type Door, SIDES } from "../../core/vocabulary.ts";
import type { Sighting } from "../../night/player-view.ts";
import type { Picture } from "../../art/art-types.ts";
import type { Comfort } from "../comfort.ts";
import type { Motion } from "./motion.ts";
import { visitorAt } from "./poses.ts";
import type { MapArt } from "../art/map-art.ts";
import {
  boundsOf,
  centerOf,
  clipped,
  type Draw,
  drawPicture,
  drawPlate,
  faded,
  FRAME,
  moved,
  scaled,
} from "./shot.ts";
import type { ToolPicture } from "./tool-picture.ts";

/** Where visitors stand, front to back, in fractions of the door. Every head shows in the window. */
const PAIR = [
  { across: 0.13, down: 0, size: 1 },
  { across: -0.15, down: 0, size: 0.95 },
];
const CROWD = [
  { across: 0.16, down: 0.07, size: 0.9 },
  { across: -0.17, down: 0.06, size: 0.88 },
  { across: 0.04, down: -0.09, size: 0.84 },
  { across: -0.2, down: -0.12, size: 0.8 },
  { across: 0.24, down: -0.1, size: 0.78 },
];

/** The doorways lie in the shadowed edges of the lens, and a visitor must be known at a glance. */
const VISITOR_GAIN = 1.35;
/** Turns a picture of the lit office into one of the blackout. */
const MOONLIGHT = { tint: "#3c48b4", gain: 0.16 };

/** A button's label reaches this far below its patch. */
const LABEL_PIXELS = 6;

/** The slab overlaps the wall on each side by this much of its width. */
const JAMB = 0.1;

/** How many pixels of the office lie beyond the screen's left edge. */
export function scrollOf({ office }: MapArt, facing: number): number {
  const spare = Math.max(0, office.background.width - FRAME.width);
  return Math.round((spare * (facing + 1)) / 2);
}

export function litOffice(
  mapArt: MapArt,
  motion: Motion,
  fanFrame: number,
  comfort: Comfort,
  tools: readonly ToolPicture[],
): Draw[] {
  const { fan } = mapArt.office;
  return [
    emptyOffice(mapArt),
    ...mapArt.doors.flatMap((door) => doorLight(mapArt, door, motion, comfort)),
    ...tools.flatMap((tool) => tool.doorways?.(comfort) ?? []),
    ...sealedSlabs(mapArt).map((slab) => drawPicture(slab)),
    ...mapArt.doors.flatMap((door) => doorParts(mapArt, door, motion)),
    drawPicture(fan[fanFrame % fan.length]),
  ];
}

/** `glow` is how brightly the face shows in the left doorway. */
export function darkOffice(mapArt: MapArt, glow: number): Draw[] {
  const { blackout, blackoutFace, vent } = mapArt.office;
  const unbaked = [...(mapArt.doors.includes("vent") ? [vent] : []), ...sealedSlabs(mapArt)];
  return [
    drawPicture(blackout),
    faded(drawPicture(blackoutFace), glow),
    ...unbaked.map((picture) => drawPicture(picture, MOONLIGHT.tint, MOONLIGHT.gain)),
    ...blankingPlates(mapArt, MOONLIGHT.tint, MOONLIGHT.gain),
  ];
}

/** Whoever stands in a door's light. A crowd fans out, and stays within the door's frame. */
export function visitorsAt(
  { office, figures, doorRooms }: MapArt,
  door: Door,
  seen: Sighting[],
): Draw[] {
  const doorway = office.doorways[door];
  const { slab } = doorway;
  // A flashlight may be showing someone else at another entrance.
  const elsewhere = Object.values(doorRooms).filter((room) => room !== doorRooms[door]);
  const draws = seen
    .filter(({ room }) => !elsewhere.includes(room))
    .flatMap(({ who }) => figures.get(who) ?? [])
    .map((figure) => visitorAt(doorway, figure, VISITOR_GAIN));
  if (draws.length < 2) return draws;
  const jamb = slab.width * JAMB;
  const opening = { ...slab, x: slab.x + jamb, width: slab.width - 2 * jamb };
  const head = { x: centerOf(slab).x, y: slab.y + slab.height / 3 };
  return (draws.length === 2 ? PAIR : CROWD)
    .slice(0, draws.length)
    .map(({ across, down, size }, place) => {
      const resized = scaled(draws[place], head, size);
      return clipped(moved(resized, across * slab.width, down * slab.height), opening);
    })
    .reverse();
}

export function emptyOffice(mapArt: MapArt): Draw {
  const { office, doors } = mapArt;
  const { background, vent } = office;
  const draws = [background, ...(doors.includes("vent") ? [vent] : [])].map((picture) =>
    drawPicture(picture),
  );
  draws.push(...blankingPlates(mapArt, null, 1));
  return drawPlate({ name: "office", width: background.width, height: FRAME.height, draws });
}

/** They cover the buttons of a door or a light that an entrance does not have. */
export function blankingPlates(
  { office, doors, fitted, tools }: MapArt,
  tint: string | null,
  gain: number,
): Draw[] {
  return doors.flatMap((door) => {
    const doorway = office.doorways[door];
    const lacking = (["door", "light"] as const).filter((kind) => !fitted[kind].includes(door));
    if (lacking.length === 2 && doorway.bare) return [drawPicture(doorway.bare, tint, gain)];
    return lacking
      .map((kind) => doorway[`${kind}Button`])
      .map((button) => ({ ...button, y: button.y + 2, height: button.height + LABEL_PIXELS }))
      .map((rect) => drawPicture({ ...rect, file: tools.blank.file }, tint, gain));
  });
}

function doorLight(mapArt: MapArt, door: Door, motion: Motion, comfort: Comfort): Draw[] {
  const { light, visitors } = motion.doorways[door];
  if (light === 0) return [];
  const lit = [
    drawPicture(mapArt.office.doorways[door].lit),
    ...visitorsAt(mapArt, door, visitors),
  ];
  // The dark doorway is laid back on top, since fading a visitor would show the wall through it.
  const dark = clipped(emptyOffice(mapArt), boundsOf(lit));
  return [...lit, faded(dark, 1 - light * motion.buzz(comfort))];
}

function doorParts({ office, fitted }: MapArt, door: Door, { doorways, shown }: Motion): Draw[] {
  const { slab, doorButton, lightButton } = office.doorways[door];
  const liftPixels = Math.round(slab.height * (1 - doorways[door].drop ** 2));
  const shutting = [
    clipped(moved(drawPicture(slab), 0, -liftPixels), slab),
    faded(drawPicture(doorButton), shown.shut.includes(door) ? 1 : 0),
  ];
  const lighting = [faded(drawPicture(lightButton), shown.light === door ? 1 : 0)];
  return [
    ...(fitted.door.includes(door) ? shutting : []),
    ...(fitted.light.includes(door) ? lighting : []),
  ];
}

/** A side door that the map lacks is shut for good. */
function sealedSlabs({ office, doors }: MapArt): Picture[] {
  return SIDES.filter((side) => !doors.includes(side)).map((side) => office.doorways[side].slab);
}
