import { expect, test } from "vitest";
import { Night } from "../../src/night/night.ts";
import { narrate } from "../../src/ui/hud/narration.ts";
import { linkEnds, windowOn } from "../../src/ui/plan/geometry.ts";
import { pizzeria } from "../pizzeria.ts";

test("a screen reader hears each change once", () => {
  const night = new Night(pizzeria);
  const after = (change) => {
    const before = night.view();
    change();
    return narrate(pizzeria, before, night.view());
  };
  expect(after(() => night.send({ type: "door", door: "left", shut: true }))).toEqual([
    "Left door shut",
  ]);
  expect(after(() => night.send({ type: "light", door: "right", on: true }))).toEqual([
    "Right light: nobody",
  ]);
  expect(after(() => night.send({ type: "monitor", up: true }))).toEqual([
    "Show Stage: Freddy and Bonnie and Chica",
  ]);
  expect(after(() => night.tick())).toEqual([]);
});

test("a link runs straight between rooms that face each other, and from wall to wall otherwise", () => {
  const room = (x, y) => ({ at: [x, y], size: [4, 4] }) as any;
  expect(linkEnds(room(0, 0), room(10, 2))).toEqual([
    [2, 1],
    [8, 1],
  ]);
  expect(linkEnds(room(0, 0), room(10, 10))).toEqual([
    [2, 2],
    [8, 8],
  ]);
});

test("a large plan scrolls to its camera without leaving the building", () => {
  const bounds = { x: 0, y: 0, width: 100, height: 10 };
  expect(windowOn(bounds, [50, 5], 20)).toEqual({ x: 40, y: 0, width: 20, height: 10 });
  expect(windowOn(bounds, [99, 5], 20).x).toBe(80);
});
