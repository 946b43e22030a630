/** The game where it is not at home: in a frame, on disk, and in browsers that are only faked here. */
import { createServer } from "node:http";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, type Page } from "@playwright/test";
import { listen } from "../../src/cli/listen.ts";
import { unpackLink } from "../../src/core/link.ts";
import { loadMap } from "../../src/map/load.ts";
import { advance, button, EMPTY_MAP, openNight, test, view } from "./guard.ts";
import { hear, playingSounds, untilAudible, untilEveryBank } from "./listen.ts";

test.use({ serviceWorkers: "block" });

test("in another site's frame, a link is shown whole, and a night pauses without the keys", async ({
  page,
  baseURL,
}) => {
  const html = `<input aria-label="Comment"><iframe src="${baseURL}?debug=manual"
    width="1200" height="640" allow="autoplay; fullscreen; gamepad"></iframe>`;
  const site = createServer((_, response) =>
    response.setHeader("Content-Type", "text/html").end(html),
  );
  try {
    await page.goto(await listen(site, 0));
    const game = page.frameLocator("iframe");
    for (const name of ["Building", "Edit this map"])
      await game.getByRole("button", { name }).click();
    const share = game.getByRole("button", { name: "Copy link" });
    await share.click();
    const link = await game.getByRole("textbox", { name: "Link" }).inputValue();
    expect(link.length).toBeGreaterThan(2000);
    expect(loadMap(unpackLink(link.split("#map=")[1], 2 ** 21)).map?.rooms.length).toBeGreaterThan(
      9,
    );
    await game.getByRole("button", { name: "Copy", exact: true }).click();
    await expect(game.getByText("Link copied.")).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(share).toBeFocused();

    // First while its pictures are still on their way, and then in play.
    const paused = game.getByRole("dialog", { name: "Paused" });
    let arrive = () => {};
    const arrival = new Promise<void>((done) => (arrive = done));
    await page.route(/\.webp$/, (route) => arrival.then(() => route.continue()));
    await page.keyboard.press("F4");
    await game.locator(".night").waitFor();
    await page.getByLabel("Comment").click();
    arrive();
    await paused.getByRole("button", { name: "Resume" }).click();
    await game.locator(".post:not([inert])").waitFor();
    await page.getByLabel("Comment").click();
    await expect(paused).toBeVisible();
    await page.keyboard.press("ControlOrMeta+V");
    await expect(page.getByLabel("Comment")).toHaveValue(link);
  } finally {
    site.close().closeAllConnections();
  }
});

test("opened from disk, or without its code, the page says why it cannot start", async ({
  page,
}) => {
  for (const file of ["dist/web/index.html", "index.html"]) {
    await page.goto(pathToFileURL(resolve(file)).href);
    await expect(page.getByRole("alert")).toContainText("cannot start from a file");
  }
  await page.route(/assets\/.*\.js$/, (route) => route.abort());
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("could not load its code");
});

test("sound survives a dropped request, and comes back after an outage", async ({ page }) => {
  await page.route(/office.*\.webm$/, (route) => route.abort(), { times: 1 });
  await page.route(/\.m4a$/, (route) => route.abort());
  await openNight(page);
  await page.keyboard.press("ArrowUp");
  await untilAudible(page);
  expect((await hear(page, 0.3, () => page.keyboard.press("KeyA"))).peak).toBeGreaterThan(0.01);
  await expect(page.getByText("Sound is not available")).toBeHidden();

  await page.route(/\.webm$/, (route) => route.abort());
  await openNight(page);
  await page.keyboard.press("ArrowUp");
  await expect(page.getByText("Sound is not available")).toBeVisible();
  await page.unrouteAll();
  await expect.poll(() => playingSounds(page)).not.toEqual([]);
});

