import { type Mind, pursue } from "./mind.ts";
import { walking } from "./walking.ts";

const mind: Mind = {
  choose: (situation, random, blocked) =>
    pursue(situation.live.cheapestHops(situation.room), situation, random, blocked),
  plan: ({ live, room }) => live.pathToOffice(room, "cheapestHops"),
};

export const tracker = walking({
  description: "Takes the open way to the office with the least total cost, by Dijkstra's search.",
  look: "bear",
  fields: {},
  mind: () => mind,
});
