/** Decides which sounds a change of view sets off. Pure: it knows nothing of howler or of time. */
import {
  DOORS,
  HOURS_IN_NIGHT,
  isOneOf,
  STORY_SOUNDS,
  type StorySound,
} from "../core/vocabulary.ts";
import type { GameMap } from "../building/game-map.ts";
import type { Cue, PlayerView } from "../night/player-view.ts";
import { blackoutScream, panOf, placeOfCue, placeOfDoor, soundOf } from "./placing.ts";
import { DECOR_SOUNDS, type Sound } from "./sound-names.ts";
import type { ToolSounds } from "./tool-sounds.ts";

/** 8 dB down. */
export const FAR_VOLUME = 0.4;
const GENTLE_VOLUME = 0.35;
const STEP_AWAY_DELAY_SECONDS = 0.7;
const NOISE_EVERY_SECONDS = 23;

export interface Memory {
  view: PlayerView | null;
  /** Who has been seen in the light since their last cue. The sting comes once for each visit. */
  startledBy: readonly string[];
}

export const NOTHING_HEARD: Memory = { view: null, startledBy: [] };

export interface Decision {
  memory: Memory;
  /** Everything that is playing stops first, the call too. */
  cut: boolean;
  sounds: Sound[];
}

export function soundsFor(
  { view: before, startledBy }: Memory,
  view: PlayerView,
  map: GameMap,
  gentle: boolean,
  tools: readonly ToolSounds[],
): Decision {
  if (view.outcome || view.blackout) {
    const turn = before ? turningPoint(before, view, map, gentle) : [];
    const sounds = [...turn, ...storySounds(before, view, gentle)];
    return { memory: { view, startledBy: [] }, cut: turn.length > 0, sounds };
  }
  const cues = view.cues.filter((cue) => !before?.cues.some((old) => isSameCue(old, cue)));
  const known = startledBy.filter((who) => !cues.some((cue) => cue.who === who));
  const newcomers = view.monitor ? [] : view.seen.map(({ who }) => who).filter(isNotIn(known));

  // A night may resume with its doors shut and someone in the light: that is no change.
  const sounds = before
    ? [
        ...(cues.length === 0 ? distantNoise(before, view, map) : []),
        ...tools.flatMap((tool) => tool.sounds?.(before, view, map) ?? []),
        ...endlessDawn(before, view, map),
        ...(newcomers.length > 0 ? [sting(view, gentle)] : []),
      ]
    : [];
  sounds.push(...storySounds(before, view, gentle));
  // Cues come last, because the oldest sounds give way when too many play at once.
  sounds.push(...cues.map((cue) => cueSound(cue, cues, map, gentle)));
  return { memory: { view, startledBy: [...known, ...newcomers] }, cut: false, sounds };
}

/** The night ends, or the power dies. */
function turningPoint(
  before: PlayerView,
  view: PlayerView,
  map: GameMap,
  gentle: boolean,
): Sound[] {
  if (before.outcome) return [];
  const scream = gentle ? "gentle" : "scream";
  const screamOf = (id: string): Sound => {
    const { rate: _, ...sound } = soundOf(id, scream, map);
    return sound;
  };
  const { who, look } = blackoutScream(map);
  switch (view.outcome) {
    case "survived":
      return [{ name: DECOR_SOUNDS[map.decor].dawn }];
    case "caught":
      return view.caught ? [screamOf(view.caught.who)] : [];
    case "power-out":
      return before.blackout
        ? [who === undefined ? { name: `${scream}-${look}` } : screamOf(who)]
        : [{ name: "power-down" }, { name: "music-box", delaySeconds: 2, forSeconds: 4.5 }];
    case null:
      return before.blackout ? [] : [{ name: "power-down" }];
  }
}

function cueSound(cue: Cue, together: Cue[], map: GameMap, gentle: boolean): Sound {
  const { who, kind } = cue;
  // A phantom is at the lens, and a box must be heard, however far away their rooms are.
  if (kind === "leap") return { name: gentle ? "gentle-leap" : "leap" };
  if (kind === "unwinding" || kind === "whisper") return { name: kind };
  const sound = {
    ...soundOf(who, kind, map),
    pan: panOf(placeOfCue(cue)),
    volume: cue.distance === "near" ? 1 : FAR_VOLUME,
  };
  // The step away would be lost under the retreat. A near step is a warning, and never waits.
  const blocked = together.some((other) => other.who === cue.who && isBlock(other));
  const stepsAway = blocked && !isBlock(cue) && cue.distance === "far";
  return stepsAway ? { ...sound, delaySeconds: STEP_AWAY_DELAY_SECONDS } : sound;
}

function sting({ light, flash }: PlayerView, gentle: boolean): Sound {
  const door = light ?? DOORS.find((each) => each === flash);
  return { name: "sting", pan: panOf(placeOfDoor(door)) / 2, volume: gentle ? GENTLE_VOLUME : 1 };
}

/** A command repeats the last tick's notices, and must not play them again. */
function storySounds(before: PlayerView | null, view: PlayerView, gentle: boolean): Sound[] {
  const fresh = view.notices?.filter(({ t }) => !before?.notices?.some((old) => old.t === t)) ?? [];
  return fresh.flatMap(({ sound }): Sound[] => {
    if (sound && !isOneOf(STORY_SOUNDS, sound)) {
      return [
        { name: "story-knock", own: `own-story-${sound}`, volume: gentle ? GENTLE_VOLUME : 1 },
      ];
    }
    const softened = gentle && (sound === "sting" || sound === "crash");
    return sound
      ? [{ name: `story-${sound as StorySound}`, volume: softened ? GENTLE_VOLUME : 1 }]
      : [];
  });
}

/** Softer than at the end of a night, since the cues go on beneath it. */
function endlessDawn(before: PlayerView, view: PlayerView, map: GameMap): Sound[] {
  const dawned = Math.floor(view.hour / HOURS_IN_NIGHT) > Math.floor(before.hour / HOURS_IN_NIGHT);
  return dawned ? [{ name: DECOR_SOUNDS[map.decor].dawn, volume: 0.4 }] : [];
}

/** One in each stretch of the clock, at an uneven moment, and never from a side as a cue is. */
function distantNoise(before: PlayerView, view: PlayerView, map: GameMap): Sound[] {
  const stretch = Math.floor(view.seconds / NOISE_EVERY_SECONDS);
  const dueSeconds = (stretch + 0.25 + 0.7 * scatter(stretch, Math.SQRT2)) * NOISE_EVERY_SECONDS;
  if (before.seconds >= dueSeconds || view.seconds < dueSeconds) return [];
  const { noises } = DECOR_SOUNDS[map.decor];
  const choice = Math.floor(scatter(stretch, Math.E) * noises.length);
  return [{ name: noises[choice], rate: 0.85 + 0.3 * scatter(stretch, Math.PI) }];
}

/** From 0 to 1, with no period. */
function scatter(index: number, irrational: number): number {
  return ((index + 1) * irrational) % 1;
}

function isBlock(cue: Cue): boolean {
  return cue.kind === "bang" || cue.kind === "retreat";
}

function isSameCue(a: Cue, b: Cue): boolean {
  return a.t === b.t && a.kind === b.kind && a.who === b.who;
}

function isNotIn(ids: readonly string[]): (id: string) => boolean {
  return (id) => !ids.includes(id);
}
