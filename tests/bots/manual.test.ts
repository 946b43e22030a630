/** The win rates in docs/fairness.md are exact, so a change to a map, a bot or a rule shows here. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BUILDINGS, score } from "../../scripts/bands/measure.ts";
import { BOTS } from "../../src/bots/registry.ts";
import { shippedMap } from "./shipped.ts";

const page = readFileSync(new URL("../../docs/fairness.md", import.meta.url), "utf8");
const row = page.split("\n").find((line) => line.startsWith("| `casual`, night 6"))!;
const printed = row.split("|").slice(3, -1).map(Number.parseFloat);
const seeds = Array.from({ length: 500 }, (_, run) => 1001 + run);

test.each(BUILDINGS)("the manual has the casual bot's night 6 in %s: see npm run bands", (name) => {
  expect(printed[BUILDINGS.indexOf(name)]).toBe(
    score(shippedMap(name), 6, BOTS.casual, seeds).percent,
  );
});
