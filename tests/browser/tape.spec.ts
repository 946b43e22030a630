import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { playNight } from "../../src/bots/play.ts";
import { packLink } from "../../src/core/link.ts";
import { loadMap } from "../../src/map/load.ts";
import type { NightEvent } from "../../src/night/events.ts";
import { playTape, readTape, writeTape } from "../../src/replay/tape.ts";
import { fixture } from "../replay/recordings.ts";
import { button, openNight, test } from "./guard.ts";

const CAUGHT = fixture("caught.json").toString();

const clock = (page: Page) => page.getByTestId("tape-clock");

async function openLink(page: Page, text: string) {
  await page.goto(`./?debug#tape=${packLink(text)}`);
}

test("a browser and Node give the same hash for the same night", async ({ page }) => {
  const { map } = loadMap(readFileSync(new URL("../../rooms/pizzeria.json", import.meta.url)));
  const events: NightEvent[] = [];
  const night = playNight(map!, { night: 3, seed: 7 }, "expert", {
    listener: (event) => events.push(event),
  });
  const commands = events.filter((event) => event.type === "command");
  expect(commands.length).toBeGreaterThan(20);

  await openNight(page, "night=3&seed=7&debug=manual");
  const hash = await page.evaluate((commands) => {
    const game = (window as any).untilSix;
    for (const { t, command } of commands) {
      game.advance(t - game.view().seconds);
      game.send(command);
    }
    game.advance(360);
    return game.inspect().hash;
  }, commands);
  expect(hash).toBe(night.hash());
});

test("a lost night is reviewed, and its saved tape plays the same in Node", async ({ page }) => {
  await openNight(page, "night=5&seed=7&debug=manual");
  const hash = await page.evaluate(() => {
    const game = (window as any).untilSix;
    game.advance(3);
    game.send({ type: "light", door: "left", on: true });
    game.advance(360);
    return game.inspect().hash;
  });
  await button(page, "Review the tape").click();
  await button(page, "The cue you missed").click();
  await expect(page.getByRole("list", { name: "Latest events" })).toContainText("! You hear");
  await expect(page.getByText("left light on")).toBeVisible();

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save").click(),
  ]);
  expect(download.suggestedFilename()).toBe("pizzeria-night-5-seed-7.tape.json");
  expect(playTape(readTape(readFileSync(await download.path()))).hash()).toBe(hash);
});

test("a tape plays, pauses and scrubs by keyboard", async ({ page }) => {
  await openLink(page, CAUGHT);
  await expect(button(page, "Play")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(clock(page)).not.toHaveText("12:00 AM");
  await page.keyboard.press("Enter");

  await page.keyboard.press("ArrowUp");
  await expect(page.getByRole("slider", { name: "Time" })).toBeFocused();
  await page.keyboard.press("End");
  await expect(page.getByRole("list", { name: "Latest events" })).toContainText("You are caught");
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await expect(clock(page)).toHaveText("12:01 AM");
  await page.keyboard.press("Escape");
  await expect(clock(page)).toBeHidden();
});

test("a tape stops at its end, and Play starts it over", async ({ page }) => {
  await openLink(page, CAUGHT);
  await page.getByRole("slider").fill("258");
  await button(page, "Play").click();
  await expect(clock(page)).toHaveText("4:19 AM");
  await button(page, "Play").click();
  await expect(clock(page)).toHaveText(/^12:/);
  await expect(button(page, "Pause")).toBeVisible();
});

test("a gamepad reaches the timeline and moves along it", async ({ page }) => {
  await page.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const pad = {
      index: 0,
      id: "Pad",
      connected: true,
      mapping: "standard",
      axes: [0, 0],
      buttons,
    };
    Object.assign(navigator, { getGamepads: () => [pad] });
  });
  const tap = (index: number) =>
    page.evaluate(async (index) => {
      const gamepad = navigator.getGamepads()[0]!;
      dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad }));
      for (const pressed of [true, false]) {
        Object.assign(gamepad.buttons[index], { pressed, value: Number(pressed) });
        await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      }
    }, index);
  const [UP, RIGHT] = [12, 15];
  await openLink(page, CAUGHT);
  await expect(button(page, "Play")).toBeFocused();
  await tap(UP);
  await tap(RIGHT);
  await expect(clock(page)).toHaveText(/^12:0[1-9] AM/);
});

test("a copied link opens the same tape", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openLink(page, CAUGHT);
  await button(page, "Copy link").click();
  await expect(page.getByText("Link copied")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.goto("about:blank");
  await page.goto(link.replace("#", "?debug#"));
  await expect(page.getByText("Bonnie came in by the left door at 4:19 AM.")).toBeVisible();
});

test("a tape that plays out differently says so, and shows nothing", async ({ page }) => {
  await openLink(page, writeTape({ ...readTape(CAUGHT), commands: [] }));
  await expect(page.getByRole("alert")).toContainText("does not play out as it was recorded");
  await expect(page.getByRole("slider")).toBeHidden();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 844, height: 390 }, hasTouch: true });

  test("every control fits, a tap scrubs, and axe finds nothing", async ({ page }) => {
    await openLink(page, CAUGHT);
    await page.getByRole("slider").tap();
    await expect(clock(page)).toHaveText(/^2:(09|10|11) AM/);
    for (const control of await page.getByRole("button").all()) {
      await expect(control).toBeInViewport({ ratio: 1 });
    }
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });
});
