import { expect } from "@playwright/test";
import { packLink } from "../../src/core/link.ts";
import { writeTape } from "../../src/replay/tape.ts";
import { busyTape, SLOW_TAPE } from "../replay/slow-tape.ts";
import { button, test } from "./guard.ts";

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
