/** What a first visit downloads, compressed, to each milestone. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { withBrowser } from "./browser.ts";
import type { Figure } from "./figure.ts";

const SITE = "dist/web";

/** Everything that was asked for before the given time, once it has all arrived. */
async function kilobytesBefore(page: Page, limitMs: number): Promise<number> {
  await page.waitForLoadState("networkidle");
  await page.waitForTimeout(1000);
  return page.evaluate((untilMs) => {
    const entries = ["navigation", "resource"].flatMap((type) =>
      performance.getEntriesByType(type),
    ) as PerformanceResourceTiming[];
    const asked = entries.filter(({ startTime }) => startTime <= untilMs);
    return asked.reduce((sum, { transferSize }) => sum + transferSize, 0) / 1000;
  }, limitMs);
}

function siteMegabytes(): number {
  const files = readdirSync(SITE, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const sizes = files.map(
    (file) => gzipSync(readFileSync(join(file.parentPath, file.name))).length,
  );
  return sizes.reduce((sum, size) => sum + size, 0) / 1e6;
}

/** In kilobytes. */
export async function firstVisit(page: Page): Promise<{ title: number; office: number }> {
  // The intro card's button changes at the very moment that the night is playable.
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelector(".intro [aria-disabled=false]")) performance.mark("playable");
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });
  await page.goto("./");
  await page.getByRole("button", { name: "Continue" }).click();
  const newGame = page.getByRole("button", { name: "New game" });
  await newGame.waitFor();
  const title = await kilobytesBefore(page, Infinity);
  await newGame.click();
  const mark = await page.waitForFunction(
    () => performance.getEntriesByName("playable")[0]?.startTime,
  );
  const office = await kilobytesBefore(page, await mark.jsonValue());
  return { title, office };
}

export function run(): Promise<Figure[]> {
  return withBrowser(async ({ newPage }) => {
    const { title, office } = await firstVisit(await newPage());
    return [
      { name: "To the title screen, with its music", value: title, unit: "kB", atMost: 400 },
      {
        name: "To a playable office, through the title screen",
        value: office,
        unit: "kB",
        atMost: 1000,
      },
      { name: "In all, with both sound formats", value: siteMegabytes(), unit: "MB", atMost: 10 },
    ];
  });
}
