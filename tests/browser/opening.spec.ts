import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { control, dropFile, room, tab } from "./editor-hands.ts";
import { button, EMPTY_MAP, keepDraft, test } from "./guard.ts";

// A service worker would answer the request that one of these tests makes fail.
test.use({ serviceWorkers: "block" });

test("a tape, a map or a save dropped on the title screen goes where it belongs", async ({
  page,
}) => {
  await page.goto("./?debug");
  // The page listens for files from just after the title is painted.
  const dropUntil = (file, shown) =>
    expect(async () => {
      await button(page, "New game").waitFor();
      await dropFile(page, file);
      await expect(shown).toBeVisible({ timeout: 10_000 });
    }).toPass();
  await dropUntil(
    readFileSync("tests/fixtures/saves/v1.json"),
    page.getByText("That file is a save"),
  );
  const tape = readFileSync("tests/fixtures/tapes/caught.json", "utf8");
  await dropUntil(
    Buffer.from(`\uFEFF${tape}`, "utf16le"),
    page.getByRole("group", { name: "How it ended" }),
  );
  await page.keyboard.press("Escape");
  await dropUntil(JSON.stringify(EMPTY_MAP), room(page, "hall"));
});

test("a link pasted at the content warning opens only after it", async ({ page }) => {
  const link = readFileSync("tests/fixtures/tapes/caught-link.txt", "utf8").trim();
  await page.goto("./");
  await button(page, "Continue").waitFor();
  await page.evaluate(
    (packed) => {
      location.hash = `tape=${packed}`;
      return new Promise((resolve) => addEventListener("hashchange", () => resolve(null)));
    },
    link.replace(/^.*#tape=/, ""),
  );
  await page.getByRole("region", { name: "Content warning" }).getByRole("button").click();
  await expect(page.getByRole("group", { name: "How it ended" })).toBeVisible();
});

test("the map that an address names is still chosen after a reload", async ({ page }) => {
  await page.goto("./?map=showboat&debug");
  await expect(page).not.toHaveURL(/map=/);
  await page.reload();
  await expect(button(page, "Building")).toContainText("The Showboat");
});

test("the title screen has the chosen map as the editor left it", async ({ page }) => {
  await keepDraft(page, EMPTY_MAP);
  await page.goto("./?map=draft:mine&debug");
  await button(page, "Building Shed").click();
  await button(page, "Edit this map").click();
  await tab(page, "Map");
  await page.getByLabel("Name").fill("Barn");
  await control(page, "Leave the editor").click();
  await expect(button(page, "Building")).toContainText("Barn");
});

test("a broken map of the player's own leads to the editor", async ({ page }) => {
  await keepDraft(page, { ...EMPTY_MAP, links: [{ from: "hall", to: "ofice" }] });
  await page.goto("./?map=draft:mine&debug");
  await expect(page.getByRole("alert")).toContainText('There is no room "ofice"');
  await button(page, "Open in the editor").click();
  await expect(room(page, "hall")).toBeVisible();
});

test("a screen whose code fails to load has a way back", async ({ page }) => {
  await page.goto("./?debug");
  await button(page, "New game").waitFor();
  await page.route(/\.(js|tsx)$/, (route) => route.abort());
  await button(page, "Map editor").click();
  await expect(page.getByRole("alert")).toContainText("The editor could not be loaded");
  await button(page, "Back").click();
  await expect(button(page, "New game")).toBeVisible();
});
