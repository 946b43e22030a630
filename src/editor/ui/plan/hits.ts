/** What lies under a point of the plan. */
import { clamp } from "../../../core/clamp.ts";
import type { Link, Point, Room } from "../../../building/game-map.ts";
import { distanceTo, linkEnds } from "../../../ui/plan/geometry.ts";
import type { Listed, Plan } from "../../model/plan.ts";

function fromSegment([x, y]: Point, [[x1, y1], [x2, y2]]: [Point, Point]): number {
  const [across, down] = [x2 - x1, y2 - y1];
  const share = ((x - x1) * across + (y - y1) * down) / (across ** 2 + down ** 2 || 1);
  const along = clamp(share, 0, 1);
  return Math.hypot(x - x1 - along * across, y - y1 - along * down);
}

function nearest<T>(items: T[], reach: number, distance: (item: T) => number): T | undefined {
  let best: T | undefined;
  let least = reach;
  for (const item of items) {
    const away = distance(item);
    if (away <= least) [best, least] = [item, away];
  }
  return best;
}

export function roomAt(plan: Plan, point: Point, reach = 0): Listed<Room> | undefined {
  return nearest(plan.rooms, reach, (room) => distanceTo(room, point));
}

/** A room covers the links that pass under it, but not one that joins two touching rooms. */
export function linkAt(plan: Plan, point: Point, reach: number): Listed<Link> | undefined {
  const rooms = new Map(plan.rooms.map((room) => [room.id, room]));
  const covered = roomAt(plan, point) !== undefined;
  return nearest(plan.links, reach, ({ from, to }) => {
    const [start, end] = linkEnds(rooms.get(from) as Room, rooms.get(to) as Room);
    const long = Math.hypot(end[0] - start[0], end[1] - start[1]) > reach / 2;
    return covered && long ? Infinity : fromSegment(point, [start, end]);
  });
}
