import type { Random } from "../core/random.ts";
import { NONE } from "../graph/graph.ts";
import type { Building } from "../building/building.ts";
import type { LiveGraph } from "../building/live-graph.ts";

/** All that a walker knows when it chooses. No door's state is here: only the live graph. */
export interface Situation {
  readonly building: Building;
  readonly live: LiveGraph;
  readonly room: number;
  /** Where it was at 12 AM. */
  readonly home: number;
  /** When it came into this room. */
  readonly arrivedMs: number;
  /** For each room, when the player last watched or lit it. */
  readonly lastSeenMs: Int32Array;
}

/** The part of a walker that differs from one behavior to the next. */
export interface Mind {
  /** The next room, never the office, or NONE to stay. `blocked` is the step away from a door. */
  choose(situation: Situation, random: Random, blocked: boolean): number;
  /** Where it means to go, for the x-ray. */
  plan?(situation: Situation): number[];
  /** The rooms that it remembers, for the x-ray and the hash. */
  memory?(): Iterable<number>;
}

export function pickRoom(rooms: readonly number[], random: Random): number {
  return rooms.length === 0 ? NONE : random.pick(rooms);
}

/** One of `hops`. With no path it stays, or steps to any neighbor if it is blocked. */
export function pursue(
  hops: readonly number[],
  { live, room }: Situation,
  random: Random,
  blocked: boolean,
): number {
  return pickRoom(hops.length === 0 && blocked ? live.steps[room] : hops, random);
}

/** The rooms that tie for the lowest score. */
export function lowest(rooms: readonly number[], score: (room: number) => number): number[] {
  let tied: number[] = [];
  let best = Infinity;
  for (let i = 0; i < rooms.length; i++) {
    const scored = score(rooms[i]);
    if (scored < best) tied = [rooms[i]];
    else if (scored === best) tied.push(rooms[i]);
    best = Math.min(best, scored);
  }
  return tied;
}
