import { type Door, DOORS } from "../core/vocabulary.ts";

/** A set of doors, as one bit for each. */
export type DoorSet = number;

export const NO_DOORS: DoorSet = 0;

export function doorSet(doors: readonly Door[]): DoorSet {
  return doors.reduce((set, door) => set | (1 << DOORS.indexOf(door)), NO_DOORS);
}

export function doorsIn(set: DoorSet): Door[] {
  return DOORS.filter((_, bit) => (set & (1 << bit)) !== 0);
}
