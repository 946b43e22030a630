import { aStarPath, type Estimate } from "../graph/least-cost.ts";
import type { Building } from "../building/building.ts";
import type { LiveGraph } from "../building/live-graph.ts";
import { type Mind, pursue, type Situation } from "./mind.ts";
import { walking } from "./walking.ts";

const cheapestRates = new WeakMap<Building, number>();

/** The straight line, priced at the building's lowest cost per unit of length: never too high. */
export function straightLineEstimate(building: Building, goal: number): Estimate {
  let rate = cheapestRates.get(building);
  if (rate === undefined) {
    const rates = building.graph.edges.map(
      (edge) => edge.cost / building.distance(edge.from, edge.to),
    );
    const cheapest = Math.min(...rates);
    cheapestRates.set(building, (rate = Number.isFinite(cheapest) ? cheapest : 0));
  }
  return (room) => building.distance(room, goal) * rate;
}

const knownWays = new WeakMap<LiveGraph, Map<number, readonly number[] | null>>();

/** Nights share a live graph, so each way through it is searched for once. */
function wayTo(goal: number, { building, live, room }: Situation): readonly number[] | null {
  let ways = knownWays.get(live);
  if (!ways) knownWays.set(live, (ways = new Map()));
  const key = room * building.map.rooms.length + goal;
  let way = ways.get(key);
  if (way === undefined) {
    ways.set(key, (way = aStarPath(live.graph, room, goal, straightLineEstimate(building, goal))));
  }
  return way;
}

/** To the door room that it has chosen, or null. */
function chosenWay(situation: Situation): readonly number[] | null {
  const { building, live, lastSeenMs } = situation;
  let best: readonly number[] | null = null;
  let bestSeenMs = Infinity;
  for (const door of building.doors) {
    const goal = building.doorRooms[door];
    if (lastSeenMs[goal] >= bestSeenMs || !live.graph.has(goal, live.office)) continue;
    const way = wayTo(goal, situation);
    if (!way) continue;
    best = way;
    bestSeenMs = lastSeenMs[goal];
  }
  return best;
}

const mind: Mind = {
  choose(situation, random, blocked) {
    const way = chosenWay(situation);
    const hops = way ? [way.length > 1 ? way[1] : situation.live.office] : [];
    return pursue(hops, situation, random, blocked);
  },
  plan(situation) {
    const way = chosenWay(situation);
    return way ? [...way, situation.live.office] : [];
  },
};

export const ambusher = walking({
  description:
    "Heads, by A* search, for the open door whose room the player has gone longest without lighting or watching.",
  look: "fox",
  fields: {},
  mind: () => mind,
});
