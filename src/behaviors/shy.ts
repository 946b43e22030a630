import { NONE } from "../graph/graph.ts";
import { count } from "../engine/fields.ts";
import { lowest, pickRoom, pursue } from "./mind.ts";
import { walking } from "./walking.ts";

export const shy = walking({
  description:
    "Takes the shortest open way to the office, but backs off if it is watched or lit when it is close.",
  look: "rabbit",
  fields: {
    fleeWithin: count(
      2,
      [0, 500],
      "Within how many links of the office being seen makes it back off.",
    ),
  },
  mind: ({ fleeWithin }) => ({
    choose(situation, random, blocked) {
      const { building, live, room, lastSeenMs, arrivedMs } = situation;
      const links = building.linksFromOffice;
      const close = links[room] !== NONE && links[room] <= fleeWithin;
      if (close && lastSeenMs[room] > arrivedMs) {
        return pickRoom(
          lowest(live.steps[room], (next) => -links[next]),
          random,
        );
      }
      return pursue(live.firstHops(room), situation, random, blocked);
    },
    plan: ({ live, room }) => live.pathToOffice(room),
  }),
});
