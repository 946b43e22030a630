import { expect, test } from "vitest";
import { scenario } from "../night/scenario.ts";

const links = ["stage - west left office", "stage - east right office"];

test.each([
  [true, [1, 2, 3]],
  [{ bars: 3 }, [1, 4, 7]],
  [{ bars: 0 }, [1, 1, 1]],
])("each shut door of %j draws its bars", (doors, bars) => {
  const night = scenario({ links, tools: { doors } });
  const drawn = [night.view.bars];
  for (const door of ["left", "right"] as const) {
    drawn.push(night.send({ type: "door", door, shut: true }).view.bars);
  }
  expect(drawn).toEqual(bars);
});
