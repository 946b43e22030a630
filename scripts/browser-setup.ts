/** Runs once before the browser tests. Their workers read what it puts in the environment. */
import { execFileSync } from "node:child_process";
import { findOrInstallChromium } from "./chromium.ts";
import { hostSite } from "./static-host.ts";

export default async function setUp(): Promise<(() => void) | undefined> {
  process.env.CHROMIUM_PATH = findOrInstallChromium();
  if (process.env.BASE_URL) return undefined;
  // In a process of its own, since a build changes NODE_ENV.
  execFileSync(process.execPath, ["--import", "tsx", "scripts/build.ts"], { stdio: "inherit" });
  const host = await hostSite();
  process.env.BASE_URL = host.url;
  return () => host.close();
}
