/** Plays the game in a page, as a guard would. */
import { test as base, expect, type Page } from "@playwright/test";
import { playNight } from "../../src/bots/play.ts";
import type { Command } from "../../src/night/command.ts";
import type { PlayerView } from "../../src/night/player-view.ts";
import { pizzeria } from "../pizzeria.ts";

/** Any uncaught error in the page, or breach of its content security policy, fails the test. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on("console", (message) => {
      if (/Content Security Policy/.test(message.text())) faults.push(message.text());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name }).first();

export const view = (page: Page): Promise<PlayerView> =>
  page.evaluate(() => (window as any).untilSix.view());

export const inspect = (page: Page) => page.evaluate(() => (window as any).untilSix.inspect());

export const advance = (page: Page, seconds: number) =>
  page.evaluate((by) => (window as any).untilSix.advance(by), seconds);

/** Waits until a night takes commands. */
export async function atPost(page: Page) {
  await page.locator(".post:not([inert])").waitFor();
}

export async function openNight(page: Page, query = "night=1&seed=1&debug=manual") {
  await page.goto(`./?${query}`);
  await atPost(page);
}

/** Past the intro card. */
export async function clockIn(page: Page) {
  await page.getByText("12:00 AM").waitFor();
  await atPost(page);
}

/** What the expert bot does in the night that the page is playing, and how that ends. */
export async function expertPlan(page: Page) {
  const steps: { t: number; command: Command }[] = [];
  const listener = (event) => event.type === "command" && steps.push(event);
  const night = playNight(pizzeria, (await inspect(page)).setup, "expert", { listener });
  return { steps, outcome: night.outcome, hash: night.hash() };
}

/** Plays the expert's night through a device, and checks that each press did what it should. */
export async function playWith(page: Page, perform: (command: Command) => Promise<unknown>) {
  const { steps } = await expertPlan(page);
  let seconds = 0;
  for (const { t, command } of steps) {
    await advance(page, t - seconds);
    seconds = t;
    if (!hasEffect(await view(page), command)) await perform(command);
    await expect
      .poll(async () => hasEffect(await view(page), command), { intervals: [30] })
      .toBe(true);
  }
  await advance(page, 360);
}

function hasEffect(now: PlayerView, command: Command) {
  if (command.type === "door") return now.shut.includes(command.door) === command.shut;
  if (command.type === "light") return (now.light === command.door) === command.on;
  return command.type === "monitor" ? now.monitor === command.up : now.camera === command.room;
}

/** Wins the page's night at once, starting over on the rare seed that beats the expert. */
export async function winQuickly(page: Page) {
  let plan = await expertPlan(page);
  while (plan.outcome !== "survived") {
    await page.keyboard.press("KeyP");
    await button(page, "Start over").click();
    await clockIn(page);
    plan = await expertPlan(page);
  }
  await page.evaluate((steps) => {
    const { advance: pass, send, view: see } = (window as any).untilSix;
    for (const { t, command } of steps) {
      pass(t - see().seconds);
      send(command);
    }
    pass(360);
  }, plan.steps);
}

export function cameraButton(page: Page, room: string) {
  return button(page, `: ${pizzeria.rooms.find(({ id }) => id === room)!.name}`);
}

/** Playwright reports every page as visible. */
export function hideTab(page: Page) {
  return page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
}

/** Stores a map of the player's own, which `?map=draft:mine` then opens. */
export async function keepDraft(page: Page, map: object) {
  await page.goto("./?debug");
  await page.evaluate(
    (text) =>
      localStorage.setItem(
        "until-six/draft/mine",
        JSON.stringify({ version: 1, name: "Mine", text }),
      ),
    JSON.stringify(map),
  );
}

/** A hall and an office, with nobody in them. */
export const EMPTY_MAP = {
  name: "Shed",
  rooms: [{ id: "hall" }, { id: "office" }],
  links: [{ from: "hall", to: "office", door: "left" }],
  animatronics: [],
};
