import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { advance, atPost, button, EMPTY_MAP, inspect, keepDraft, test, view } from "./guard.ts";

const SHORT_NIGHTS = { ...EMPTY_MAP, rules: { hourSeconds: 10 } };
const RING = "#####\n#P..#\n#.#.#\n#...#\n#####\n";

const saved = (page: Page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem("until-six/save")!));

/** Holds the clock that tells a run of taps from a fresh press, however slow the machine is. */
const holdInputClock = (page: Page, atMs: number) =>
  page.evaluate((ms) => void (performance.now = () => ms), atMs);

/** Without waiting out the intro card. */
async function clockIn(page: Page) {
  await page.waitForFunction(() => {
    document.querySelector<HTMLElement>(".intro button[aria-disabled=false]")?.click();
    return document.querySelector(".post:not([inert])");
  });
}

/** Plays to the end, and presses Escape as the ending starts. */
async function finishNight(page: Page) {
  await page.evaluate(() => {
    (window as any).untilSix.advance(600);
    dispatchEvent(new KeyboardEvent("keydown", { code: "Escape" }));
  });
  await page.getByRole("dialog", { name: "The night is over" }).waitFor();
}

async function dropMaze(page: Page, name: string, text: string) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const carried = new DataTransfer();
      carried.items.add(new File([file.text], file.name));
      return carried;
    },
    { name, text },
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

test("Escape cannot pause a lost night, and keys tapped on do not press the card", async ({
  page,
}) => {
  await page.goto("./?night=6&seed=1&debug=manual");
  await atPost(page);
  await holdInputClock(page, 1e7);
  await finishNight(page);
  await expect(button(page, "Retry")).toBeFocused();
  for (const key of ["Space", "Escape", "Space"]) await page.keyboard.press(key);
  await expect(button(page, "Retry")).toBeFocused();
  await holdInputClock(page, 2e7);
  await page.keyboard.press("Space");
  await atPost(page);
  expect(await view(page)).toMatchObject({ outcome: null, seconds: 0 });
});

test("a night that is left can be resumed, and two tabs score it once", async ({
  page,
  context,
}) => {
  await keepDraft(page, SHORT_NIGHTS);
  await page.goto("./?map=draft:mine&debug=manual");
  await button(page, "New game").click();
  await clockIn(page);
  await advance(page, 50);
  await page.keyboard.press("KeyP");
  await button(page, "Start over").click();
  await expect(page.getByText("You have lasted 0:50")).toBeVisible();
  await page.keyboard.press("Enter");
  await button(page, "Title screen").click();
  await button(page, "Resume the night").click();
  await button(page, /^Resume$/).click();
  expect((await view(page)).seconds).toBe(50);

  const other = await context.newPage();
  await other.goto("./?debug=manual");
  await button(other, "Not now").waitFor();
  await other.keyboard.press("Escape");
  await button(other, "Resume the night Night 1").click();
  await button(other, /^Resume$/).click();
  await finishNight(other);
  await other.close();
  await finishNight(page);
  await expect(page.getByRole("dialog")).toContainText("finished in another tab");
  expect((await saved(page)).scores).toHaveLength(1);

  await button(page, "Play the cabinet first").click();
  await expect(page.getByRole("heading", { name: "Free play" })).toBeVisible();
  await button(page, "Leave").click();
  await expect(page.getByRole("heading", { name: "Night 2" })).toBeVisible();
});

