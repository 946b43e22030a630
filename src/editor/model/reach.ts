import { behaviorOf } from "../../behaviors/registry.ts";
import { mayEnter } from "../../building/territory.ts";
import { hopsFrom } from "../../graph/breadth-first.ts";
import { NONE } from "../../graph/graph.ts";
import type { Animatronic } from "../../building/game-map.ts";
import { Building } from "../../building/building.ts";
import { LiveGraph } from "../../building/live-graph.ts";
import { isRecord } from "../../json/edit/json-format.ts";
import { type Plan, roomOf } from "./plan.ts";

export interface Reach {
  /** The ids of the rooms that it can get to, or appear in. */
  rooms: Set<string>;
  /** From each of its starts to the office with every door open, or empty. */
  ways: string[][];
}

/** One that follows a table of steps takes no others, and comes in from any door room. */
function withinTable(building: Building, { settings }: Animatronic): LiveGraph {
  const open = building.territories[0].open();
  if (!isRecord(settings.next)) return open;
  const table = new Map(Object.entries(settings.next as Record<string, string[]>));
  const steps = open.graph.keeping(
    ({ from, to }) =>
      to === building.office || !!table.get(building.id(from))?.includes(building.id(to)),
  );
  return new LiveGraph(steps, building.office);
}

export function reachOf(plan: Plan, animatronic: Animatronic): Reach {
  if (!roomOf(plan, animatronic.start) || !roomOf(plan, plan.office)) {
    return { rooms: new Set(), ways: [] };
  }
  if (behaviorOf(animatronic).kind === "phantom") {
    const haunts = plan.rooms.filter(
      (room) => room.camera && !room.audioOnly && mayEnter(animatronic, room),
    );
    return { rooms: new Set(haunts.map(({ id }) => id)), ways: [] };
  }
  const building = Building.of({ ...plan, animatronics: [animatronic] });
  const starts = animatronic.starts.map((id) => building.room(id));
  const live = withinTable(building, animatronic);
  const hops = starts.map((start) => hopsFrom(live.graph, start));
  const by = animatronic.behavior === "tracker" ? "cheapestHops" : "firstHops";
  const reached = plan.rooms.filter((_, room) => hops.some((from) => from[room] !== NONE));
  const ways = starts.map((start) => live.pathToOffice(start, by).map((room) => building.id(room)));
  return { rooms: new Set(reached.map(({ id }) => id)), ways };
}
