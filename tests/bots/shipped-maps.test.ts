import { describe, expect, test } from "vitest";
import { nightsOf } from "../../src/analysis/analyze.ts";
import { SHIPPED_NAMES, shippedMap, winPercent } from "./shipped.ts";

describe.each(SHIPPED_NAMES)("%s", (name) => {
  const map = shippedMap(name);

  test.each(nightsOf(map))("the expert wins night %i, and the idle bot loses it", (night) => {
    expect(winPercent(map, { night }, "expert", 100)).toBeGreaterThanOrEqual(99);
    expect(winPercent(map, { night }, "idle", 500)).toBeLessThanOrEqual(1);
  });
});

test("the warehouse has each of the six further behaviors, and wakes one more each night", () => {
  const { animatronics, nights } = shippedMap("warehouse");
  const behaviors = ["ambusher", "gambler", "prowler", "route", "shy", "tracker"];
  expect(animatronics.map(({ behavior }) => behavior).sort()).toEqual(behaviors);
  const awake = nights.map(({ levels }) => levels.filter((hours) => hours[0] > 0).length);
  expect(awake).toEqual([1, 2, 3, 4, 5, 6]);
});
