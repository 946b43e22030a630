import { expect, type Page } from "@playwright/test";
import { advance, button, keepDraft, openNight, test } from "./guard.ts";

/** Nothing else in this hall is green, and the chicken's own mark is at its right. */
const MAP = {
  name: "Hall",
  rooms: [{ id: "hall", scene: "hall-left" }, { id: "office" }],
  links: [{ from: "hall", to: "office", door: "left" }],
  animatronics: [
    { id: "cook", look: "chicken", tint: "#00ff00", start: "hall", behavior: "wanderer" },
  ],
  nights: [{ levels: { cook: 0 } }],
};
/** On this seed it comes up to the lens after it has been seen. */
const NIGHT = "map=draft:mine&night=1&seed=16&debug=manual";

/** How many of the picture's pixels are the figure's, and the client X of their middle. */
function figure(page: Page) {
  return page.locator(".picture canvas").evaluate((canvas: HTMLCanvasElement) => {
    const pen = new OffscreenCanvas(320, 180).getContext("2d")!;
    pen.drawImage(canvas, 0, 0, 320, 180);
    const { data } = pen.getImageData(0, 0, 320, 180);
    const columns = Array.from({ length: 320 * 180 }, (_, pixel) => pixel)
      .filter(
        (pixel) => data[4 * pixel + 1] > 25 + 1.3 * Math.max(data[4 * pixel], data[4 * pixel + 2]),
      )
      .map((pixel) => pixel % 320)
      .sort((a, b) => a - b);
    const { x, width } = canvas.getBoundingClientRect();
    return { pixels: columns.length, x: x + (width * columns[columns.length >> 1]) / 320 };
  });
}

test.use({ viewport: { width: 667, height: 375 }, hasTouch: true, isMobile: true });

test("a visitor stands clear of a phone's large floor plan, and then comes up to the lens", async ({
  page,
}) => {
  await keepDraft(page, MAP);
  await openNight(page, `${NIGHT}&renderer=canvas`);
  await button(page, "Monitor").tap();
  const pixels = async () => (await figure(page)).pixels;
  await expect.poll(pixels).toBeGreaterThan(200);
  const before = await figure(page);
  expect(before.x).toBeLessThan((await page.locator(".camera-plan").boundingBox())!.x - 20);
  await advance(page, 3);
  await expect.poll(pixels).toBeGreaterThan(2 * before.pixels);
});
