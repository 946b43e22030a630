import { expect, type Page } from "@playwright/test";
import { type Direction, DIRECTIONS } from "../../src/input/actions.ts";
import { cameraArrows } from "../../src/input/camera-arrows.ts";
import { pizzeria } from "../pizzeria.ts";
import {
  advance,
  button,
  cameraButton,
  clockIn,
  keepDraft,
  openNight,
  playWith,
  test,
  view,
} from "./guard.ts";
import { jsonOf } from "../releases/recorded.ts";

/** Every new game then has the same seed. */
const fixSeed = (page: Page) => page.addInitScript(() => (Math.random = () => 0.25));

test.describe("on a phone held sideways", () => {
  test.use({ viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true });

  test("touch alone plays a night from the title screen to 6 AM", async ({ page }) => {
    await fixSeed(page);
    await page.goto("./?debug=manual");
    await expect(button(page, "Credits")).toBeInViewport({ ratio: 1 });
    await button(page, "New game").tap();
    await clockIn(page);
    const finger = await page.context().newCDPSession(page);
    let down = false;
    await playWith(page, async (command) => {
      if (down)
        await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      down = command.type === "light" && command.on;
      if (command.type === "door") await button(page, `${command.door} door`).tap();
      else if (command.type === "monitor") await button(page, "Monitor").tap();
      else if (command.type === "camera") await cameraButton(page, command.room).tap();
      else if (command.on) {
        const { x, y } = (await button(page, `${command.door} light`).boundingBox())!;
        await finger.send("Input.dispatchTouchEvent", {
          type: "touchStart",
          touchPoints: [{ x: x + 9, y: y + 9 }],
        });
      }
    });
    expect((await view(page)).outcome).toBe("survived");
    await button(page, "On to night 2").tap();
    await clockIn(page);
    await button(page, "Pause").tap();
    await expect(page.getByRole("dialog", { name: "Paused" })).toBeVisible();
  });
});

