/** Retakes the pictures of docs/editor.md, by following its steps. */
import { mkdirSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { withBrowser } from "../bench/browser.ts";

const FOLDER = new URL("../docs/pictures/", import.meta.url);

async function take(page: Page, name: string): Promise<void> {
  await page.mouse.move(400, 705);
  await page.waitForFunction(() => [...document.images].every(({ complete }) => complete));
  const camera = await page.context().newCDPSession(page);
  const { data } = await camera.send("Page.captureScreenshot", { format: "webp", quality: 80 });
  writeFileSync(new URL(`editor-${name}.webp`, FOLDER), data, "base64");
}

mkdirSync(FOLDER, { recursive: true });
await withBrowser(async ({ newPage }) => {
  const page = await newPage();
  const press = (name: string | RegExp): Promise<void> =>
    page.getByRole("button", { name }).click();
  page.setDefaultTimeout(120_000);
  await page.goto("./?editor&debug");
  await page.click('[data-room="workshop"]');
  await page.click('[data-side="1,0"]');
  await page.getByLabel("Name").fill("Boiler Room");
  await take(page, "room");

  await press(/^Add Bonnie/);
  await page.click('[data-room="new-room"]');
  await take(page, "cast");

  await press("Maps");
  await press("The Ghost Train");
  await page.locator('[data-room="siding"]').waitFor();
  await page.getByRole("tab", { name: "Text" }).click();
  await page.click('[data-room="platform"]');
  await take(page, "text");
});
