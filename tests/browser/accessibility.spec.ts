import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { advance, button, clockIn, test, winQuickly } from "./guard.ts";

async function expectAccessible(page: Page, screen: string) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => `${screen}: ${id} at ${nodes[0].html}`)).toEqual([]);
}

test("axe finds nothing serious in the menus", async ({ page }) => {
  await page.goto("./");
  await button(page, "Continue").waitFor();
  await expectAccessible(page, "warning");
  await button(page, "Continue").click();
  await expectAccessible(page, "title");
  for (const name of [
    "Building",
    "Choose a night",
    "Custom night",
    "Scores",
    "Credits",
    "Options",
  ]) {
    await page.keyboard.press("Escape");
    await button(page, name).click();
    await expectAccessible(page, name);
  }
  for (const name of ["Sound", "Keys", /^Save$/]) {
    await button(page, name).click();
    await expectAccessible(page, String(name));
  }
});

test("axe finds nothing serious in a night or after it", async ({ page }) => {
  test.slow();
  await page.goto("./?debug=manual");
  await button(page, "New game").click();
  await expectAccessible(page, "intro");
  await page.locator(".post:not([inert])").waitFor();
  await advance(page, 5);
  await expectAccessible(page, "office");
  await page.keyboard.press("Space");
  await page.keyboard.press("F1");
  await expect(page.getByRole("log")).toContainText("Show Stage: Freddy");
  await expectAccessible(page, "monitor and x-ray");
  await page.keyboard.press("KeyP");
  await expectAccessible(page, "pause");
  await page.reload();
  await button(page, "Resume the night").waitFor();
  await expectAccessible(page, "offer to resume");
  await button(page, "Give it up").click();
  await button(page, "New game").click();
  await clockIn(page);
  await advance(page, 360);
  await button(page, "Review the tape").waitFor();
  await expectAccessible(page, "game over");
  await page.evaluate(() => {
    const save = JSON.parse(localStorage.getItem("until-six/save")!);
    save.progress = [{ map: "pizzeria", next: 6, won: [5], challenges: [], endlessHours: 0 }];
    localStorage.setItem("until-six/save", JSON.stringify(save));
  });
  await page.reload();
  await button(page, "Scores").click();
  await expectAccessible(page, "a table of scores");
  await button(page, "Back").click();
  await button(page, "Continue").click();
  await clockIn(page);
  await winQuickly(page);
  await button(page, "Clock out").waitFor();
  await expectAccessible(page, "6 AM");
  await button(page, "Clock out").click();
  await expectAccessible(page, "ending");
});
