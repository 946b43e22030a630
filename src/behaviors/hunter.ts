import { type Mind, pursue } from "./mind.ts";
import { walking } from "./walking.ts";

const mind: Mind = {
  choose: (situation, random, blocked) =>
    pursue(situation.live.firstHops(situation.room), situation, random, blocked),
  plan: ({ live, room }) => live.pathToOffice(room),
};

export const hunter = walking({
  description:
    "Takes the shortest open way to the office, by breadth-first search. It laughs as it moves, and stands still while it is watched.",
  look: "bear",
  fields: {},
  timing: { everySeconds: 6, doorWait: [7, 10], restSeconds: 25, hidesFromLight: true },
  temper: { tell: "laugh", freezes: true },
  mind: () => mind,
  check(building, index) {
    const { animatronics, rooms } = building.map;
    return building.territories[index]
      .entrances()
      .map((door) => building.doorRooms[door])
      .filter((room) => !building.hasCamera(room))
      .map((room) => ({
        severity: "warning",
        code: "blind-door-room",
        message: `The hunter "${animatronics[index].id}" can wait in the door room "${rooms[room].id}", which has no camera.`,
        hint: "Give that room a camera, so that the player can see it there.",
        path: [],
      }));
  },
});
