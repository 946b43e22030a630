import { mkdirSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";

const FOLDER = new URL("../docs/pictures/", import.meta.url);

/** Saves what the page shows as a picture for the manual. */
export async function snapshot(page: Page, name: string): Promise<void> {
  await page.waitForFunction(() => [...document.images].every(({ complete }) => complete));
  const camera = await page.context().newCDPSession(page);
  const { data } = await camera.send("Page.captureScreenshot", { format: "webp", quality: 80 });
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(new URL(`${name}.webp`, FOLDER), data, "base64");
}
