import { expect, type Page } from "@playwright/test";
import { jsonOf } from "../releases/recorded.ts";
import { advance, keepDraft, openNight, test, view } from "./guard.ts";
import { hear, playingSounds, queuedSounds, untilAudible, untilEveryBank } from "./listen.ts";

/** Plays on to the next tick in which the only cue comes from this door, with both doors shut. */
function untilCueAt(page: Page, door: string, stopShort: number) {
  return page.evaluate(
    ([wanted, until]) => {
      const { advance, view } = (window as any).untilSix;
      do advance(0.05);
      while (
        !view().outcome &&
        view().seconds < until &&
        !(
          view().cues.length === 1 &&
          view().cues[0].door === wanted &&
          view().cues[0].kind === "footsteps"
        )
      );
      return view().seconds;
    },
    [door, stopShort] as const,
  );
}

test("a cue on the left is louder on the left, and one on the right on the right", async ({
  page,
}) => {
  const quiet = { format: "until-six-save", version: 1, options: { ambience: 0, voice: 0 } };
  await page.addInitScript(
    (save) => localStorage.setItem("until-six/save", save),
    JSON.stringify(quiet),
  );
  // On this map, which never changes, the seed gives a lone cue at each door before a catch.
  await keepDraft(page, jsonOf("rooms/pizzeria.json"));
  const night = "map=draft:mine&night=6&seed=2&debug=manual";
  for (const [door, other] of [
    ["left", "right"],
    ["right", "left"],
  ] as const) {
    await openNight(page, night);
    const at = await untilCueAt(page, door, 360);
    // Get there again in silence, so that only this cue is heard.
    await openNight(page, night);
    await untilCueAt(page, door, at - 0.06);
    await page.keyboard.press("ArrowUp");
    await untilEveryBank(page);
    await untilAudible(page);
    const heard = await hear(page, 1.5, () => untilCueAt(page, door, 360));
    expect(heard[door]).toBeGreaterThan(0.01);
    expect(heard[door]).toBeGreaterThan(2 * heard[other]);
  }
});

test("nothing queues up before the first gesture", async ({ page }) => {
  await openNight(page, "night=6&seed=3&debug=manual");
  await untilCueAt(page, "left", 360);
  expect(await queuedSounds(page)).toBe(0);
  expect(await playingSounds(page)).toEqual([]);
  await page.keyboard.press("ArrowUp");
  await untilAudible(page);
  await expect.poll(() => playingSounds(page)).not.toEqual([]);
  expect((await playingSounds(page)).filter((name) => /footsteps|laugh/.test(name))).toEqual([]);
});

test.describe("on a slow line", () => {
  test.use({ serviceWorkers: "block" });

  test("a tell that beats its bank is captioned, and the clock waits for the rest", async ({
    page,
  }) => {
    await page.addInitScript(() => {
      const save = { format: "until-six-save", version: 1, options: { captions: false } };
      localStorage.setItem("until-six/save", JSON.stringify(save));
    });
    let letThrough = () => {};
    const lineOpen = new Promise<void>((resolve) => (letThrough = resolve));
    await page.route(/cues-.*\.webm$/, (route) => lineOpen.then(() => route.continue()));
    await openNight(page, "night=6&seed=2&debug");
    await page.keyboard.press("ArrowUp");
    await untilCueAt(page, "left", 60);

    const waiting = page.getByText("Waiting for the sound. The clock has stopped.");
    await expect(waiting).toBeVisible();
    await expect(page.locator(".captions p").first()).toBeVisible();
    const { seconds } = await view(page);
    await page.evaluate(async () => {
      for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
    });
    expect((await view(page)).seconds).toBe(seconds);

    letThrough();
    await expect(waiting).toBeHidden();
    await expect.poll(async () => (await view(page)).seconds).toBeGreaterThan(seconds);
    await advance(page, 5);
    await expect(page.locator(".captions p")).toHaveCount(0);
  });
});
