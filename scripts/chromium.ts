import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { findOrInstall, findProgram, fromDebian, fromPlaywright } from "./programs.ts";

/** They keep Chromium off the network, but for the page itself. */
export const CHROMIUM_FLAGS = [
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

const PROGRAMS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

export function findChromium(): string | undefined {
  return findProgram(PROGRAMS, "CHROMIUM_PATH") ?? [chromium.executablePath()].find(existsSync);
}

export function findOrInstallChromium(): string {
  const commands = [fromPlaywright("chromium --no-shell"), ...fromDebian("chromium")];
  const path = findOrInstall("Chromium", findChromium, commands);
  if (path) return path;
  throw new Error(
    "The browser tests need Chromium. Install it (on Debian: sudo apt-get install chromium), or set CHROMIUM_PATH to a Chromium or Chrome.",
  );
}
