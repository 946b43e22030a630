/** The chasers' searches in the largest shipped maze, and the cabinet's frames without a GPU. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { loadMaze } from "../src/arcade/rules/maze.ts";
import { aStarTo } from "../src/arcade/rules/minds.ts";
import { Random } from "../src/core/random.ts";
import { breadthFirstPath } from "../src/graph/breadth-first.ts";
import { depthFirstPath } from "../src/graph/depth-first.ts";
import { dijkstraPath } from "../src/graph/least-cost.ts";
import { withBrowser } from "./browser.ts";
import type { Figure } from "./figure.ts";

const LARGE_MAZE = join(import.meta.dirname, "..", "rooms", "mazes", "air-ducts.txt");
const SEARCHES = 2000;
const KEYS = ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"];
const TURNS = 12;
const TURN_MS = 500;

function searchFigures(): Figure[] {
  const { maze } = loadMaze(readFileSync(LARGE_MAZE));
  if (!maze) throw new Error(`${LARGE_MAZE} does not load.`);
  const { grid, pellets } = maze;
  const random = new Random(1, "pairs");
  const pairs = Array.from({ length: SEARCHES }, () => [
    random.pick(pellets),
    random.pick(pellets),
  ]);
  const searches: Record<string, (from: number, to: number) => number[] | null> = {
    Dijkstra: (from, to) => dijkstraPath(grid.chaserGraph, from, to),
    "A*": (from, to) => aStarTo(grid, from, to),
    "Breadth-first": (from, to) => breadthFirstPath(grid.chaserGraph, from, to),
    "Depth-first": (from, to) => depthFirstPath(grid.chaserGraph, from, to),
  };
  return Object.entries(searches).map(([name, search]) => {
    const before = process.cpuUsage();
    if (!pairs.every(([from, to]) => search(from, to))) throw new Error(`${name} found no path.`);
    const { user, system } = process.cpuUsage(before);
    const value = (user + system) / 1000 / SEARCHES;
    return { name: `${name}: mean search in the 100 × 30 maze`, value, unit: "ms", atMost: 1 };
  });
}

/** Starts a game from the menu, and counts frames while the player turns twice a second. */
async function framesOf(page: Page, game: string, field: string, label: string): Promise<Figure> {
  await page.goto("?arcade&debug");
  await page.getByRole("combobox", { name: field }).selectOption({ label });
  await page.getByRole("button", { name: new RegExp(`^${game}`, "i") }).click();
  await page.locator(".arcade-field").waitFor();
  const stamps = await page.evaluateHandle(() => {
    const times: number[] = [];
    const note = (nowMs: number): number => times.push(nowMs) && requestAnimationFrame(note);
    requestAnimationFrame(note);
    return times;
  });
  for (let turn = 0; turn < TURNS; turn++) {
    await page.keyboard.press(KEYS[turn % KEYS.length], { delay: TURN_MS });
  }
  const times = await stamps.jsonValue();
  const value = ((times.length - 1) * 1000) / (times[times.length - 1] - times[0]);
  return { name: `${game}: ${label}`, value, unit: "frames/s", atLeast: 55 };
}

export async function run(): Promise<Figure[]> {
  const searches = searchFigures();
  return withBrowser(async ({ newPage }) => {
    const page = await newPage();
    return [
      ...searches,
      await framesOf(page, "Chase", "Maze", "dining room"),
      await framesOf(page, "Chase", "Maze", "air ducts"),
      await framesOf(page, "Escape", "Size", "large"),
    ];
  });
}
