/** From an edit to the redrawn plan, in the built game. */
import type { Page } from "@playwright/test";
import { packLink } from "../src/core/link.ts";
import { generateMap } from "../src/map/generate.ts";
import { withBrowser } from "./browser.ts";
import type { Figure } from "./figure.ts";

const BUDGETS = [
  { rooms: 50, atMost: 16 },
  { rooms: 500, atMost: 100 },
];
const WARM_UP_EDITS = 10;
const EDITS = 40;

/**
 * Moves the selected room to and fro with the keys. Each edit is made at the start of a frame, and
 * timed until the page has finished that frame's style, layout and paint.
 */
function timeEdits(count: number): Promise<number[]> {
  const plan = document.querySelector(".ed-plan") as Element;
  const place = (): unknown => plan.querySelector(".ed-room.picked rect")?.getAttribute("x");
  const timeOne = (key: string): Promise<number> =>
    new Promise((resolve, reject) => {
      requestAnimationFrame(() => {
        const before = place();
        const startMs = performance.now();
        plan.dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey: true }));
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => {
          if (place() === before) reject(new Error("The plan was not redrawn in that frame."));
          resolve(performance.now() - startMs);
        };
        port2.postMessage(null);
      });
    });
  return (async () => {
    const times: number[] = [];
    for (let edit = 0; edit < count; edit++)
      times.push(await timeOne(edit % 2 ? "ArrowLeft" : "ArrowRight"));
    return times;
  })();
}

async function measure(page: Page, rooms: number, atMost: number): Promise<Figure[]> {
  await page.goto(`./?debug#map=${packLink(generateMap({ seed: 1, rooms }))}`);
  await page.getByRole("button", { name: "Edit it" }).click();
  await page.locator(".ed-plan").press("ArrowUp");
  const figures: Figure[] = [];
  for (const pane of ["Edit", "Text"]) {
    await page.getByRole("tab", { name: pane }).click();
    const times = (await page.evaluate(timeEdits, WARM_UP_EDITS + EDITS)).slice(WARM_UP_EDITS);
    const value = times.sort((a, b) => a - b)[EDITS / 2];
    const name = `edit to redrawn plan, ${rooms} rooms, ${pane} tab (median)`;
    figures.push({ name, value, unit: "ms", atMost });
  }
  await page.close();
  return figures;
}

export async function run(): Promise<Figure[]> {
  return withBrowser(async ({ newPage }) => {
    const figures: Figure[] = [];
    for (const { rooms, atMost } of BUDGETS)
      figures.push(...(await measure(await newPage(), rooms, atMost)));
    return figures;
  });
}
