import { expect, test } from "vitest";
import { analyze } from "../../src/analysis/analyze.ts";
import { tune } from "../../src/analysis/tune.ts";
import { verdictOn } from "../../src/analysis/verdict.ts";
import { generateMap } from "../../src/map/generate.ts";
import { loadMap } from "../../src/map/load.ts";
import { soloPool } from "./pools.ts";

async function verdict(text: string, night: number) {
  const map = loadMap(text).map!;
  const bots = ["expert", "idle", "routine", "blindfold"];
  const results = await analyze(map, soloPool(), { runs: 60, nights: [night], bots });
  return verdictOn(map, results).map((remark) => remark.text.split(":")[0]);
}

test("a map whose threats all name their door is fair, but won by routine with no cameras", async () => {
  expect(await verdict(generateMap({ seed: 1 }), 6)).toEqual([
    "Fair on night 6",
    "Won by routine",
    "Needs no cameras",
  ]);
});

test("an early night may be won so, and one that must be lured away is not won by routine", async () => {
  expect(await verdict(generateMap({ seed: 1 }), 5)).toEqual(["Fair on night 5"]);
  expect(await verdict(generateMap({ seed: 1, tools: ["lure"] }), 6)).not.toContain(
    "Won by routine",
  );
});

test("tuning fits an office with a mask, a flashlight and a sleeper", async () => {
  const file = JSON.parse(generateMap({ seed: 1, tools: ["mask", "flash", "wind"] }));
  const map = loadMap(JSON.stringify({ ...file, nights: [file.nights[0], file.nights[5]] })).map!;
  const tuning = await tune(map, soloPool());
  if (!tuning.ok) throw new Error(tuning.reason);
  const [first, last] = tuning.nights;
  expect(first.casual.winRate - last.casual.winRate).toBeGreaterThan(0.2);
  expect(last.levels[map.animatronics.findIndex(({ id }) => id === "doll")][5]).toBeGreaterThan(0);
});
