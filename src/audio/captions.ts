import type { Door } from "../core/vocabulary.ts";
import type { GameMap } from "../building/game-map.ts";
import type { Cue } from "../night/player-view.ts";
import { placeOfCue, type Place } from "./placing.ts";

const DOOR_NAMES: Record<Door, string> = {
  left: "the left door",
  right: "the right door",
  vent: "the vent",
};

/** All that a cue tells the ear: who, what, where, and how near. */
export function captionFor(cue: Cue, map: GameMap): { text: string; place: Place } {
  const name = map.animatronics.find(({ id }) => id === cue.who)?.name ?? cue.who;
  return { text: `${name} ${deedOf(cue)}`, place: placeOfCue(cue) };
}

function deedOf(cue: Cue): string {
  const door = cue.door ? DOOR_NAMES[cue.door] : "the office";
  switch (cue.kind) {
    case "footsteps":
      return cue.distance === "near" ? `steps near ${door}` : `walks, ${farAway(cue)}`;
    case "laugh":
      return cue.distance === "near" ? `laughs near ${door}` : `laughs, ${farAway(cue)}`;
    case "running":
      // "Far" would be false comfort: a runner is seconds away wherever it starts.
      return cue.distance === "near" ? `runs for ${door}, near` : `runs for ${door}`;
    case "bang":
      return `bangs on ${door}`;
    case "retreat":
      return cue.door ? `leaves ${door}` : "turns back";
    case "unwinding":
      return "stirs: the music box is running down";
    case "whisper":
      return "whispers on the camera: look away";
    case "leap":
      return "leaps at you";
  }
}

function farAway(cue: Cue): string {
  const place = placeOfCue(cue);
  const where = place === "center" ? "far off" : `far ${place}`;
  return cue.door && cue.door !== place ? `${where}, toward ${DOOR_NAMES[cue.door]}` : where;
}
