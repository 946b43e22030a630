import { expect, test } from "vitest";
import { linkEnds, textWidth, windowOn } from "../../src/ui/plan/geometry.ts";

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

test("a name gets more room in a script with wider letters", () => {
  expect(textWidth("Hall")).toBeCloseTo(1.68);
  expect(textWidth("قاعة")).toBeCloseTo(2.48);
  expect(textWidth("警備員室")).toBeCloseTo(4.2);
});
