import { count } from "../engine/fields.ts";
import { pickRoom } from "./mind.ts";
import { walking } from "./walking.ts";

export const wanderer = walking({
  description: "Steps to a random neighbor, but not to the last few rooms that it was in.",
  look: "rabbit",
  fields: { memory: count(3, [0, 500], "How many of its last rooms it remembers and avoids.") },
  mind({ memory }) {
    const remembered: number[] = [];
    return {
      choose({ live, room }, random) {
        remembered.push(room);
        if (remembered.length > memory) remembered.shift();
        const neighbors = live.steps[room];
        if (neighbors.length <= 1) return pickRoom(neighbors, random);
        const fresh = neighbors.filter((next) => !remembered.includes(next));
        return pickRoom(fresh.length > 0 ? fresh : neighbors, random);
      },
      memory: () => remembered,
    };
  },
});
