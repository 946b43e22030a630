import { expect, test } from "vitest";
import { BUILT_IN } from "../../src/art/built-in.ts";
import { inDecor } from "../../src/art/manifest.ts";
import { DECORS, SCENES_OF } from "../../src/core/vocabulary.ts";
import { building, PIZZERIA } from "../view/fake-art.ts";

test("a map that names no decor has the pizzeria's", () => {
  expect(building({}).decor).toBe("pizzeria");
  expect(inDecor(BUILT_IN, "pizzeria").title).toBe(BUILT_IN.title);
});

test.each(DECORS)("rooms that name no scene take those of the decor %s", (decor) => {
  const rooms = PIZZERIA.rooms.map((room) => ({ ...room, scene: undefined }));
  const scenes = new Set(building({ decor, rooms }).rooms.map(({ scene }) => scene));
  expect(SCENES_OF[decor]).toEqual(expect.arrayContaining([...scenes]));
  expect(scenes.size).toBeGreaterThanOrEqual(6);
});
