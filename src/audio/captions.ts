/** Sounds in words, for the captions and a screen reader: all that the ear gets, and no more. */
import type { GameMap } from "../building/game-map.ts";
import { doorName, nameOf } from "../building/wording.ts";
import type { Cue } from "../night/player-view.ts";
import { placeOfCue, type Place } from "./placing.ts";
import type { RareSound } from "./sound-names.ts";

const SHOWN_SECONDS = 4;

export const RARE_CAPTIONS: Record<RareSound, string> = {
  "rare-whisper": "A child, just behind you: “Can I hide in here, with you?”",
  "rare-lullaby": "Someone hums, far off",
  "rare-phone": "A distant phone rings once, and is choked off",
  "rare-breath": "A long breath out, in this room",
};

export interface Caption {
  text: string;
  place: Place;
  cue: Cue;
}

/** All that a cue tells the ear: who, what, where, and how near. */
export function captionFor(cue: Cue, map: GameMap): { text: string; place: Place } {
  return { text: `${nameOf(map, cue.who)} ${deedOf(cue, map)}`, place: placeOfCue(cue) };
}

/** In the cues' order. A retreat and the step that it makes are one caption. */
export function captionsFor(cues: readonly Cue[], map: GameMap): Caption[] {
  return cues.flatMap((cue, place) => {
    if (isStepAway(cues[place - 1], cue)) return [];
    const caption = { ...captionFor(cue, map), cue };
    const step = cues[place + 1];
    if (!isStepAway(cue, step)) return caption;
    const near = step.distance === "near";
    if (near && step.door === cue.door) {
      return cue.door ? caption : { ...caption, text: `${caption.text}, but is still near` };
    }
    const text = `${caption.text}, and ${deedOf(step, map)}`;
    return { text, place: near ? placeOfCue(step) : caption.place, cue };
  });
}

/**
 * Those still up when the clock reads `seconds`: each one's latest, for as long in real time at any
 * higher `speed`. It returns `shown` itself if nothing has changed.
 */
export function captionsShown(
  shown: readonly Caption[],
  fresh: readonly Caption[],
  seconds: number,
  speed: number,
): readonly Caption[] {
  const since = seconds - SHOWN_SECONDS * Math.max(1, speed);
  const recent = [...shown, ...fresh].filter(({ cue }) => cue.t > since);
  if (fresh.length === 0 && recent.length === shown.length) return shown;
  return recent.filter(
    ({ cue }) => !recent.some((later) => later.cue.who === cue.who && later.cue.t > cue.t),
  );
}

function isStepAway(retreat: Cue | undefined, step: Cue | undefined): boolean {
  return (
    retreat?.kind === "retreat" &&
    (step?.kind === "footsteps" || step?.kind === "laugh") &&
    step.who === retreat.who &&
    step.t === retreat.t
  );
}

function deedOf(cue: Cue, map: GameMap): string {
  const door = cue.door ? doorName(cue.door, map) : "the office";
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
  if (place !== "center") return `far ${place}`;
  return cue.door ? "far off, toward the vent" : "far off";
}
