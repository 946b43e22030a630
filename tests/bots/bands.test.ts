/** The bands of docs/fairness.md, on few enough seeds to be quick, with slack for that. */
import { describe, expect, test } from "vitest";
import { bestFixedPercent, BUILDINGS, score } from "../../scripts/bands/measure.ts";
import { paceOf } from "../../scripts/bands/pace.ts";
import { playNight } from "../../src/bots/play.ts";
import { type BotName, BOTS } from "../../src/bots/registry.ts";
import { shippedMap } from "./shipped.ts";

const seeds = (runs: number) => Array.from({ length: runs }, (_, run) => 5001 + run);
const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

describe.each(BUILDINGS)("%s", (name) => {
  const map = shippedMap(name);
  const percent = (night: number, bot: BotName, runs: number) =>
    score(map, night, BOTS[bot], seeds(runs)).percent;

  test("the expert wins all of night 1 and nearly all of night 6, and needs its cameras", () => {
    expect(percent(1, "expert", 60)).toBe(100);
    const expert = percent(6, "expert", 100);
    expect(expert).toBeGreaterThanOrEqual(87);
    expect(percent(6, "blindfold", 60)).toBeLessThanOrEqual(expert - 33);
  });

  test("the casual bot wins less as the week goes on, and loses in more ways than one", () => {
    const [first, fourth] = [1, 4].map((night) => percent(night, "casual", 80));
    const last = score(map, 6, BOTS.casual, seeds(120));
    expect(first).toBeGreaterThanOrEqual(93);
    expect(fourth).toBeLessThan(first);
    expect(last.percent).toBeLessThan(fourth);
    expect(last.percent).toBeGreaterThanOrEqual(18);
    expect(last.percent).toBeLessThanOrEqual(62);
    expect(last.causes[0][1]).toBeLessThanOrEqual(70);
  });

  test("the routine loses night 6, with any fixed seal and lure or with none", () => {
    expect(bestFixedPercent(map, 6, seeds(40))).toBeLessThan(25);
  });

  test("night 1 begins within 90 s, and night 6 is crowded but has its silences", () => {
    for (const seed of seeds(30)) expect(paceOf(map, 1, seed).firstSeconds).toBeLessThanOrEqual(90);
    const paces = seeds(21).map((seed) => paceOf(map, 6, seed));
    expect(median(paces.map((pace) => pace.overlapsPerMinute))).toBeGreaterThanOrEqual(1.8);
    expect(median(paces.map((pace) => pace.silenceSeconds))).toBeGreaterThanOrEqual(5);
  });

  test("an endless shift outlasts a night, and ends within a day", () => {
    const shift = (seed: number) => playNight(map, { seed, endless: true }, "expert").view().hour;
    const hours = median(seeds(11).map(shift));
    expect(hours).toBeGreaterThan(6);
    expect(hours).toBeLessThan(24);
  });
});
