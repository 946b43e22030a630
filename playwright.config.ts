import { defineConfig } from "@playwright/test";
import { CHROMIUM_FLAGS } from "./scripts/chromium.ts";

// The game is built and served from a sub-folder, so a test opens "./?night=1", never "/".
// With BASE_URL set, that server is used and nothing is built.
export default defineConfig({
  testDir: "tests/browser",
  // Packing rebuilds dist/, which the other tests read, so `npm test` runs it on its own.
  projects: [
    { name: "game", testMatch: "*.spec.ts", testIgnore: "package.spec.ts" },
    { name: "package", testMatch: "package.spec.ts" },
  ],
  globalSetup: "./scripts/browser-setup.ts",
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: process.env.BASE_URL,
    viewport: { width: 1280, height: 720 },
    screenshot: "only-on-failure",
    launchOptions: { executablePath: process.env.CHROMIUM_PATH, args: CHROMIUM_FLAGS },
  },
});