for (const [width, height] of [
  [568, 320],
  [667, 375],
  [390, 844],
]) {
  test.describe(`on a phone of ${width} by ${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true });

    test("the buttons of three doors, or of every tool, are in reach and clear of the rest", async ({
      page,
    }) => {
      await keepDraft(page, jsonOf("rooms/showboat.json"));
      for (const map of ["draft:mine", "ghost-train"]) {
        await openNight(page, `night=1&map=${map}&debug=manual`);
        await button(page, "Monitor").tap();
        await expect(page.locator(".desk button")).toHaveCount(7);
        await expect(page.locator(".camera-plan")).toBeVisible();
        const boxes: DOMRect[] = await page
          .locator(".desk button, .camera-plan, .power, .time")
          .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
        for (const box of boxes) {
          expect(box.left >= 0 && box.right <= width && box.top >= 0 && box.bottom <= height).toBe(
            true,
          );
          const touching = boxes.filter(
            ({ left, right, top, bottom }) =>
              left < box.right && right > box.left && top < box.bottom && bottom > box.top,
          );
          expect(touching).toEqual([box]);
        }
      }
    });
  });
}

const PAD = { choose: 0, back: 1, start: 9, up: 12, down: 13, left: 14, right: 15 };
const PAD_DOORS = { left: 4, right: 5, vent: 3 };
const PAD_LIGHTS = { left: 6, right: 7, vent: 2 };

function plugInPad(page: Page) {
  return page.addInitScript(() => {
    const pad = { axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [pad as any];
  });
}

function hold(page: Page, number: number, pressed: boolean) {
  return page.evaluate(
    async ([which, down]) => {
      (navigator.getGamepads()[0]!.buttons[which] as any).pressed = down;
      await new Promise(requestAnimationFrame);
    },
    [number, pressed] as const,
  );
}

/** Down and up within one call, so that a slow machine cannot make it repeat. */
function push(page: Page, number: number) {
  return page.evaluate(async (which) => {
    for (const pressed of [true, false]) {
      (navigator.getGamepads()[0]!.buttons[which] as any).pressed = pressed;
      await new Promise(requestAnimationFrame);
    }
  }, number);
}

function wayToCamera(from: string, to: string): Direction[] {
  const arrows = cameraArrows(pizzeria);
  const ways = new Map<string, Direction[]>([[from, []]]);
  for (const [id, way] of ways) {
    for (const direction of DIRECTIONS) {
      const next = arrows.get(id)![direction];
      if (!ways.has(next)) ways.set(next, [...way, direction]);
    }
  }
  return ways.get(to)!;
}

test("a gamepad alone works the menus and plays a night to 6 AM", async ({ page }) => {
  await fixSeed(page);
  await plugInPad(page);
  await page.goto("./?debug=manual");
  await expect(button(page, "New game")).toBeFocused();
  for (const name of ["down", "down", "down", "choose"]) await push(page, PAD[name]);
  await expect(page.getByLabel("Freddy")).toBeFocused();
  await push(page, PAD.right);
  await expect(page.getByLabel("Freddy")).toHaveValue("6");
  await push(page, PAD.back);
  await expect(button(page, "New game")).toBeFocused();
  await push(page, PAD.choose);
  await clockIn(page);
  await advance(page, 0);
  await playWith(page, async (command) => {
    if (command.type === "door") return push(page, PAD_DOORS[command.door]);
    if (command.type === "light") return hold(page, PAD_LIGHTS[command.door], command.on);
    if (command.type === "camera") {
      for (const step of wayToCamera((await view(page)).camera!, command.room))
        await push(page, PAD[step]);
      return;
    }
    for (const light of Object.values(PAD_LIGHTS)) await hold(page, light, false);
    await push(page, PAD.choose);
  });
  await expect(button(page, "On to night 2")).toBeFocused();
  await push(page, PAD.choose);
  await clockIn(page);
  await push(page, PAD.start);
  await expect(button(page, "Resume")).toBeFocused();
});

/** The controls that no run of arrows leads to. The d-pad moves the focus as they do. */
function outOfReach(page: Page) {
  return page.evaluate(() => {
    const reached = new Set([document.activeElement as HTMLElement]);
    for (const control of reached) {
      for (const code of ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]) {
        control.focus();
        dispatchEvent(new KeyboardEvent("keydown", { code }));
        reached.add(document.activeElement as HTMLElement);
      }
    }
    return [...document.querySelectorAll<HTMLElement>(".menu :is(button, input, select)")]
      .filter((control) => !reached.has(control))
      .map((control) => (control.closest("label") ?? control).textContent);
  });
}

for (const [width, height] of [
  [1280, 720],
  [667, 375],
]) {
  test(`four directions reach every control of every menu at ${width} by ${height}`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.goto("./?debug");
    await button(page, "New game").waitFor();
    expect(await outOfReach(page)).toEqual([]);
    const ways = [
      ["Building"],
      ["Choose a night"],
      ["Custom night"],
      ["Scores"],
      ["Options"],
      ["Options", "Sound"],
      ["Options", "Keys"],
      ["Options", "Save"],
    ];
    for (const way of ways) {
      for (const name of way) await button(page, name).click();
      expect.soft(await outOfReach(page), way.join()).toEqual([]);
      await page.keyboard.press("Escape");
    }
  });
}

test("a gamepad dismisses a notice before it goes back", async ({ page }) => {
  await plugInPad(page);
  await page.goto("./?map=nowhere&debug");
  await button(page, "Options").click();
  await expect(page.getByRole("alert")).toBeVisible();
  await push(page, PAD.back);
  await expect(page.getByRole("alert")).toBeHidden();
  await expect(page.getByRole("heading", { name: "Options" })).toBeVisible();
  await push(page, PAD.back);
  await expect(button(page, "New game")).toBeVisible();
});

test("leaving full screen pauses the night, as Escape was meant to", async ({ page }) => {
  await openNight(page);
  await page.keyboard.press("KeyF");
  await page.waitForFunction(() => document.fullscreenElement !== null);
  await page.evaluate(() => document.exitFullscreen());
  await expect(page.getByRole("dialog", { name: "Paused" })).toBeVisible();
});

test("F goes full screen, and M mutes", async ({ page }) => {
  await page.goto("./?debug");
  await button(page, "New game").waitFor();
  await page.keyboard.press("KeyF");
  await page.waitForFunction(() => document.fullscreenElement !== null);
  await page.keyboard.press("KeyM");
  await expect(page.getByText("Sound off")).toBeVisible();
});
