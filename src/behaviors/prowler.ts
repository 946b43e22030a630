import { hopsFrom } from "../graph/breadth-first.ts";
import { DepthFirstWalk } from "../graph/depth-first.ts";
import { NONE } from "../graph/graph.ts";
import type { Situation } from "./mind.ts";
import { walking } from "./walking.ts";

function countReachable({ live, room }: Situation): number {
  return hopsFrom(live.graph, room).filter((hops, at) => hops !== NONE && at !== live.office)
    .length;
}

export const prowler = walking({
  description:
    "Patrols by randomized depth-first search, backtracking from dead ends, and starts over once it has been everywhere.",
  look: "chicken",
  fields: {},
  mind() {
    let patrol: DepthFirstWalk | null = null;
    let roomsToVisit = 0;
    return {
      choose(situation, random) {
        const neighbors = situation.live.steps[situation.room];
        if (patrol && patrol.visited.size < roomsToVisit) {
          const next = patrol.step(neighbors, random);
          if (next !== NONE) return next;
        }
        patrol = new DepthFirstWalk(situation.room);
        roomsToVisit = countReachable(situation);
        return patrol.step(neighbors, random);
      },
      memory: () => patrol?.visited ?? [],
    };
  },
});
