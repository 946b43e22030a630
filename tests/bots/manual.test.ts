/** The win rates in docs/fairness.md are exact, so a change to a map, a bot or a rule shows here. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BOT_NAMES } from "../../src/bots/registry.ts";
import { SHIPPED_NAMES, shippedMap, winPercent } from "./shipped.ts";

const RUNS = 500;
const page = readFileSync(new URL("../../docs/fairness.md", import.meta.url), "utf8");

function printedRates(label: string): number[] {
  const row = new RegExp(`^\\| \`${label}\` +((\\| [\\d.]+% +)+)\\|$`, "m").exec(page);
  return (row?.[1].match(/[\d.]+/g) ?? []).map(Number);
}

test.each(BOT_NAMES.slice(0, 5))("the manual has the %s bot's win rates in the pizzeria", (bot) => {
  const map = shippedMap("pizzeria");
  const rates = map.nights.map((_, index) => winPercent(map, { night: index + 1 }, bot, RUNS));
  expect(printedRates(bot)).toEqual(rates);
});

// One night of each keeps this quick. On night 5 no map's rate is pinned at 0 or 100.
test.each(SHIPPED_NAMES.filter((name) => name !== "pizzeria"))(
  "the manual has the casual bot's win rate on night 5 of %s",
  (name) => {
    expect(printedRates(name)[4]).toBe(winPercent(shippedMap(name), { night: 5 }, "casual", RUNS));
  },
);
