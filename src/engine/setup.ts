import { mapped } from "../core/mapped.ts";
import { type Blackout, HOURS_IN_NIGHT, MAX_LEVEL } from "../core/vocabulary.ts";
import { mapInChallenge, mapOnNight } from "../building/variant.ts";
import type { GameMap, MapChallenge } from "../building/game-map.ts";

export const DIFFICULTIES = ["easy", "normal", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const DIFFICULTY_RULES: Record<
  Difficulty,
  { levelFactor: number; drainFactor: number; waitFactor: number }
> = {
  easy: { levelFactor: 0.7, drainFactor: 0.75, waitFactor: 1.25 },
  normal: { levelFactor: 1, drainFactor: 1, waitFactor: 1 },
  hard: { levelFactor: 1.3, drainFactor: 1, waitFactor: 1 },
};

/** With the map and the commands, this is all that decides a night. Null means "as the map says". */
export interface NightSetup {
  /** From 1. */
  night: number;
  seed: number;
  /** For each animatronic in file order, its six levels. */
  levels: number[][] | null;
  extraBars: number | null;
  blackout: Blackout | null;
  /** 6 AM gives power back and the clock starts over; everyone gains a level each hour. */
  endless: boolean;
  /** 0–5. A late start has the power that doing nothing would have left. */
  startHour: number;
  difficulty: Difficulty;
  /** The id of one of the map's challenges, which also decides `night`. */
  challenge?: string;
}

function withDefaults(given: Partial<NightSetup>): NightSetup {
  return {
    night: given.night ?? 1,
    seed: given.seed ?? 1,
    levels: given.levels ?? null,
    extraBars: given.extraBars ?? null,
    blackout: given.blackout ?? null,
    endless: given.endless ?? false,
    startHour: given.startHour ?? 0,
    difficulty: given.difficulty ?? "normal",
  };
}

function challengeIn({ challenges }: GameMap, id: string): MapChallenge {
  const challenge = challenges.find((each) => each.id === id);
  if (challenge) return challenge;
  const ids = challenges.map((each) => each.id).join(", ") || "none";
  throw new RangeError(`There is no challenge "${id}": this map has ${ids}.`);
}

/** Fills in the defaults. Throws a RangeError, in the player's words, if the map cannot play it. */
export function completeSetup(map: GameMap, given: Partial<NightSetup>): NightSetup {
  const setup = withDefaults(given);
  if (given.challenge !== undefined) {
    setup.challenge = given.challenge;
    setup.night = challengeIn(map, given.challenge).night;
  }
  const { night, startHour, levels } = setup;
  if (!Number.isInteger(night) || night < 1 || night > map.nights.length) {
    throw new RangeError(
      `There is no night ${night}: this map has nights 1 to ${map.nights.length}.`,
    );
  }
  if (!Number.isInteger(startHour) || startHour < 0 || startHour >= HOURS_IN_NIGHT) {
    throw new RangeError(`A night starts at an hour from 0 to 5, not ${startHour}.`);
  }
  const fits = (hours: number[]): boolean => hours.length === HOURS_IN_NIGHT;
  if (levels && (levels.length !== map.animatronics.length || !levels.every(fits))) {
    throw new RangeError("The levels must give six hours for each of the map's animatronics.");
  }
  return setup;
}

/** The night whose changes and triggers hold. An endless shift takes the last one's. */
export function storyNight(map: GameMap, { night, endless }: NightSetup): number {
  return endless ? map.nights.length : night;
}

/** The map with that night's or that challenge's changes made. */
export function mapAsPlayed(map: GameMap, setup: NightSetup): GameMap {
  if (setup.challenge !== undefined) return mapInChallenge(map, challengeIn(map, setup.challenge));
  return mapOnNight(map, storyNight(map, setup));
}

/** How fast everyone is, in percent. It rises only in an endless shift. */
export function paceAt(map: GameMap, setup: NightSetup, hoursPassed: number): number {
  return setup.endless ? 100 + Math.round(map.rules.endlessHaste * hoursPassed) : 100;
}

/** Each animatronic's level once `hoursPassed` hours have gone by since the first 12 AM. */
export function levelsAt(map: GameMap, setup: NightSetup, hoursPassed: number): number[] {
  const { levelFactor } = DIFFICULTY_RULES[setup.difficulty];
  return mapped(setup.levels ?? map.nights[setup.night - 1].levels, (hours) => {
    const level = setup.endless
      ? hours[0] + hoursPassed
      : hours[Math.min(hoursPassed, HOURS_IN_NIGHT - 1)];
    return Math.min(MAX_LEVEL, Math.round(level * levelFactor));
  });
}
