/** Lays out a plan so that each compass exit points the way that it says. */
import type { Point } from "../building/game-map.ts";
import { USUAL_SIZE } from "../map/layout/sizes.ts";
import type { Heading } from "./headings.ts";

/** Between rooms by number. */
export interface Bearing {
  from: number;
  to: number;
  heading: Heading;
}

interface Step {
  from: number;
  to: number;
  by: Point;
}

// prettier-ignore
const COMPASS: Partial<Record<Heading, Point>> = {
  north: [0, -1], south: [0, 1], east: [1, 0], west: [-1, 0],
  northeast: [1, -1], northwest: [-1, -1], southeast: [1, 1], southwest: [-1, 1],
};
const SPACING = USUAL_SIZE.map((length) => length + 2);

/** Without a north or a south, up and down are the screen's. With one, they are stairs. */
function stepsOf(bearings: Bearing[]): Step[] {
  const isFlat = bearings.every(({ heading }) => !COMPASS[heading]?.[1]);
  const steps = isFlat ? { ...COMPASS, up: COMPASS.north, down: COMPASS.south } : COMPASS;
  return bearings.flatMap(({ from, to, heading }) => {
    const by = steps[heading];
    return by && from !== to ? [{ from, to, by }] : [];
  });
}

/** For each room, one room that stands for all those that the steps join it to. */
function groupsOf(rooms: number, steps: Step[]): number[] {
  const leaders = Array.from({ length: rooms }, (_, room) => room);
  const leaderOf = (room: number): number =>
    leaders[room] === room ? room : (leaders[room] = leaderOf(leaders[room]));
  for (const { from, to } of steps) leaders[leaderOf(to)] = leaderOf(from);
  return leaders.map((_, room) => leaderOf(room));
}

/** Each room's column or row. Rooms in line share one, and a step that closes a circle is dropped. */
function ranksAlong(axis: number, rooms: number, steps: Step[]): number[] {
  const lines = groupsOf(
    rooms,
    steps.filter(({ by }) => by[axis] === 0),
  );
  const before = lines.map(() => new Set<number>());
  for (const { from, to, by } of steps) {
    if (by[axis] > 0) before[lines[to]].add(lines[from]);
    if (by[axis] < 0) before[lines[from]].add(lines[to]);
  }
  const ranks = new Map<number, number>();
  const entered = new Set<number>();
  const after = lines.map((): number[] => []);
  const rank = (line: number): void => {
    if (entered.has(line)) return;
    entered.add(line);
    before[line].forEach(rank);
    const settled = [...before[line]].filter((other) => ranks.has(other));
    ranks.set(line, Math.max(0, ...settled.map((other) => (ranks.get(other) as number) + 1)));
    for (const other of settled) after[other].push(line);
  };
  lines.forEach(rank);
  // All have gone as far back as they can, so a wing may be far from the room that it hangs on.
  for (const line of [...ranks.keys()].toReversed()) {
    if (after[line].length === 0 || after[line].length < before[line].size) continue;
    ranks.set(line, Math.min(...after[line].map((other) => ranks.get(other) as number)) - 1);
  }
  return lines.map((line) => ranks.get(line) as number);
}

/** A room that no compass exit touches, or whose cell is taken, has no place yet. */
function cellsOf(rooms: number, steps: Step[]): (Point | undefined)[] {
  const [columns, rows] = [0, 1].map((axis) => ranksAlong(axis, rooms, steps));
  const floors = groupsOf(rooms, steps);
  const cells = floors.map((): Point | undefined => undefined);
  const taken = new Set<string>();
  let edge = 0;
  // Floors, which only stairs join, lie side by side.
  for (const floor of new Set(floors)) {
    const members = floors.flatMap((of, room) => (of === floor ? [room] : []));
    if (members.length === 1) continue;
    const [left, top] = [columns, rows].map((of) => Math.min(...members.map((room) => of[room])));
    for (const room of members) {
      const cell: Point = [edge + columns[room] - left, rows[room] - top];
      if (!taken.has(cell.join())) cells[room] = cell;
      taken.add(cell.join());
    }
    edge += Math.max(...members.map((room) => columns[room])) - left + 1;
  }
  return cells;
}

/** Centers for the rooms that the exits place, and how many exits could not point their way. */
export function followCompass(
  rooms: number,
  bearings: Bearing[],
): { centers: (Point | undefined)[]; bent: number } | null {
  const steps = stepsOf(bearings);
  if (steps.length === 0) return null;
  const cells = cellsOf(rooms, steps);
  const bent = steps.filter(({ from, to, by }) => {
    const [start, end] = [cells[from], cells[to]];
    return !start || !end || by.some((sign, axis) => Math.sign(end[axis] - start[axis]) !== sign);
  });
  const centers = cells.map(
    (cell): Point | undefined => cell && [cell[0] * SPACING[0], cell[1] * SPACING[1]],
  );
  return { centers, bent: bent.length };
}
