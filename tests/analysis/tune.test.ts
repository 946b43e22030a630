import { describe, expect, test } from "vitest";
import { Canceled } from "../../src/analysis/worker-pool.ts";
import { curveWithin, TOLERANCE } from "../../src/analysis/curve.ts";
import { Ladder } from "../../src/analysis/ladder.ts";
import { tune } from "../../src/analysis/tune.ts";
import { withLevels } from "../../src/analysis/write-levels.ts";
import { mapFrom, releasedMap, winPercent } from "../bots/shipped.ts";
import { textOf } from "../releases/recorded.ts";
import { corridor, soloPool } from "./pools.ts";

const pizzeria = releasedMap("pizzeria");

test("the ladder climbs one level at a time from 0 to 20, and no level falls during a night", () => {
  const ladder = new Ladder(pizzeria);
  expect(ladder.levelsAt(ladder.top).flat()).toEqual(Array(24).fill(20));
  for (let rung = 0; rung <= ladder.top; rung++) {
    const levels = ladder.levelsAt(rung);
    expect(levels.flat().reduce((a, b) => a + b)).toBe(rung);
    expect(levels).toEqual(levels.map((hours) => hours.toSorted((a, b) => a - b)));
  }
});

test("the curve flattens to what a map can span, but only so far", () => {
  expect(curveWithin(1, 0)).toEqual([0.97, 0.45]);
  expect(curveWithin(0.9, 0.6)).toEqual([0.9, 0.6]);
  expect(curveWithin(0.3, 1)).toEqual([0.8, 0.65]);
});

test("it turns nights that get easier into a rising curve, and lets a sleeper sleep", async () => {
  const levels = (freddy: number, rest: number) => ({
    freddy,
    bonnie: rest,
    chica: rest,
    foxy: rest,
  });
  const nights = [levels(0, 20), levels(9, 9), levels(1, 1)].map((one) => ({ levels: one }));
  const text = JSON.stringify({ ...JSON.parse(textOf("rooms/pizzeria.json")), nights });
  const tuning = await tune(mapFrom(text), soloPool());
  if (!tuning.ok) throw new Error(tuning.reason);
  const tuned = mapFrom(
    withLevels(
      text,
      tuning.nights.map((night) => night.levels),
    )!,
  );
  for (const night of [1, 2, 3]) {
    const rate = winPercent(tuned, { night }, "casual", 300) / 100;
    expect(Math.abs(rate - [0.97, 0.71, 0.45][night - 1])).toBeLessThan(TOLERANCE);
    expect(winPercent(tuned, { night }, "expert", 30)).toBe(100);
    expect(winPercent(tuned, { night }, "idle", 100)).toBeLessThanOrEqual(1);
  }
  expect(tuned.nights[0].levels[0]).toEqual([0, 0, 0, 0, 0, 0]);
});

test.each([
  ["nobody can get in", corridor({ avoid: ["hall"] }), /No animatronic can reach the office/],
  ["it is too slow", corridor({ everySeconds: 600 }), /every level at 20, doing nothing wins 100%/],
  ["it gives no time", corridor({ doorWait: [0, 0] }), /expert wins only.*Freddy.*"doorWait"/],
  ["the power cannot last", corridor({}, { rules: { drainPerBar: 1 } }), /power runs out/],
  [
    "it is no challenge",
    corridor({ doorWait: [20, 20] }, { nights: [{}], rules: { drainPerBar: 0 } }),
    /every level at 20, the casual bot wins 100% of night 1, where the aim is 81%/,
  ],
])("it says why it cannot tune a map when %s", async (_, text, reason) => {
  expect(await tune(mapFrom(text), soloPool())).toEqual({
    ok: false,
    reason: expect.stringMatching(reason),
  });
});

test("it can be canceled", async () => {
  const signal = AbortSignal.abort();
  await expect(tune(pizzeria, soloPool(), { signal })).rejects.toBeInstanceOf(Canceled);
});

describe("writing the levels", () => {
  const rising = [1, 1, 2, 2, 3, 3];
  const steady = [7, 7, 7, 7, 7, 7];
  const file = (nights: string) =>
    [
      "\uFEFF// Mine.",
      '{ "rooms": [{"id":"stage"},{"id":"office"}], "links": [{"from":"stage","to":"office"}],',
      '\t"animatronics": [{"id":"__proto__","start":"stage","behavior":"shy"},',
      '\t\t{"id":"Zoé","start":"stage","behavior":"shy"}], "mine": 1.50,',
      `\t${nights}`,
      "}",
    ].join("\r\n");

  test("changes the numbers and no other byte", () => {
    const night = (first: string, second: string) =>
      file(`"Nights": [{"LEVELS": {" ZOE\u0301": ${second}, /* boss */ "__proto__":${first},}}],`);
    const tuned = withLevels(night('"4"', "[0,0, /* wakes */ 1,1,1,1]"), [[rising, steady]]);
    expect(tuned).toBe(night("[1, 1, 2, 2, 3, 3]", "[7,7, /* wakes */ 7,7,7,7]"));
  });

  test.each([
    '"nights": [{}]',
    '"nights": [{"levels": null, "call": "Hi"}]',
    '"nights": [{"levels": {}}]',
    '"nights": [{"levels": {"Zoé": null}} // last\r\n]',
    '"nights": null',
    "",
  ])("adds what the file leaves out: %j", (nights) => {
    const before = mapFrom(file(nights));
    const levels = before.nights.map(() => [rising, steady]);
    const text = withLevels(file(nights), levels)!;
    expect(mapFrom(text)).toEqual({
      ...before,
      nights: before.nights.map((night, i) => ({ ...night, levels: levels[i] })),
    });
    expect(text).toContain(file("").slice(0, file("").indexOf("1.50") + 4));
    expect(text).not.toMatch(/[^\r]\n/);
  });

  test("refuses a text that is no longer that map", () => {
    expect(withLevels("{", [[rising]])).toBeNull();
    expect(withLevels(file('"nights": [{}]'), [[rising]])).toBeNull();
  });
});
