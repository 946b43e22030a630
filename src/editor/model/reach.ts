import { hopsFrom } from "../../graph/breadth-first.ts";
import { NONE } from "../../graph/graph.ts";
import type { Animatronic } from "../../building/game-map.ts";
import { Building } from "../../building/building.ts";
import { LiveGraph } from "../../building/live-graph.ts";
import { isRecord } from "../../json/edit/json-format.ts";
import { type Plan, roomOf } from "./plan.ts";

export interface Reach {
  /** The ids of the rooms that it can get to. */
  rooms: Set<string>;
  /** From its start to the office with every door open, or empty. */
  way: string[];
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
    return { rooms: new Set(), way: [] };
  }
  const building = Building.of({ ...plan, animatronics: [animatronic] });
  const start = building.room(animatronic.start);
  const live = withinTable(building, animatronic);
  const hops = hopsFrom(live.graph, start);
  const by = animatronic.behavior === "tracker" ? "cheapestHops" : "firstHops";
  return {
    rooms: new Set(plan.rooms.filter((_, room) => hops[room] !== NONE).map(({ id }) => id)),
    way: live.pathToOffice(start, by).map((room) => building.id(room)),
  };
}
