import type { Building } from "../../building/building.ts";
import type { Door } from "../../core/vocabulary.ts";
import { NONE } from "../../graph/graph.ts";

/** A set of places, one bit each. It stays a small integer in every engine. */
export type PlaceSet = number;

const MOST_ROOMS = 29;

/** The lowest place in a set that is not empty. `set &= set - 1` takes it out. */
export function firstOf(set: PlaceSet): number {
  return 31 - Math.clz32(set & -set);
}

/** The places that a table gives for any member of a set. */
export function spread(set: PlaceSet, table: Int32Array): PlaceSet {
  let all = 0;
  for (let left = set; left !== 0; left &= left - 1) all |= table[firstOf(left)];
  return all;
}

const known = new WeakMap<Building, Places>();

/**
 * The building as a guard keeps it in mind: a place for each of the rooms nearest the office, and
 * one more for all the rest. So a large building costs no more thought than a small one.
 */
export class Places {
  readonly building: Building;
  /** The room of each place, but for the last. */
  readonly rooms: number[];
  readonly ids: string[];
  /** With the last. */
  readonly count: number;
  /** The place that stands for all the rest. */
  readonly beyond: number;
  /** For each room. */
  readonly ofRoom: Uint8Array;
  readonly cameras: PlaceSet;

  static of(building: Building): Places {
    let places = known.get(building);
    if (!places) known.set(building, (places = new Places(building)));
    return places;
  }

  private constructor(building: Building) {
    const { map, office, linksFromOffice } = building;
    this.building = building;
    this.rooms = map.rooms
      .map((_, room) => room)
      .filter((room) => room !== office && linksFromOffice[room] !== NONE)
      .sort((a, b) => linksFromOffice[a] - linksFromOffice[b])
      .slice(0, MOST_ROOMS);
    this.ids = this.rooms.map((room) => building.id(room));
    this.beyond = this.rooms.length;
    this.count = this.beyond + 1;
    this.ofRoom = new Uint8Array(map.rooms.length).fill(this.beyond);
    for (const [place, room] of this.rooms.entries()) this.ofRoom[room] = place;
    this.cameras = this.setOf(this.rooms.filter((room) => building.hasCamera(room)));
  }

  ofId(id: string): number {
    return this.ofRoom[this.building.room(id)];
  }

  outside(door: Door): number {
    return this.ofRoom[this.building.doorRooms[door]];
  }

  setOf(rooms: readonly number[]): PlaceSet {
    return rooms.reduce((set, room) => set | (1 << this.ofRoom[room]), 0);
  }
}
