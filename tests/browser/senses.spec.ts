import { expect, type Page } from "@playwright/test";
import { packLink } from "../../src/core/link.ts";
import { equippedText, SLEEPER, WALKER } from "../view/equipped.ts";
import { advance, atPost, test } from "./guard.ts";
import { playingSounds, untilAudible, untilEveryBank } from "./listen.ts";

/** Of a small square of the picture, from 0 to 255. */
function brightnessAt(page: Page, x: number, y: number): Promise<number> {
  return page.evaluate(
    ([left, top]) => {
      const pen = new OffscreenCanvas(40, 40).getContext("2d")!;
      pen.drawImage(document.querySelector<HTMLCanvasElement>(".stage canvas")!, -left, -top);
      const { data } = pen.getImageData(0, 0, 40, 40);
      return data.reduce((sum, level, at) => sum + (at % 4 === 1 ? level : 0), 0) / 1600;
    },
    [x, y],
  );
}

test("the flashlight, the mask and the box are seen and heard", async ({ page }) => {
  const map = equippedText({
    tools: { doors: false, lights: false, mask: true, flash: true, wind: true },
    animatronics: [WALKER, SLEEPER],
  });
  await page.goto(`./?debug=manual&renderer=canvas#map=${packLink(map)}`);
  await page.getByRole("dialog").getByRole("button", { name: /^Play/ }).click();
  await atPost(page);
  await page.keyboard.down("KeyQ");
  // The guard turns to the beam. Before that, a lit wall stands at this spot.
  await expect.poll(() => brightnessAt(page, 220, 240)).toBeGreaterThan(120);
  await page.keyboard.up("KeyQ");
  await expect.poll(() => brightnessAt(page, 220, 240)).toBeLessThan(20);

  await untilEveryBank(page);
  await untilAudible(page);
  const screen = () => brightnessAt(page, 664, 500);
  await expect.poll(screen).toBeGreaterThan(75);
  await page.keyboard.press("KeyX");
  await expect.poll(screen).toBeLessThan(40);
  await expect.poll(() => playingSounds(page)).toContain("breathing");
  await advance(page, 10);
  await expect.poll(() => playingSounds(page)).toContain("unwinding");
});
