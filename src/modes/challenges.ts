import { behaviorOf } from "../behaviors/registry.ts";
import { type Blackout, HOURS_IN_NIGHT, MAX_LEVEL } from "../core/vocabulary.ts";
import type { Animatronic, GameMap } from "../building/game-map.ts";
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

export function customSetup(levels: readonly number[], blackout: Blackout): Partial<NightSetup> {
  const allNight = (level: number): number[] => Array<number>(HOURS_IN_NIGHT).fill(level);
  return { levels: levels.map(allNight), extraBars: 0, blackout };
}
