/** What a first visit downloads, compressed, to each milestone. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { DECORS } from "../src/core/vocabulary.ts";
import { ART_LIST_FILE, type ArtList } from "../src/export/art-list.ts";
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

/** With both sound formats, and all of the game's code. */
function offlineMegabytes(id: string): number {
  const { files, maps } = JSON.parse(readFileSync(join(SITE, ART_LIST_FILE), "utf8")) as ArtList;
  const code = readdirSync(join(SITE, "assets"))
    .filter((name) => /\.(js|css|woff2)$/.test(name))
    .map((name) => gzipSync(readFileSync(join(SITE, "assets", name))).length);
  const art = maps[id].map((name) => files[name].bytes);
  return [...code, ...art].reduce((sum, size) => sum + size, 0) / 1e6;
}

/** In kilobytes. */
export async function firstVisit(
  page: Page,
  address = "./",
): Promise<{ title: number; office: number }> {
  // The intro card's button changes at the very moment that the night is playable.
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelector(".intro [aria-disabled=false]")) performance.mark("playable");
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });
  await page.goto(address);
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
    const figures: Figure[] = [];
    for (const id of DECORS) {
      const page = await newPage();
      const { title, office } = await firstVisit(page, `?map=${id}`);
      await page.close();
      figures.push(
        { name: `${id}: to the title, with its music`, value: title, unit: "kB", atMost: 320 },
        { name: `${id}: to a playable office`, value: office, unit: "kB", atMost: 780 },
        { name: `${id}: all that it needs`, value: offlineMegabytes(id), unit: "MB", atMost: 8 },
      );
    }
    return figures;
  });
}