/** As in the Web Audio spec: the state changes by itself, and `resume` is refused meanwhile. */
function setInterrupted(page: Page, interrupted: boolean) {
  return page.evaluate((on) => {
    const context = (window as any).Howler.ctx;
    const refuse = () => Promise.reject(new DOMException("Interrupted", "InvalidStateError"));
    for (const [name, value] of Object.entries({ state: "interrupted", resume: refuse })) {
      if (on) Object.defineProperty(context, name, { value, configurable: true });
      else delete context[name];
    }
    context.dispatchEvent(new Event("statechange"));
  }, interrupted);
}

test.describe("in a browser that passes for Safari", () => {
  test.use({ userAgent: "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Version/18.0 Safari/604.1" });

  test("a phone call brings captions while it lasts, and the sound returns", async ({ page }) => {
    await page.addInitScript(() => {
      Object.assign(navigator, { audioSession: { type: "auto" } });
      const save = { format: "until-six-save", version: 1, options: { captions: false } };
      localStorage.setItem("until-six/save", JSON.stringify(save));
    });
    const session = () => page.evaluate(() => (navigator as any).audioSession.type);
    await openNight(page, "night=6&seed=2&debug=manual");
    await page.keyboard.press("ArrowUp");
    await expect.poll(() => playingSounds(page)).not.toEqual([]);
    expect(await session()).toBe("playback");

    await untilEveryBank(page);
    await setInterrupted(page, true);
    await page.keyboard.press("KeyA");
    await expect.poll(() => playingSounds(page)).toEqual([]);
    while ((await view(page)).cues.length === 0) await advance(page, 0.05);
    await expect(page.locator(".captions p").first()).toBeVisible();
    expect(await page.getByText("Sound is not available").count()).toBe(0);

    await setInterrupted(page, false);
    await expect.poll(() => playingSounds(page)).not.toEqual([]);
    await expect(page.locator(".captions p")).toHaveCount(0);
    await page.keyboard.press("KeyM");
    expect(await session()).toBe("ambient");
  });

  test("the game asks to keep a player's work, and warns once if it may not", async ({ page }) => {
    await page.addInitScript(() => {
      navigator.storage.persist = async () => {
        Object.assign(window, { asked: true });
        return false;
      };
    });
    const asked = () => page.evaluate(() => (window as any).asked ?? false);
    // Stored before the page starts, so that the one warning comes on a visit that is watched.
    await page.addInitScript(
      (draft) => localStorage.setItem("until-six/draft/mine", draft),
      JSON.stringify({ version: 1, name: "Mine", text: JSON.stringify(EMPTY_MAP) }),
    );
    await page.goto("./?debug");
    await expect(page.getByRole("alert")).toContainText("seven days");
    await page.reload();
    await button(page, "Options").click();
    await button(page, /^Save$/).click();
    await expect(page.getByText("seven days")).toHaveCount(1);
    expect([await asked(), await page.getByRole("alert").count()]).toEqual([true, 0]);
  });
});

test("a gamepad that is not standard is set up once, and then works the doors", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
    const pad = { id: "Arcade stick", mapping: "", axes: [0, -1], buttons };
    navigator.getGamepads = () => [null, pad as any];
  });
  const push = (number: number) =>
    page.evaluate(async (which) => {
      for (const pressed of [true, false]) {
        (navigator.getGamepads()[1]!.buttons[which] as any).pressed = pressed;
        await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
      }
    }, number);
  await page.goto("./?debug=manual");
  await expect(button(page, "New game")).toBeFocused();
  await push(3);
  const setup = page.getByRole("dialog", { name: "Set up the gamepad" });
  // This pad's buttons run the other way. The fifth is the left shoulder.
  for (let step = 1; step <= 16; step++) {
    await expect(setup).toContainText(`${step} of 16`);
    await (step > 5 ? button(page, "Skip").click() : push(16 - step));
  }
  await expect(button(page, "New game")).toBeFocused();
  await openNight(page);
  await push(4);
  expect((await view(page)).shut).toEqual([]);
  await push(11);
  expect((await view(page)).shut).toEqual(["left"]);
});
