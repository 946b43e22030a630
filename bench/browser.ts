/** The built game in a Chromium without a GPU, for the benchmarks that need one. */
import { type Browser, chromium, type Page } from "@playwright/test";
import { buildSite } from "../scripts/bundles.ts";
import { CHROMIUM_FLAGS, findOrInstallChromium } from "../scripts/chromium.ts";
import { hostSite } from "../scripts/static-host.ts";

export interface BenchBrowser {
  browser: Browser;
  /** The game's address, ending with a slash. */
  url: string;
  /** A blank 1280 × 720 page in a fresh profile, whose relative addresses start at the game. */
  newPage: (baseURL?: string) => Promise<Page>;
}

let built: Promise<void> | undefined;

/** Builds the site once for all benchmarks. With BASE_URL set, it uses that server instead. */
export async function withBrowser<T>(measure: (bench: BenchBrowser) => Promise<T>): Promise<T> {
  const { BASE_URL } = process.env;
  if (!BASE_URL) await (built ??= buildSite());
  const browser = await chromium.launch({
    executablePath: findOrInstallChromium(),
    args: [...CHROMIUM_FLAGS, "--disable-gpu"],
  });
  const host = BASE_URL ? { url: BASE_URL, close: () => {} } : await hostSite();
  const newPage = async (baseURL = host.url): Promise<Page> => {
    const page = await browser.newPage({
      baseURL,
      viewport: { width: 1280, height: 720 },
    });
    // tsx wraps named functions in this helper, even those that a benchmark sends to the page.
    await page.addInitScript("globalThis.__name = (target) => target");
    return page;
  };
  try {
    return await measure({ browser, url: host.url, newPage });
  } finally {
    await browser.close();
    host.close();
  }
}
