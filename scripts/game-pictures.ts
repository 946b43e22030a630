/** Retakes the README's screenshots, by playing the game. */
import type { Page } from "@playwright/test";
import { withBrowser } from "../bench/browser.ts";
import type { Inspection } from "../src/night/night.ts";
import type { PlayerView } from "../src/night/player-view.ts";
import { snapshot } from "./snapshot.ts";

/** For the turn, the monitor's flip and the static to end. */
const SETTLE_MS = 2500;

interface Hook {
  advance(seconds: number): void;
  inspect(): Inspection;
  view(): PlayerView;
}

/** Starts a night, and lets it run until all of these are in the room. */
async function until(page: Page, seed: number, room: string, company: string[]): Promise<void> {
  await page.goto(`./?night=6&seed=${seed}&debug=manual`);
  await page.waitForFunction(() => "untilSix" in window);
  await page.evaluate(
    ([wanted, ids]) => {
      const { untilSix } = window as unknown as { untilSix: Hook };
      const isThere = (id: string): boolean =>
        untilSix.inspect().animatronics.some((who) => who.id === id && who.room === wanted);
      while (!ids.every(isThere)) {
        if (untilSix.view().outcome)
          throw new Error(`With this seed, they never meet in ${wanted}.`);
        untilSix.advance(0.05);
      }
    },
    [room, company] as const,
  );
}

async function take(page: Page, name: string): Promise<void> {
  await page.waitForTimeout(SETTLE_MS);
  await snapshot(page, name);
}

await withBrowser(async ({ newPage }) => {
  const page = await newPage();
  await until(page, 3, "west-corner", ["bonnie"]);
  await page.keyboard.down("KeyQ");
  await take(page, "office");
  await page.keyboard.up("KeyQ");

  await until(page, 3, "dining", ["freddy", "chica"]);
  await page.keyboard.press("Space");
  await page.keyboard.press("ArrowDown");
  await take(page, "monitor");

  await page.goto("./?debug");
  await take(page, "title");
});
