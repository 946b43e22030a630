/** Firefox and WebKit as Debian builds them, behind the few calls that their tests need. */
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import type { Readable } from "node:stream";
import { firefox } from "@playwright/test";
import { launch } from "puppeteer-core";
import { Builder, By } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findOrInstall, findProgram, fromDebian, fromPlaywright } from "./programs.ts";

export interface Engine {
  goto(url: string): Promise<unknown>;
  /** Runs an expression in the page, and awaits it. */
  evaluate(expression: string): Promise<unknown>;
  /** With the mouse. It may fail if the element is not there yet. */
  click(xpath: string): Promise<void>;
  close(): Promise<void>;
}

const WINDOW = { width: 1280, height: 720 };

function findFirefox(): string | undefined {
  const installed = findProgram(["firefox-esr", "firefox"], "FIREFOX_PATH");
  return installed ?? [firefox.executablePath()].find(existsSync);
}

/** Playwright supports only its own build. Puppeteer drives any, by WebDriver BiDi. */
async function startStockFirefox(executablePath: string): Promise<Engine> {
  const browser = await launch({ browser: "firefox", executablePath, defaultViewport: WINDOW });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (xpath) => page.click(`xpath/${xpath}`),
    close: () => browser.close(),
  };
}

async function startPlaywrightFirefox(): Promise<Engine> {
  const browser = await firefox.launch({ executablePath: firefox.executablePath(), args: [] });
  const page = await browser.newPage({ viewport: WINDOW });
  return {
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (xpath) => page.locator(`xpath=${xpath}`).first().click(),
    close: () => browser.close(),
  };
}

export async function startFirefox(): Promise<Engine> {
  const commands = [
    ...fromDebian("--no-install-recommends firefox-esr"),
    fromPlaywright("firefox"),
  ];
  const executablePath = findOrInstall("Firefox", findFirefox, commands);
  if (!executablePath) {
    throw new Error(
      "The browser tests need Firefox. Install it (on Debian: sudo apt-get install firefox-esr), or set FIREFOX_PATH.",
    );
  }
  return executablePath === firefox.executablePath()
    ? startPlaywrightFirefox()
    : startStockFirefox(executablePath);
}

function findWebKit(): { driver: string; screen: string } | undefined {
  const [driver, screen] = [findProgram(["WebKitWebDriver"]), findProgram(["Xvfb"])];
  return driver && screen ? { driver, screen } : undefined;
}

/** WebKitGTK has no headless mode, so it gets a screen that nobody sees. */
async function startScreen(program: string): Promise<{ screen: ChildProcess; display: string }> {
  const screen = spawn(program, ["-displayfd", "1", "-nolisten", "tcp"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  process.once("exit", () => screen.kill());
  const [number] = (await once(screen.stdout as Readable, "data")) as [Buffer];
  return { screen, display: `:${String(number).trim()}` };
}

/** Null where WebKitGTK's driver cannot be had, as on macOS and Windows. */
export async function startWebKit(): Promise<Engine | null> {
  const packages = fromDebian("--no-install-recommends webkit2gtk-driver xvfb");
  const programs = findOrInstall("WebKit", findWebKit, packages);
  if (!programs) return null;
  const { screen, display } = await startScreen(programs.screen);
  const service = new DriverService.Builder(programs.driver)
    .setLoopback(true)
    .setEnvironment({ ...process.env, DISPLAY: display, GDK_BACKEND: "x11" })
    .build();
  const stop = async (): Promise<void> => {
    await service.kill();
    screen.kill();
  };
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(await service.start())
    .withCapabilities({ browserName: "MiniBrowser" })
    .build();
  await driver.manage().window().setRect(WINDOW);
  return {
    goto: (url) => driver.get(url),
    evaluate: (expression) => driver.executeScript(`return ${expression}`),
    click: (xpath) => driver.findElement(By.xpath(xpath)).click(),
    close: () => driver.quit().finally(stop),
  };
}
