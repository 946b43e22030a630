import fc from "fast-check";
import { expect, test } from "vitest";
import { analyze } from "../../src/analysis/analyze.ts";
import { Canceled, WorkerPool } from "../../src/analysis/worker-pool.ts";
import { intervalLabel, percentLabel, wilsonInterval } from "../../src/analysis/rates.ts";
import { heatOf } from "../../src/analysis/result.ts";
import { reportOn } from "../../src/analysis/text-report.ts";
import { nightsLabel, verdictOn } from "../../src/analysis/verdict.ts";
import { playNight } from "../../src/bots/play.ts";
import { mapFrom, shippedMap } from "../bots/shipped.ts";
import { corridor, lane, soloPool } from "./pools.ts";

const pizzeria = shippedMap("pizzeria");
const oneNight = (level: number) => ({ nights: [{ levels: { freddy: level } }] });

test("the results are the same for any number of workers, however slow each is", async () => {
  const request = { runs: 25, nights: [2, 6] };
  const alone = await analyze(pizzeria, soloPool(), request);
  const lanes = fc.array(fc.tuple(fc.nat(120), fc.nat(9)), { minLength: 2, maxLength: 9 });
  const agrees = fc.asyncProperty(lanes, async (speeds) => {
    const pool = new WorkerPool(speeds.map(([msPerNight, lag]) => lane(msPerNight, lag)));
    expect(await analyze(pizzeria, pool, request)).toEqual(alone);
  });
  await fc.assert(agrees, { numRuns: 5 });
});

test("the counts are those of the same seeds played one by one", async () => {
  const request = { runs: 120, firstSeed: 7, nights: [6], bots: ["casual" as const] };
  const [result] = await analyze(pizzeria, soloPool(), request);
  const endings = Array.from({ length: 120 }, (_, i) =>
    playNight(pizzeria, { night: 6, seed: 7 + i }, "casual").view(),
  );
  const lost = endings.filter(({ outcome }) => outcome !== "survived");
  expect(result.wins).toBe(120 - lost.length);
  expect(result.losses.reduce((sum, { count }) => sum + count, 0)).toBe(lost.length);
  for (const { by, byHour } of result.losses) {
    const hours = lost.filter(({ caught }) => (caught?.who ?? null) === by).map(({ hour }) => hour);
    expect(byHour).toEqual([0, 1, 2, 3, 4, 5].map((at) => hours.filter((h) => h === at).length));
  }
});

test("the power falls as the rules say, and a night that ran out counts as 0% from then on", async () => {
  const map = mapFrom(corridor({}, { ...oneNight(0), rules: { drainPerBar: 0.2 } }));
  const [idle, turtle] = await analyze(map, soloPool(), { runs: 3, bots: ["idle", "turtle"] });
  expect(idle.power.map(({ median }) => median)).toEqual([100, 88, 76, 64, 52, 40, 28]);
  expect(turtle.power.map(({ median }) => median)).toEqual([100, 76, 52, 28, 4, 0, 0]);
  expect(turtle.losses).toEqual([
    { outcome: "power-out", by: null, count: 3, byHour: [0, 0, 0, 0, 3, 0] },
  ]);
});

test("the heat map counts each step into a room", async () => {
  const map = mapFrom(corridor({}, oneNight(20)));
  const [result] = await analyze(map, soloPool(), { runs: 5, bots: ["idle"] });
  expect(Object.fromEntries(heatOf(result))).toEqual({ stage: 0, hall: 1, office: 1 });
  expect(result.power).toEqual([{ hour: 0, low: 100, median: 100, high: 100 }]);
});

test("every night and bot has an estimate within the first few percent of the work", async () => {
  const seen: { done: number; estimated: boolean }[] = [];
  const map = mapFrom(corridor({}));
  await analyze(map, soloPool(), { runs: 100, onProgress: (progress) => seen.push(progress) });
  expect(seen.find(({ estimated }) => estimated)?.done).toBe(0.02);
  expect(seen.at(-1)?.done).toBe(1);
});

test("a cancel stops the work, and the same workers then play another map", async () => {
  const pool = new WorkerPool([lane(), lane(0, 3)]);
  const stopper = new AbortController();
  let reports = 0;
  const onProgress = () => ++reports === 3 && stopper.abort();
  const endless = analyze(pizzeria, pool, { runs: 1e9, signal: stopper.signal, onProgress });
  await expect(endless).rejects.toBeInstanceOf(Canceled);
  const map = mapFrom(corridor({}, oneNight(20)));
  expect(await analyze(map, pool, { runs: 9 })).toEqual(
    await analyze(map, soloPool(), { runs: 9 }),
  );
  expect(reports).toBe(3);
});

test("a worker that dies fails the analysis rather than hanging it", async () => {
  const pool = new WorkerPool(
    [{ play: () => new Promise(() => {}) }],
    Promise.reject(new Error("Gone.")),
  );
  await expect(analyze(pizzeria, pool, { runs: 1 })).rejects.toThrow("Gone.");
});

test("Wilson's interval matches Newcombe's worked examples", () => {
  const rounded = (wins: number, runs: number) =>
    wilsonInterval(wins, runs).map((end) => Number(end.toFixed(4)));
  expect(rounded(81, 263)).toEqual([0.2553, 0.3662]);
  expect(rounded(0, 20)).toEqual([0, 0.1611]);
  expect(rounded(29, 29)).toEqual([0.883, 1]);
});

test("labels never round a rate to certainty", () => {
  expect([0, 0.001, 0.456, 0.999, 1].map(percentLabel)).toEqual([
    "0%",
    "<1%",
    "46%",
    ">99%",
    "100%",
  ]);
  expect(intervalLabel([0.419, 0.501])).toBe("41–51%");
  expect([[2], [1, 2], [1, 2, 3, 5]].map(nightsLabel)).toEqual([
    "night 2",
    "nights 1 and 2",
    "nights 1–3 and 5",
  ]);
});

test.each([
  [corridor({}, oneNight(20)), /^Fair on night 1/],
  [corridor({}, oneNight(0)), /^Too easy on night 1: doing nothing wins 100%/],
  [corridor({ doorWait: [0, 0] }, oneNight(20)), /^Too hard on night 1.*Freddy gets in.*doorWait/],
  [corridor({}, { ...oneNight(20), rules: { drainPerBar: 0.27 } }), /^Too hard.*power runs out/],
])("the verdict names the trouble: %#", async (text, verdict) => {
  const map = mapFrom(text);
  const results = await analyze(map, soloPool(), { runs: 30, bots: ["expert", "idle"] });
  expect(verdictOn(map, results).map((remark) => remark.text)).toEqual([
    expect.stringMatching(verdict),
  ]);
});

test("a handful of runs is not called fair", async () => {
  const results = await analyze(pizzeria, soloPool(), { runs: 4, nights: [1] });
  expect(verdictOn(pizzeria, results)[0].text).toMatch(/^Too close to call/);
});

test("the text report has every chart, and prints no control character from a name", async () => {
  const map = mapFrom(corridor({ id: "__proto__", name: "Red\u001b[31m" }));
  const report = reportOn(map, await analyze(map, soloPool(), { runs: 4, bots: ["idle"] }));
  expect(report).toMatch(/Win rates[^]*Who kills the idle bot[^]*Red[^]*power[^]*Visits[^]*Hall/);
  expect(report).not.toContain("\u001b");
  expect(report).not.toMatch(/undefined|NaN/);
});
