import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { advance, atPost, button, clockIn, openNight, test, view } from "./guard.ts";

test.use({ serviceWorkers: "block" });

const LINK = `#tape=${readFileSync("tests/fixtures/tapes/caught-link.txt", "utf8").trim()}`;

const title = (page: Page) => page.getByRole("region", { name: "Title screen" });
const paused = (page: Page) => page.getByRole("dialog", { name: "Paused" });
const verdict = (page: Page) => page.getByRole("group", { name: "How it ended" });
const editor = (page: Page) => page.locator(".ed-workspace");

/** Back, on a screen that takes one step and then returns to its own entry. */
async function stepBack(page: Page) {
  await page.evaluate(
    () =>
      new Promise<void>((resolve) => {
        addEventListener("popstate", ({ state }) => state.depth > 0 && resolve());
        history.back();
      }),
  );
}

test("Back and Forward go between the title and each screen, and then Back leaves", async ({
  page,
}) => {
  await page.goto("./?debug");
  const screens = {
    Options: page.getByRole("region", { name: "Options" }),
    Building: page.getByRole("region", { name: "Choose a building" }),
    "Choose a night": page.locator(".page"),
    "Custom night": page.getByLabel("Freddy"),
    Scores: page.getByRole("region", { name: "Top ten" }),
    Credits: page.getByRole("region", { name: "Credits" }),
    "Map editor": editor(page),
    Arcade: page.locator(".menu:not(.title)"),
  };
  for (const [name, screen] of Object.entries(screens)) {
    await button(page, name).click();
    await expect(screen).toBeVisible();
    await page.goBack();
    await expect(title(page)).toBeVisible();
    await expect(page).toHaveURL(/\?debug=?$/);
    await page.goForward();
    await expect(screen).toBeVisible();
    await page.goBack();
  }
  await button(page, "Options").click();
  await page.keyboard.press("Escape");
  await expect(title(page)).toBeVisible();
  await page.evaluate(() => history.back());
  await page.waitForURL("about:blank");
});

test("Back pauses a night, then leaves it whole, and Forward returns to it", async ({ page }) => {
  await page.goto("./?debug=manual");
  await button(page, "New game").click();
  await clockIn(page);
  await advance(page, 12);
  const { seconds } = await view(page);
  await stepBack(page);
  await button(page, "Options").click();
  await stepBack(page);
  await expect(paused(page)).toBeVisible();
  await page.goBack();
  await expect(title(page)).toBeVisible();
  await page.goForward();
  await button(page, "Resume the night").click();
  await button(page, /^Resume$/).click();
  await atPost(page);
  expect((await view(page)).seconds).toBe(seconds);
  await stepBack(page);
  await page.goBack();
  await page.reload();
  await expect(button(page, "Resume the night")).toBeVisible();
});

test("Back pauses a game that the address began, and steps out of a playtest", async ({ page }) => {
  await openNight(page);
  await advance(page, 7);
  await stepBack(page);
  await expect(paused(page)).toBeVisible();
  await expect(page).toHaveURL(/night=1/);
  await page.goBack();
  await expect(title(page)).toBeVisible();
  await page.goForward();
  await expect(paused(page)).toBeVisible();
  expect((await view(page)).seconds).toBe(7);

  await page.goto("./?arcade=chase&debug=manual");
  await page.locator(".arcade-game").waitFor();
  await stepBack(page);
  await expect(paused(page)).toBeVisible();

  await page.goto("./?editor&debug=manual");
  await editor(page).waitFor();
  await page.keyboard.press("F4");
  await atPost(page);
  await stepBack(page);
  await page.goBack();
  await expect(editor(page)).toBeVisible();
});

test("a tape opens from a pasted link or the title's button, and Back closes it", async ({
  page,
}) => {
  await page.goto("./?debug");
  await title(page).waitFor();
  const openFile = async (path: string) => {
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      button(page, "Open a tape").click(),
    ]);
    await chooser.setFiles(path);
  };
  await openFile("rooms/pizzeria.json");
  await expect(page.getByRole("alert")).toContainText("tape");
  const ways = [
    () => page.evaluate((hash) => (location.hash = hash), LINK),
    () => openFile("tests/fixtures/tapes/survived.json"),
  ];
  for (const open of ways) {
    await open();
    const told = await verdict(page).innerText();
    await page.goBack();
    await expect(title(page)).toBeVisible();
    await page.goForward();
    expect(await verdict(page).innerText()).toBe(told);
    await page.goBack();
  }
  // From someone else's link, Back returns to where the link was.
  await page.goto("about:blank");
  await page.goto(`./?debug${LINK}`);
  await verdict(page).waitFor();
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});
