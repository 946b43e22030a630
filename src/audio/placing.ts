/** Who a sound belongs to and where it comes from, for the speakers and the captions alike. */
import { BUILT_IN } from "../art/baked.ts";
import type { Door, Look, Side } from "../core/vocabulary.ts";
import type { GameMap } from "../building/game-map.ts";
import { blackoutCaller } from "../building/own-art.ts";
import type { Cue } from "../night/player-view.ts";
import type { LookSound, Sound } from "./sound-names.ts";

export type Place = Side | "center";

/** Short of hard left and right, so that a player with one earbud still hears every cue. */
const PANS: Record<Place, number> = { left: -0.8, center: 0, right: 0.8 };

/** Holders of one look are told apart by pitch, as their pictures are by tint. */
const RATES = [1, 0.86, 1.15, 0.76];

export function placeOfDoor(door: Door | undefined): Place {
  return door === "left" || door === "right" ? door : "center";
}

/** Close by, the door matters most. From afar, a laugh comes from the side of its room. */
export function placeOfCue(cue: Cue): Place {
  if (cue.door && cue.distance === "near") return placeOfDoor(cue.door);
  return cue.side ?? placeOfDoor(cue.door);
}

export function panOf(place: Place): number {
  return PANS[place];
}

/** That animatronic's own take on a sound. */
export function soundOf(who: string, sound: LookSound, map: GameMap): Sound {
  const maker = map.animatronics.find(({ id }) => id === who);
  const look: Look = maker?.look ?? "bear";
  const holders = map.animatronics.filter((animatronic) => animatronic.look === look);
  const turn = holders.findIndex(({ id }) => id === who);
  const usual: Sound = { name: `${sound}-${look}`, rate: RATES[turn % RATES.length] ?? 1 };
  const isOwn = (sound === "scream" || sound === "footsteps") && maker?.[sound];
  return isOwn ? { ...usual, own: `own-${sound}-${who}` } : usual;
}

/** Whose scream ends a blackout. With no `who`, it is that of the figure in the office's picture. */
export function blackoutScream(map: GameMap): { look: Look; who?: string } {
  const caller = blackoutCaller(map.animatronics);
  if (caller) return { look: caller.look, who: caller.id };
  return { look: BUILT_IN.offices[map.decor].blackoutFigure as Look };
}