test("a tape's link leaves a night on offer until it is won, and New game asks", async ({
  page,
}) => {
  await keepDraft(page, SHORT_NIGHTS);
  await page.goto("./?map=draft:mine&debug=manual");
  await button(page, "New game").click();
  await clockIn(page);
  await advance(page, 20);
  const link = readFileSync("tests/fixtures/243f2f8/links/tape.txt", "utf8").trim();
  await page.evaluate((hash) => void (location.hash = hash), link);
  await button(page, /^Back$/).click();
  await expect(button(page, "Resume the night Night 1")).toBeFocused();
  await button(page, "New game").click();
  await clockIn(page);
  await finishNight(page);
  await button(page, "Title screen").click();
  await expect(button(page, "Continue Night 2")).toBeFocused();
  await button(page, "New game").click();
  await expect(page.getByText("from night 2 to night 1")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(button(page, "Continue Night 2")).toBeFocused();
});

test("after a reload, a shift given up is scored, the x-ray is owned to, and a seed is drawn anew", async ({
  page,
}) => {
  await keepDraft(page, SHORT_NIGHTS);
  await page.goto("./?map=draft:mine&debug=manual");
  await button(page, "Endless shift").click();
  await clockIn(page);
  await advance(page, 65);
  await page.reload();
  await button(page, "Give it up").click();
  await button(page, "Custom night").click();
  expect((await saved(page)).scores).toMatchObject([{ seconds: 65, marks: ["6 h"] }]);

  await button(page, "Start").click();
  await clockIn(page);
  const { seed } = (await inspect(page)).setup;
  await page.keyboard.press("F1");
  await advance(page, 5);
  await page.reload();
  await button(page, "Resume the night").click();
  await expect(page.getByRole("dialog")).toContainText("not ranked: the x-ray was on");
  await page.evaluate((old) => void (Math.random = () => (old === 1 ? 0.5 : 0)), seed);
  await button(page, "Start over").click();
  await clockIn(page);
  expect((await inspect(page)).setup.seed).not.toBe(seed);
});

test("a name is typed straight onto a card, and each of the player's mazes keeps its top ten", async ({
  page,
}) => {
  await page.goto("./?arcade=escape&debug=manual");
  await expect(page.getByText("The exit is at the bottom right")).toBeVisible();
  await expect(page.getByText("Pizza scares the band")).toBeHidden();
  await dropMaze(page, "first.txt", RING.replace("P.", "Px"));
  await expect(page.getByRole("alert")).toBeVisible();
  await dropMaze(page, "first.txt", RING);
  await expect(page.getByText("Left 7")).toBeVisible();
  expect(await page.getByRole("alert").count()).toBe(0);
  await expect(page.getByText("Pizza scares the band")).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await advance(page, 0.5);
  await page.keyboard.press("KeyP");
  await button(page, "End the game").click();
  await button(page, "Play again").waitFor();
  await page.getByLabel("Your name").fill(" ");
  expect(await saved(page)).toMatchObject({ name: "Guard", scores: [{ name: "Guard" }] });
  await page.keyboard.press("Enter");
  await page.keyboard.type("Mia F");
  expect(await saved(page)).toMatchObject({
    options: { muted: false },
    scores: [{ name: "Mia F" }],
  });

  await dropMaze(page, "second.txt", RING.replace("P.", "P "));
  await expect(page.getByText("Left 6")).toBeVisible();
  await page.goto("./?arcade&debug");
  await page.getByLabel("Maze").selectOption({ label: "first" });
  await button(page, "Top ten").click();
  await expect(page.getByRole("table")).toContainText("Mia F");
});

test("keys are refused, cleared and reset without a loss, and comfort outlasts a reset", async ({
  page,
}) => {
  const bind = async (slot: string, key: string) => {
    await button(page, new RegExp(`^${slot}, first key`)).click();
    await page.keyboard.press(key);
  };
  await page.goto("./?arcade&debug");
  await button(page, "Options").click();
  await bind("Arcade stop", "ArrowUp");
  await expect(page.getByRole("alert")).toContainText("always steers up");
  await page.keyboard.press("Backspace");
  await expect(button(page, "Arcade stop, first key: none")).toBeFocused();
  await bind("Mute", "Enter");
  await expect(page.getByRole("alert")).toContainText("always works the menus");
  await page.keyboard.press("KeyN");
  await bind("Left", "KeyA");
  await button(page, "Reset").click();
  expect((await saved(page)).options.keys).toEqual({ mute: ["KeyN"] });

  await page.goto("./?debug");
  await button(page, "Options").click();
  await page.getByLabel("No flashes").check();
  await button(page, "Reset").click();
  await expect(page.getByText("Still on: No flashes")).toBeVisible();
  expect((await saved(page)).options).toMatchObject({ noFlashes: true, keys: {} });
  await button(page, "Undo").click();
  expect((await saved(page)).options.keys).toEqual({ mute: ["KeyN"] });
});
