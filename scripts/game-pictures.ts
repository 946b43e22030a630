/** Retakes the README's screenshots, by playing the game. */
import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import sharp, { type OverlayOptions } from "sharp";
import { withBrowser } from "../bench/browser.ts";
import { DECORS } from "../src/core/vocabulary.ts";
import type { Command } from "../src/night/command.ts";
import type { Inspection } from "../src/night/night.ts";
import type { PlayerView } from "../src/night/player-view.ts";
import { snapshot } from "./snapshot.ts";

/** For the turn, the monitor's flip and the static to end. */
const SETTLE_MS = 2500;
const CELL = { width: 400, height: 225 };

interface Hook {
  advance(seconds: number): void;
  inspect(): Inspection;
  send(command: Command): void;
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

/** For each building, its office above the camera where someone starts. */
async function buildings(page: Page): Promise<void> {
  const cells: OverlayOptions[] = [];
  for (const [column, decor] of DECORS.entries()) {
    await page.goto(`./?night=6&seed=3&map=${decor}&debug=manual`);
    await page.locator(".post:not([inert])").waitFor();
    await page.addStyleTag({
      content: ".post { visibility: hidden } .stage { visibility: visible }",
    });
    for (const row of [0, 1]) {
      if (row === 1) await page.evaluate(watchSomeone);
      await page.waitForTimeout(SETTLE_MS);
      const input = await sharp(await page.screenshot())
        .resize(CELL)
        .toBuffer();
      cells.push({ input, left: column * CELL.width, top: row * CELL.height });
    }
  }
  const size = { width: DECORS.length * CELL.width, height: 2 * CELL.height };
  await sharp({ create: { ...size, channels: 3, background: "black" } })
    .composite(cells)
    .webp({ quality: 80 })
    .toFile(fileURLToPath(new URL("../docs/pictures/buildings.webp", import.meta.url)));
}

/** Runs in the page. */
function watchSomeone(): void {
  const { untilSix } = window as unknown as { untilSix: Hook };
  untilSix.send({ type: "monitor", up: true });
  for (const { room } of untilSix.inspect().animatronics) {
    untilSix.send({ type: "camera", room: room ?? "" });
    if (untilSix.view().seen.length > 0) return;
  }
}

await withBrowser(async ({ newPage }) => {
  const page = await newPage();
  await until(page, 3, "west-corner", ["bonnie"]);
  await page.keyboard.down("KeyQ");
  await take(page, "office");
  await page.keyboard.up("KeyQ");

  await until(page, 1, "dining", ["freddy", "chica"]);
  await page.keyboard.press("Space");
  await page.keyboard.press("ArrowDown");
  await take(page, "monitor");

  await page.goto("./?debug");
  await take(page, "title");
  await buildings(page);
});
