import { expect, type Page } from "@playwright/test";
import {
  advance,
  atPost,
  button,
  clockIn,
  EMPTY_MAP,
  inspect,
  keepDraft,
  openNight,
  test,
  view,
  winQuickly,
} from "./guard.ts";

test("the campaign runs from night 1 to the ending, across a reload", async ({ page }) => {
  test.slow();
  await page.goto("./?debug=manual");
  await button(page, "New game").click();
  for (let night = 1; night <= 6; night++) {
    await clockIn(page);
    expect((await inspect(page)).setup.night).toBe(night);
    await winQuickly(page);
    if (night === 3) {
      await page.reload();
      await button(page, "Continue Night 4").click();
    } else {
      await button(page, night < 6 ? `On to night ${night + 1}` : "Clock out").click();
    }
  }
  await expect(page.getByText("You punch the dusty card first")).toBeVisible();
  await button(page, "The end").click();
  await expect(page.getByRole("img", { name: "Star earned: Finish the campaign" })).toBeVisible();
  await button(page, "Scores").click();
  await expect(page.getByRole("row")).toHaveCount(7);
  await button(page, "Back").click();
  await button(page, "Choose a night").click();
  await expect(page.getByRole("button", { name: /won: replay/ })).toHaveCount(6);
});

test("a custom night takes its levels, blackout and seed, and its score is signed and marked", async ({
  page,
}) => {
  await page.goto("./?debug=manual");
  await button(page, "Options").click();
  await page.getByLabel("Difficulty").selectOption("Easy");
  await button(page, "Back").click();
  await button(page, "Custom night").click();
  await button(page, "No Way to Six").click();
  await page.getByLabel("Foxy").fill("0");
  await page.getByLabel("Blackout").selectOption("A last chance");
  await page.getByLabel("Seed").fill("77");
  await button(page, "Start").click();
  await clockIn(page);
  const { setup } = await inspect(page);
  expect(setup).toMatchObject({ seed: 77, blackout: "grace", difficulty: "easy" });
  expect(setup.levels.map(([level]) => level)).toEqual([20, 20, 20, 0]);
  await advance(page, 360);
  await page.getByLabel("Your name").fill("<b>Me</b>");
  await page.reload();
  await button(page, "Scores").click();
  await button(page, "Custom night").click();
  await expect(page.getByRole("row").last()).toContainText(/<b>Me<\/b>.*lost, easy/);
});

test("an endless shift goes on past 6 AM with power given back, and counts when left", async ({
  page,
}) => {
  await keepDraft(page, { ...EMPTY_MAP, rules: { hourSeconds: 10, drainPerBar: 1.5 } });
  await page.goto("./?map=draft:mine&debug=manual");
  await button(page, "Endless shift").click();
  await clockIn(page);
  await advance(page, 59);
  expect((await view(page)).power).toBeCloseTo(100 - 59 * 1.5, 0);
  await advance(page, 2);
  expect(await view(page)).toMatchObject({ hour: 6, outcome: null });
  expect((await view(page)).power).toBeCloseTo(100 - 61 * 1.5 + 75, 0);
  await expect(page.locator(".time")).toContainText(/12 AM\s*Endless night 2/);
  await advance(page, 30);
  await page.keyboard.press("KeyP");
  await button(page, "Title screen").click();
  await expect(page.getByRole("img", { name: "Star earned: Last 9 hours" })).toBeVisible();
  await button(page, "Scores").click();
  await button(page, "Endless shift").click();
  await expect(page.getByRole("row").last()).toContainText("9 h");
});

test("in an endless shift, levels rise each hour", async ({ page }) => {
  await page.goto("./?debug=manual");
  await button(page, "Endless shift").click();
  await clockIn(page);
  const { setup, animatronics } = await inspect(page);
  expect(setup.endless).toBe(true);
  await page.keyboard.press("KeyA");
  await page.keyboard.press("KeyD");
  await advance(page, 125);
  expect((await inspect(page)).animatronics[0].level).toBe(animatronics[0].level + 2);
  await expect(page.getByText("Endless night 1")).toBeVisible();
});

async function reloadAndResume(page: Page) {
  await page.reload();
  await button(page, "Resume the night").click();
  await page
    .getByRole("dialog", { name: "Paused" })
    .getByRole("button", { name: "Resume" })
    .click();
  await atPost(page);
}

test("reloading in a night offers to resume it, paused, where it was", async ({ page }) => {
  await page.goto("./?debug=manual");
  await button(page, "New game").click();
  await clockIn(page);
  await page.keyboard.press("KeyA");
  await advance(page, 30);
  await page.keyboard.press("KeyD");
  await advance(page, 41.5);
  const { hash } = await inspect(page);
  await reloadAndResume(page);
  expect((await inspect(page)).hash).toBe(hash);
  expect(await view(page)).toMatchObject({ seconds: 71.5, shut: ["left", "right"] });
  await page.keyboard.press("KeyP");
  await button(page, "Title screen").click();
  await page.reload();
  await expect(button(page, "New game")).toBeVisible();
  await expect(button(page, "Resume the night Night 1")).toBeFocused();
});

test("a light held at the reload is off in the resumed night", async ({ page }) => {
  await page.goto("./?debug=manual");
  await button(page, "New game").click();
  await clockIn(page);
  await page.keyboard.down("KeyQ");
  await advance(page, 2);
  await reloadAndResume(page);
  expect(await view(page)).toMatchObject({ seconds: 2, light: null, bars: 1 });
});

test("the first launch warns once, and follows prefers-reduced-motion", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("./");
  for (const name of ["No flashes", "Less motion", "Gentle jumpscares"]) {
    await expect(page.getByLabel(name)).toBeChecked();
  }
  await page.getByLabel("Gentle jumpscares").press("Enter");
  await button(page, "Continue").click();
  await page.reload();
  await button(page, "Options").click();
  await expect(page.getByLabel("Gentle jumpscares")).not.toBeChecked();
  await button(page, "Reset to defaults").click();
  await expect(page.getByLabel("Gentle jumpscares")).toBeChecked();
});

test("a rebound key works after a reload, and its conflict is explained", async ({ page }) => {
  await page.goto("./?debug");
  await button(page, "Options").click();
  await button(page, "Keys").click();
  await button(page, "Left door, first key").click();
  await page.keyboard.press("Space");
  await expect(page.getByRole("alert")).toContainText(
    'Space cannot be both "Left door" and "Monitor". "Monitor" now has S.',
  );
  await expect(button(page, "Left door, first key: Space")).toBeVisible();
  await button(page, "Pause, first key").click();
  await page.keyboard.press("Escape");
  await expect(button(page, "Pause, first key: P")).toBeVisible();
  await openNight(page);
  await page.keyboard.press("Space");
  expect(await view(page)).toMatchObject({ shut: ["left"], monitor: false });
});

test("the title screen offers every shipped map and a random building", async ({ page }) => {
  await page.goto("./?debug=manual");
  await button(page, "Building").click();
  await button(page, "Classic").click();
  await expect(page.getByRole("heading", { name: "Classic" })).toBeVisible();
  await button(page, "Random building").click();
  await expect(page.getByRole("heading", { name: "Classic" })).toBeHidden();
  await button(page, "Play here").click();
  await button(page, "Choose a night").click();
  await button(page, "Night 6").click();
  await clockIn(page);
  await advance(page, 10);
  expect((await view(page)).seconds).toBe(10);
});
