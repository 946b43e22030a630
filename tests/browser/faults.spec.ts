import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { advance, atPost, button, clockIn, openNight, test, view, winQuickly } from "./guard.ts";

// A service worker would answer the requests that these tests make fail.
test.use({ serviceWorkers: "block" });

const stored = (page) => page.evaluate(() => Object.values(localStorage));

for (const [kind, text, cause] of [
  ["damaged", '{"format":"until-six-save","vers', /damaged/],
  ["newer", '{"format":"until-six-save","version":99}', /newer version/],
] as const) {
  test(`a ${kind} save is reported and kept aside`, async ({ page }) => {
    await page.goto("./?debug");
    await page.evaluate((bad) => localStorage.setItem("until-six/save", bad), text);
    await page.reload();
    await expect(page.getByRole("alert")).toContainText(cause);
    await button(page, "Options").click();
    await page.getByLabel("No flashes").check();
    expect(await stored(page)).toContain(text);
    await button(page, "Dismiss").click();
    await button(page, /^Save$/).click();
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Download unreadable").click(),
    ]);
    expect(readFileSync(await file.path(), "utf8")).toBe(text);
  });
}

test("a save is imported and exported, and a bad file changes nothing", async ({ page }) => {
  await page.goto("./?debug");
  await button(page, "Options").click();
  await button(page, /^Save$/).click();
  const importFile = async (path) => {
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      button(page, "Import save").click(),
    ]);
    await chooser.setFiles(path);
  };
  await importFile("tests/fixtures/saves/v1.json");
  await expect(page.getByText("Save imported")).toBeVisible();
  await importFile("rooms/pizzeria.json");
  await expect(page.getByRole("alert")).toContainText("pizzeria.json is not an Until Six save");
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export save").click(),
  ]);
  const read = (path) => JSON.parse(readFileSync(path, "utf8"));
  expect(read(await file.path())).toMatchObject(read("tests/fixtures/saves/v1.json"));
});

test("two tabs do not erase each other's progress", async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto("./?debug=manual");
  await button(other, "Options").click();
  await page.goto("./?debug=manual");
  await button(page, "New game").click();
  await clockIn(page);
  await winQuickly(page);
  await other.getByLabel("No flashes").check();
  await page.reload();
  await expect(button(page, "Continue Night 2")).toBeVisible();
  await button(page, "Options").click();
  await expect(page.getByLabel("No flashes")).toBeChecked();
});

const BROKEN_STORAGE = {
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  },
  refused: () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Refused", "SecurityError");
      },
    });
  },
};

for (const [kind, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`with storage ${kind}, the game plays and says that it cannot save`, async ({ page }) => {
    await page.addInitScript(breakStorage);
    await page.goto("./?debug=manual");
    await button(page, "New game").click();
    await expect(page.getByRole("alert")).toContainText("cannot save");
    await clockIn(page);
    await winQuickly(page);
    await button(page, "Title screen").click();
    await expect(button(page, "Continue Night 2")).toBeVisible();
  });
}

test("an office picture that fails to load gives a message and Retry", async ({ page }) => {
  await page.route(/\.webp$/, (route) => route.abort());
  await page.goto("./?night=1&seed=1&debug=manual");
  await expect(page.getByRole("alert")).toContainText(/picture/i);
  await page.unrouteAll();
  await button(page, "Retry").click();
  await atPost(page);
});

test("a picture that fails in the background pauses the night until Retry", async ({ page }) => {
  await page.route(/blackout.*\.webp$/, (route) => route.abort());
  await page.goto("./?night=1&seed=1&debug");
  await expect(page.getByRole("alert")).toContainText(/blackout/);
  await page.unrouteAll();
  await button(page, "Retry").click();
  await button(page, "Resume").click();
  const { seconds } = await view(page);
  await expect.poll(async () => (await view(page)).seconds).toBeGreaterThan(seconds);
});

test("with no sound, the game goes on with captions", async ({ page }) => {
  await page.route(/\.(webm|m4a)$/, (route) => route.abort());
  await page.goto("./?debug");
  await button(page, "Options").click();
  await page.getByLabel("Captions").uncheck();
  await openNight(page, "night=6&seed=1&debug=manual");
  await page.keyboard.press("KeyA");
  await expect(page.getByText("Sound is not available")).toBeVisible();
  while ((await view(page)).cues.length === 0) await advance(page, 0.05);
  await expect(page.locator(".captions p").first()).toBeVisible();
});

test("the picture comes back after a lost WebGL context", async ({ page }) => {
  await openNight(page, "night=1&seed=1&debug=manual&renderer=webgl");
  await page.evaluate(() => {
    const canvas = document.querySelector("canvas")!;
    (canvas.getContext("webgl2") ?? canvas.getContext("webgl"))!
      .getExtension("WEBGL_lose_context")!
      .loseContext();
  });
  const brightness = () =>
    page.evaluate(() => {
      const pixels =
        document.querySelector("canvas")!.getContext("2d")?.getImageData(400, 200, 400, 200).data ??
        [];
      return [...pixels].filter((value, index) => index % 4 === 0 && value > 40).length;
    });
  await expect.poll(brightness).toBeGreaterThan(5000);
});

test("the built game is served under the strict content security policy", async ({ page }) => {
  const response = await page.goto("./?night=1&debug");
  expect(response!.headers()["content-security-policy"]).toContain(
    "script-src 'self'; worker-src 'self' blob:",
  );
  await atPost(page);
});
