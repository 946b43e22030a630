import { describe, expect, test } from "vitest";
import { nightsOf } from "../../src/analysis/analyze.ts";
import { loadMap } from "../../src/map/load.ts";
import { releasedMap, SHIPPED_NAMES, shippedMap, shippedText, winPercent } from "./shipped.ts";

describe.each(SHIPPED_NAMES)("%s", (name) => {
  const map = shippedMap(name);

  test("loads with no warning, and keeps the name and the six nights that saves go by", () => {
    expect(loadMap(shippedText(name)).diagnostics).toEqual([]);
    expect(map.name).toBe(releasedMap(name).name);
    expect(map.nights).toHaveLength(6);
  });

  test.each(nightsOf(map))("the idle bot and the turtle lose night %i", (night) => {
    expect(winPercent(map, { night }, "idle", 200)).toBeLessThanOrEqual(1);
    expect(winPercent(map, { night }, "turtle", 50)).toBe(0);
  });

  test("with every level at 0, nobody comes", () => {
    const levels = map.animatronics.map(() => Array<number>(6).fill(0));
    expect(winPercent(map, { night: 1, levels }, "idle", 10)).toBe(100);
  });

  test("the routine wins its last night as it was first released, even on hard", () => {
    expect(winPercent(releasedMap(name), { night: 6, difficulty: "hard" }, "routine", 30)).toBe(
      100,
    );
  });
});

test("the pizzeria keeps its cast, its tools and the words of its calls", () => {
  const kept = ({ animatronics, tools, nights }: ReturnType<typeof shippedMap>) => ({
    cast: animatronics.filter(({ asleep }) => !asleep),
    tools,
    calls: nights.map(({ call }) => call),
  });
  expect(kept(shippedMap("pizzeria"))).toEqual(kept(releasedMap("pizzeria")));
});
