import fc from "fast-check";
import { expect, test } from "vitest";
import { cameraArrows } from "../../src/input/camera-arrows.ts";
import { pizzeria } from "../pizzeria.ts";

test("an arrow leads to the next camera that way", () => {
  expect(cameraArrows(pizzeria).get("stage")).toMatchObject({ up: "stage", down: "dining" });
  expect(cameraArrows(pizzeria).get("west-hall")).toMatchObject({
    right: "east-hall",
    down: "west-corner",
  });
});

test("the arrows lead from any camera to any other, wherever the rooms are", () => {
  const places = fc.array(fc.tuple(fc.nat(12), fc.nat(12)), { maxLength: 30, size: "max" });
  fc.assert(
    fc.property(places, (ats) => {
      const rooms = ats.map((at, index) => ({ ...pizzeria.rooms[0], id: `room ${index}`, at }));
      const arrows = cameraArrows({ ...pizzeria, rooms });
      for (const { id } of rooms) {
        const reached = new Set([id]);
        for (const from of reached)
          Object.values(arrows.get(from)!).forEach((to) => reached.add(to));
        expect(reached.size).toBe(rooms.length);
      }
    }),
  );
});
