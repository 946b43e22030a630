import { expect } from "@playwright/test";
import { advance, atPost, button, clockIn, keepDraft, test } from "./guard.ts";

const walker = { behavior: "tracker", start: "stage", everySeconds: 5, doorWait: [6, 6] };

const BOAT = {
  name: "Boat",
  rooms: ["stage", "cabin", "port", "starboard", "duct", "office"].map((id) => ({ id })),
  links: [
    ...["cabin", "port", "starboard", "duct"].map((to) => ({ from: "stage", to })),
    { from: "port", to: "office", door: "left" },
    { from: "starboard", to: "office", door: "right" },
    { from: "duct", to: "office", door: "vent" },
  ],
  tools: { doors: false, lights: false, power: false, mask: true, flash: true, wind: true },
  animatronics: [
    { ...walker, id: "mate", avoid: ["port", "starboard"], stoppedBy: ["mask"] },
    { ...walker, id: "cook", avoid: ["port", "duct"], stoppedBy: ["flash"] },
    { id: "puppet", behavior: "sleeper", start: "cabin", boxSeconds: [40, 40] },
  ],
  nights: [{ levels: { mate: 20, cook: 20, puppet: 1 } }],
};

test("the tips teach a doorless office by its keys, and go on after a reload", async ({ page }) => {
  const tip = page.locator(".lesson");
  await keepDraft(page, BOAT);
  await page.goto("./?map=draft:mine&debug=manual");
  await button(page, "New game").click();
  await clockIn(page);
  await advance(page, 5);
  await expect(tip).toContainText("Mate is near the vent. Hold the flashlight on it");
  await expect(tip).toContainText("The clock waits");
  await page.keyboard.down("KeyR");
  await expect(tip).toContainText("the right doorway. Hold the flashlight there");
  for (const [width, height] of [
    [1280, 720],
    [390, 844],
    [740, 360],
  ]) {
    await page.setViewportSize({ width, height });
    const belowVent = async () => {
      const picture = (await page.locator(".picture").boundingBox())!;
      return (
        ((await page.locator(".captions .center p").boundingBox())!.y - picture.y) / picture.height
      );
    };
    await expect.poll(belowVent).toBeGreaterThan(1 / 3);
  }
  await page.keyboard.up("KeyR");
  await page.keyboard.press("Space");
  await expect(tip).toContainText("First lower the monitor");
  const right = (await page.locator(".captions .right p").boundingBox())!;
  expect(right.x).toBeGreaterThan(740 / 2);
  expect(right.y + right.height).toBeLessThanOrEqual(
    (await page.locator(".camera-plan").boundingBox())!.y,
  );
  await page.keyboard.press("Space");
  await page.keyboard.down("KeyE");
  await advance(page, 0.6);
  await page.keyboard.up("KeyE");
  await expect(tip).toContainText("Mate is at the vent, and will come in. Put on the mask");

  await page.keyboard.press("KeyP");
  await button(page, "Sounds heard").click();
  await expect(page.getByRole("listitem")).toHaveText([
    /^0 s ago Cook leaves the right doorway$/,
    /Cook steps near the right doorway/,
    /Mate steps near the vent/,
  ]);
  await page.reload();
  await button(page, "Resume the night").click();
  await button(page, /^Resume$/).click();
  await atPost(page);
  await expect(tip).toContainText("Put on the mask");
  await page.keyboard.press("KeyX");
  await expect(tip).toContainText("Keep the mask on until Mate turns away.");
  await expect(tip).not.toContainText("The clock waits");
  await page.keyboard.press("KeyX");
  await advance(page, 6);
  await page.keyboard.press("KeyP");
  await expect(page.locator(".result")).toContainText("It left you 6.0 s to put on the mask.");
});
