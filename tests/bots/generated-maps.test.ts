import { expect, test } from "vitest";
import { generateMap } from "../../src/map/generate.ts";
import { mapFrom, winPercent } from "./shipped.ts";

test.each([5, 9, 14, 50, 500])("generated maps of %i rooms are fair", (rooms) => {
  for (const seed of [1, 2, 3]) {
    const map = mapFrom(generateMap({ seed, rooms }));
    for (const night of [1, map.nights.length]) {
      expect(winPercent(map, { night }, "expert", 20)).toBe(100);
      expect(winPercent(map, { night }, "idle", 100)).toBeLessThanOrEqual(1);
    }
  }
});
