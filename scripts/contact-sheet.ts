/** Draws every look in every scene and doorway with the game's own view, into .cache/contact-sheet/. */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { createServer } from "vite";
import { PACKAGE_FOLDER } from "../src/cli/package-paths.ts";
import { CHROMIUM_FLAGS, findOrInstallChromium } from "./chromium.ts";
import type { Sheet } from "./contact-sheet/cells.ts";
import { SHEET_NAMES, sheetsNamed } from "./contact-sheet/sheets.ts";

const FOLDER = join(PACKAGE_FOLDER, ".cache", "contact-sheet");

const names = process.argv.slice(2);
const unknown = names.find((name) => !SHEET_NAMES.includes(name));
if (unknown !== undefined) {
  const known = SHEET_NAMES.join(", ");
  console.error(`There is no sheet "${unknown}". Choose from: ${known}.`);
  process.exit(2);
}
await write(sheetsNamed(names));

async function write(sheets: Sheet[]): Promise<void> {
  mkdirSync(FOLDER, { recursive: true });
  const executablePath = findOrInstallChromium();
  const browser = await chromium.launch({ executablePath, args: CHROMIUM_FLAGS });
  const server = await createServer({
    root: PACKAGE_FOLDER,
    configFile: false,
    cacheDir: join(PACKAGE_FOLDER, "node_modules", ".vite-contact-sheet"),
    logLevel: "warn",
    server: { host: "127.0.0.1", port: 0, hmr: false, watch: null },
    optimizeDeps: { noDiscovery: true, include: ["pixi.js", "pixi.js/unsafe-eval"] },
  });
  try {
    await server.listen();
    const page = await browser.newPage();
    await page.goto(`${server.resolvedUrls?.local[0]}scripts/contact-sheet/page.html`);
    for (const sheet of sheets) {
      const dataUrl = await page.evaluate((wanted) => window.drawSheet(wanted), sheet);
      const path = join(FOLDER, `${sheet.name}.jpg`);
      writeFileSync(path, dataUrl.slice(dataUrl.indexOf(",")), "base64");
      console.log(path);
    }
  } finally {
    await browser.close();
    await server.close();
  }
}
