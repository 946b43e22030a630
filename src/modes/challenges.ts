import { behaviorOf } from "../behaviors/registry.ts";
import { type Blackout, HOURS_IN_NIGHT, MAX_LEVEL } from "../core/vocabulary.ts";
import type { Animatronic, GameMap, MapChallenge } from "../building/game-map.ts";
import type { NightSetup } from "../engine/setup.ts";

export interface Challenge {
  /** Saves record it, so it never changes. */
  id: string;
  name: string;
  /** One for each animatronic. */
  levels: number[];
}

function heardBy(tell: string, level: number, others: number): (who: Animatronic) => number {
  return (who) => (behaviorOf(who).tell === tell ? level : others);
}

/** They go by behavior, so that they suit any map. */
const RECIPES: [id: string, name: string, level: (who: Animatronic) => number][] = [
  ["full-house", "Full House", () => 10],
  ["footsteps", "Footsteps in the Hall", heardBy("footsteps", MAX_LEVEL, 0)],
  ["last-laugh", "The Last Laugh", heardBy("laugh", MAX_LEVEL, 5)],
  ["curtain-call", "Curtain Call", heardBy("running", 16, 5)],
  ["all-twenty", "No Way to Six", () => MAX_LEVEL],
];

/** Without those in which this map's cast would be no challenge, or the same as a later one. */
export function challengesFor(map: GameMap): Challenge[] {
  const all = RECIPES.map(([id, name, level]) => ({
    id,
    name,
    levels: map.animatronics.map(level),
  }));
  return all.filter(
    ({ levels }, index) =>
      levels.some((level) => level >= 10) &&
      all.findLastIndex((other) => other.levels.join() === levels.join()) === index,
  );
}

export function challengeWith(map: GameMap, levels: readonly number[]): Challenge | undefined {
  return challengesFor(map).find((challenge) => challenge.levels.join() === levels.join());
}

/** A custom night has the tools and the threats of the last one, which holds nothing back. */
export function customSetup(
  map: GameMap,
  levels: readonly number[],
  blackout: Blackout,
): Partial<NightSetup> {
  const allNight = (level: number): number[] => Array<number>(HOURS_IN_NIGHT).fill(level);
  return { night: map.nights.length, levels: levels.map(allNight), extraBars: 0, blackout };
}

/** What a save calls one of a map's own challenges, apart from the presets above. */
export function recordOf({ id }: Pick<MapChallenge, "id">): string {
  return `map:${id}`;
}

/** The map's own challenge, or the preset, that a night is. `id` is as a save has it. */
export function challengeOf(
  map: GameMap,
  setup: Partial<NightSetup>,
): Pick<Challenge, "id" | "name"> | undefined {
  const own = map.challenges.find(({ id }) => id === setup.challenge);
  if (own) return { id: recordOf(own), name: own.name };
  return setup.levels
    ? challengeWith(
        map,
        setup.levels.map(([level]) => level),
      )
    : undefined;
}
