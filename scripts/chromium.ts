import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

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
  const { CHROMIUM_PATH, PATH = "" } = process.env;
  if (CHROMIUM_PATH) {
    if (existsSync(CHROMIUM_PATH)) return CHROMIUM_PATH;
    throw new Error(`CHROMIUM_PATH is "${CHROMIUM_PATH}", but there is no such file.`);
  }
  const onPath = PROGRAMS.flatMap((name) => PATH.split(delimiter).map((at) => join(at, name)));
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

function installWith(command: string): string | undefined {
  console.error(`No Chromium was found. Trying: ${command}`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  spawnSync(command, { shell: true, stdio: ["ignore", 2, 2], env });
  return findChromium();
}

export function findOrInstallChromium(): string {
  const isRoot = process.getuid?.() === 0;
  const path =
    findChromium() ??
    installWith(`npx playwright install chromium --no-shell${isRoot ? " --with-deps" : ""}`) ??
    (isRoot ? installWith("apt-get update && apt-get install -y chromium") : undefined);
  if (path) return path;
  throw new Error(
    "The browser tests need Chromium. Install it (on Debian: sudo apt-get install chromium), or set CHROMIUM_PATH to a Chromium or Chrome.",
  );
}
