import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { button, openNight, test, view } from "./guard.ts";

const LINK = `#tape=${readFileSync("tests/fixtures/tapes/caught-link.txt", "utf8").trim()}`;

/** The controls that are under 44 px either way, or stick out at a side. A label is part of its control. */
function hardToPress(page: Page) {
  return page.locator("button, select, input").evaluateAll((controls) =>
    controls.flatMap((control) => {
      const target = control.closest("label") ?? control;
      const { width, height, left, right } = target.getBoundingClientRect();
      const scrolls = control.closest(".camera-keys, .ed-tabs") !== null;
      const fits =
        Math.min(width, height) > 43.9 && (scrolls || (left >= 0 && right <= innerWidth));
      if (fits || !control.checkVisibility()) return [];
      return `${target.ariaLabel ?? target.textContent}: ${width} by ${height} at ${left}`;
    }),
  );
}

for (const [width, height] of [
  [320, 568],
  [568, 320],
]) {
  test.describe(`on a phone of ${width} by ${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true });

    test("every control is big enough for a finger, and a tape's verdict shows", async ({
      page,
    }) => {
      const check = async (where: string) => {
        expect.soft(await hardToPress(page), where).toEqual([]);
      };
      await page.goto("./?debug");
      await button(page, "New game").waitFor();
      await check("title");
      for (const name of ["Building", "Choose a night", "Custom night", "Scores", "Options"]) {
        await button(page, name).tap();
        await check(name);
        await button(page, /^Back$/).tap();
      }
      await page.goto(`./?debug${LINK}`);
      const verdict = page.getByRole("group", { name: "How it ended" });
      await expect.soft(verdict.getByRole("heading")).toBeInViewport({ ratio: 1 });
      await expect(button(page, /^Back$/)).toBeInViewport({ ratio: 1 });
      await check("tape");
      await openNight(page);
      await button(page, "Monitor").tap();
      const keys = page.getByRole("group", { name: "Cameras" }).getByRole("button");
      await expect(keys).toHaveCount(11);
      await keys.getByText("7").tap();
      expect((await view(page)).camera).toBe("restrooms");
      await check("monitor");
      await button(page, "Pause").tap();
      await check("pause");
      await page.setViewportSize({ width: width + 72, height: height + 72 });
      await page.goto("./?editor&debug");
      await page.locator(".ed-workspace").waitFor();
      await check("the editor, on a phone of ordinary size");
    });
  });
}
