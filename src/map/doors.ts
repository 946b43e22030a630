/** Gives each link to the office that names no door the free one that fits it best. */
import { type Door, DOORS, type Side } from "../core/vocabulary.ts";
import type { Point } from "../building/game-map.ts";
import { doorNamedIn } from "./words.ts";

export interface DoorRoom {
  id: string;
  name?: string;
  side?: Side | null;
  at?: Point | null;
}

/** A side counts for more than a position, and a position for more than a name. */
function fit(room: DoorRoom, door: Door, officeAt: Point | null | undefined): number {
  const named = doorNamedIn(`${room.id} ${room.name ?? ""}`);
  if (door === "vent") return named === "vent" ? 20 : -10;
  let score = named === door ? 1 : 0;
  if (room.side) score += room.side === door ? 100 : -100;
  if (room.at && officeAt) {
    const [across, down] = [room.at[0] - officeAt[0], room.at[1] - officeAt[1]];
    const rightward = across / (Math.abs(across) + Math.abs(down) || 1);
    score += 4 * (door === "right" ? rightward : -rightward);
  }
  return score;
}

function arrangements(doors: Door[], count: number): Door[][] {
  if (count === 0) return [[]];
  return doors.flatMap((door) => {
    const others = doors.filter((other) => other !== door);
    return arrangements(others, count - 1).map((rest) => [door, ...rest]);
  });
}

/** A door for each room, in order. Empty if there are more rooms than free doors. */
export function chooseDoors(
  rooms: DoorRoom[],
  taken: readonly (Door | null)[],
  officeAt?: Point | null,
): Door[] {
  const free = DOORS.filter((door) => !taken.includes(door));
  const total = (doors: Door[]): number =>
    doors.reduce((sum, door, index) => sum + fit(rooms[index], door, officeAt), 0);
  return arrangements(free, rooms.length).sort((a, b) => total(b) - total(a))[0] ?? [];
}
