import { expect } from "@playwright/test";
import { packLink } from "../../src/core/link.ts";
import { writeTape } from "../../src/replay/tape.ts";
import { busyTape, SLOW_TAPE } from "../replay/slow-tape.ts";
import { atPost, button, EMPTY_MAP, test, view } from "./guard.ts";

test("a tape that takes minutes shows its progress, and can be canceled", async ({ page }) => {
  await page.goto(`./?debug#tape=${packLink(writeTape(SLOW_TAPE))}`);
  await expect(page.getByRole("progressbar", { name: "Winding the tape" })).toBeVisible();
  await button(page, "Cancel").click();
  await expect(button(page, "New game")).toBeVisible();
});

test("a tape of a million events opens, and winds to its end", async ({ page }) => {
  await page.goto(`./?debug#tape=${packLink(writeTape(busyTape(4000)))}`);
  await expect(page.getByText("marked and counted only in the last")).toBeVisible();
  await page.getByRole("slider", { name: "Time" }).press("End");
  await expect(page.getByRole("list", { name: "Latest events" })).toContainText("12:40");
  await expect(page.getByText("Doors open, monitor down")).toBeVisible();
});

test("a link whose names have 200,000 accents on one letter opens, and plays", async ({ page }) => {
  const name = `e${"\u0301\u0323".repeat(100_000)}`;
  const rooms = [{ id: "hall", name }, { id: "office" }];
  await page.goto(`./?debug=manual#map=${packLink(JSON.stringify({ ...EMPTY_MAP, name, rooms }))}`);
  await page.getByRole("dialog").getByRole("button", { name: /^Play/ }).click();
  await atPost(page);
  await page.keyboard.press("Space");
  await expect.poll(async () => (await view(page)).monitor).toBe(true);
  await page.screenshot();
});
