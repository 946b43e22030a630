/** Whole nights a second on one core, their cost in time and memory, and the editor's first estimate. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { buildCommandLine } from "../scripts/bundles.ts";
import { analyze } from "../src/analysis/analyze.ts";
import { WorkerPool } from "../src/analysis/worker-pool.ts";
import { NightWorker } from "../src/analysis/night-worker.ts";
import type { BotName } from "../src/bots/registry.ts";
import type { GameMap } from "../src/building/game-map.ts";
import type { NightSetup } from "../src/engine/setup.ts";
import { generateMap } from "../src/map/generate.ts";
import { loadMap } from "../src/map/load.ts";
import { withBrowser } from "./browser.ts";
import type { Figure } from "./figure.ts";
import type { NightRate } from "./night-rate.ts";

const BUNDLE = join(import.meta.dirname, "..", ".cache", "bench-cli");
const SHIPPED = ["pizzeria", "warehouse", "showboat", "clock-tower", "ghost-train", "classic"];
/** V8 optimizes each process a little differently. */
const PROCESSES = 5;
const EVERY_TOOL = ["doors", "lights", "seal", "lure", "mask", "flash", "wind", "reboot"];

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];
const read = (path: string): string => readFileSync(new URL(path, import.meta.url), "utf8");
/** As first released, so that its figures compare from one version to the next. */
const FIRST_PIZZERIA = read("../tests/fixtures/243f2f8/rooms/pizzeria.json");
const pizzeria = loadMap(FIRST_PIZZERIA).map as GameMap;

/** In a process of its own, as `analyze` plays it: code that has met many offices is slower in each. */
function rateOn(
  text: string,
  bot: BotName = "expert",
  setup: Partial<NightSetup> = { night: 6 },
): NightRate {
  const args = [join(BUNDLE, "night-rate.js"), bot, JSON.stringify(setup)];
  return JSON.parse(
    execFileSync(process.execPath, args, { input: text, encoding: "utf8" }),
  ) as NightRate;
}

function speedWithTools(): Figure[] {
  const unit = "nights/s";
  const [small, large] = [50, 500].map(
    (rooms) => rateOn(generateMap({ seed: 1, rooms, tools: EVERY_TOOL })).warm,
  );
  return [
    ...SHIPPED.map((name) => ({
      name: `Expert, ${name}, night 6`,
      value: median(
        Array.from({ length: PROCESSES }, () => rateOn(read(`../rooms/${name}.json`)).warm),
      ),
      unit,
      atLeast: 1500,
    })),
    { name: "Expert, 50 rooms with every tool", value: small, unit },
    { name: "Expert, 500 rooms with every tool", value: large, unit },
    { name: "With every tool, 500 rooms against 50", value: small / large, unit: "×", atMost: 10 },
  ];
}

function speed(): Figure[] {
  const unit = "nights/s";
  const levels = pizzeria.animatronics.map(() => Array<number>(6).fill(20));
  const { cold, warm: expert } = rateOn(FIRST_PIZZERIA);
  const busiest = rateOn(FIRST_PIZZERIA, "expert", { levels, extraBars: 0 }).warm;
  const casual = rateOn(FIRST_PIZZERIA, "casual").warm;
  const [small, large] = [50, 500].map((rooms) => rateOn(generateMap({ seed: 1, rooms })).warm);
  return [
    { name: "Expert, first pizzeria, night 6", value: expert, unit, atLeast: 1500 },
    { name: "  the first 4,000 nights, from cold", value: cold, unit, atLeast: 1500 },
    { name: "Expert, first pizzeria, every level at 20", value: busiest, unit },
    { name: "Casual, first pizzeria, night 6", value: casual, unit },
    { name: "Expert, 50 generated rooms, night 6", value: small, unit },
    { name: "Expert, 500 generated rooms, night 6", value: large, unit },
    { name: "A night on 500 rooms against one on 50", value: small / large, unit: "×", atMost: 10 },
  ];
}

/** The heap is weighed inside one analysis, while all that it holds is still alive. */
async function memory(): Promise<Figure> {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc") as () => void;
  const weights: number[] = [];
  const onProgress = ({ done }: { done: number }): void => {
    if (done < (weights.length === 0 ? 0.1 : 1)) return;
    // The buffers that one collection finds dead are freed only by the next.
    collect();
    collect();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    weights.push(heapUsed + arrayBuffers);
  };
  const pool = new WorkerPool([new NightWorker(() => performance.now())]);
  await analyze(pizzeria, pool, { runs: 20_000, nights: [6], bots: ["expert"], onProgress });
  const value = (weights[1] - weights[0]) / 1e6;
  return { name: "Memory gained from run 2,000 to run 20,000", value, unit: "MB", atMost: 0.5 };
}

/** From the click on the tab, with the workers yet to start, to a chart of every night and bot. */
function firstEstimate(): Promise<Figure> {
  return withBrowser(async ({ newPage }) => {
    const times: number[] = [];
    for (let round = 0; round < 3; round++) {
      const page = await newPage();
      await page.goto("?editor&debug");
      const tab = page.getByRole("tab", { name: "Fairness" });
      await tab.waitFor();
      await page.waitForLoadState("networkidle");
      const ms = await tab.evaluate(async (button: HTMLElement) => {
        const startMs = performance.now();
        button.click();
        while (!document.querySelector(".analysis-report"))
          await new Promise(requestAnimationFrame);
        return performance.now() - startMs;
      });
      times.push(ms);
      await page.close();
    }
    return { name: "The editor's first estimate", value: median(times), unit: "ms", atMost: 500 };
  });
}

export async function run(): Promise<Figure[]> {
  await buildCommandLine(BUNDLE, [join(import.meta.dirname, "night-rate.ts")]);
  return [...speed(), ...speedWithTools(), await memory(), await firstEstimate()];
}
