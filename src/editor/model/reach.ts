import { hopsFrom } from "../../graph/breadth-first.ts";
import { NONE } from "../../graph/graph.ts";
import type { Animatronic } from "../../map/game-map.ts";
import { Building } from "../../night/building.ts";
import { type Plan, roomOf } from "./plan.ts";

export interface Reach {
  /** The ids of the rooms that it can get to. */
  rooms: Set<string>;
  /** From its start to the office with every door open, or empty. */
  way: string[];
}

export function reachOf(plan: Plan, animatronic: Animatronic): Reach {
  if (!roomOf(plan, animatronic.start) || !roomOf(plan, plan.office)) {
    return { rooms: new Set(), way: [] };
  }
  const building = Building.of({ ...plan, animatronics: [animatronic] });
  const start = building.room(animatronic.start);
  const live = building.territories[0].open();
  const hops = hopsFrom(live.graph, start);
  const by = animatronic.behavior === "tracker" ? "cheapestHops" : "firstHops";
  return {
    rooms: new Set(plan.rooms.filter((_, room) => hops[room] !== NONE).map(({ id }) => id)),
    way: live.pathToOffice(start, by).map((room) => building.id(room)),
  };
}
