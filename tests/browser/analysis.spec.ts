import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { analyze } from "../../src/analysis/analyze.ts";
import { percentLabel } from "../../src/analysis/rates.ts";
import { FIRST_MAP } from "../../src/editor/model/starters.ts";
import { soloPool } from "../analysis/pools.ts";
import { mapFrom } from "../bots/shipped.ts";
import { button, test } from "./guard.ts";

const SLOW = { timeout: 150_000 };

const panel = (page: Page) => page.getByRole("region", { name: "Fairness" });
const status = (page: Page) => panel(page).getByRole("status");
const winChart = (page: Page) => panel(page).getByRole("img", { name: /^Win rate/ });

async function openPanel(page: Page) {
  await page.goto("./?editor&debug");
  await page.getByRole("tab", { name: "Fairness" }).click();
}

const finish = (page: Page) => expect(status(page)).toContainText("Each bot played", SLOW);

test("the workers reach the same win rates as Node, and the charts can be read aloud", async ({
  page,
}) => {
  await openPanel(page);
  await finish(page);
  const results = await analyze(mapFrom(FIRST_MAP), soloPool(), { runs: 400, bots: ["casual"] });
  const rates = results.map(({ winRate }) => percentLabel(winRate)).join(", ");
  expect(await winChart(page).getAttribute("aria-label")).toContain(`casual: ${rates}.`);
  await expect(panel(page)).toContainText("Fair on nights 1–6");

  await panel(page).getByRole("combobox", { name: "Bot" }).selectOption({ label: "turtle" });
  await expect(panel(page).getByRole("img", { name: /Power out: 100%.*4 AM/ })).toBeVisible();
  for (const summary of await panel(page).locator("summary").all()) await summary.click();
  await expect(panel(page).getByRole("table")).toHaveCount(4);
  expect((await new AxeBuilder({ page }).include(".analysis").analyze()).violations).toEqual([]);
});

test("tuning goes on behind another pane, is one step to undo, and each edit is played on the same workers", async ({
  page,
}) => {
  let workers = 0;
  page.on("worker", () => workers++);
  await openPanel(page);
  await finish(page);
  const before = await winChart(page).getAttribute("aria-label");

  await button(page, "Tune").click();
  await page.getByRole("tab", { name: "Nights" }).click();
  await page.getByText("Tuned.").waitFor(SLOW);
  await page.getByRole("tab", { name: "Fairness" }).click();
  await expect(winChart(page)).not.toHaveAttribute("aria-label", before!);
  await button(page, "Undo").click();
  await expect(winChart(page)).toHaveAttribute("aria-label", before!, SLOW);
  expect(workers).toBe(await page.evaluate(() => navigator.hardwareConcurrency));
});

test("an edit stops the tuning, and says so", async ({ page }) => {
  await openPanel(page);
  await button(page, "Tune").click();
  await page.getByRole("application").press("n");
  await expect(status(page)).toContainText("The edit stopped the tuning.");
});

test("canceling the tuning leaves the map as it was", async ({ page }) => {
  await openPanel(page);
  await button(page, "Tune").click();
  await button(page, "Cancel").click();
  await expect(status(page)).toContainText("Stopped.");
  await button(page, "Run again").click();
  await finish(page);
  await expect(button(page, "Undo")).toBeDisabled();
});
