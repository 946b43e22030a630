import { count } from "../engine/fields.ts";
import { lowest, pickRoom } from "./mind.ts";
import { walking } from "./walking.ts";

export const gambler = walking({
  description:
    "At a fork, it may take the neighbor nearest the office in a straight line; otherwise any.",
  look: "chicken",
  fields: { chase: count(5, [0, 10], "How many times in ten it heads for the office at a fork.") },
  mind: ({ chase }) => ({
    choose({ building, live, room }, random) {
      const neighbors = live.steps[room];
      const chasing = neighbors.length > 1 && random.below(10) < chase;
      const toOffice = (next: number): number => building.distance(next, building.office);
      return pickRoom(chasing ? lowest(neighbors, toOffice) : neighbors, random);
    },
  }),
});
