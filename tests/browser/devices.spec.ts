import { expect, type Page } from "@playwright/test";
import { type Direction, DIRECTIONS } from "../../src/input/actions.ts";
import { nextToward } from "../../src/input/toward.ts";
import { pizzeria } from "../pizzeria.ts";
import { advance, button, cameraButton, clockIn, playWith, test, view } from "./guard.ts";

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

const PAD = { choose: 0, back: 1, start: 9, up: 12, down: 13, left: 14, right: 15 };
const PAD_DOORS = { left: 4, right: 5, vent: 3 };
const PAD_LIGHTS = { left: 6, right: 7, vent: 2 };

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
  const cameras = pizzeria.rooms.filter(({ camera }) => camera !== null);
  const ways = new Map<string, Direction[]>([[from, []]]);
  for (const [id, way] of ways) {
    for (const direction of DIRECTIONS) {
      const next = nextToward(
        cameras.find((room) => room.id === id)!.at,
        direction,
        cameras,
        ({ at }) => at,
      );
      if (next && !ways.has(next.id)) ways.set(next.id, [...way, direction]);
    }
  }
  return ways.get(to)!;
}

test("a gamepad alone works the menus and plays a night to 6 AM", async ({ page }) => {
  await fixSeed(page);
  await page.addInitScript(() => {
    const pad = { axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [pad as any];
  });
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

test("F goes full screen, and M mutes", async ({ page }) => {
  await page.goto("./?debug");
  await button(page, "New game").waitFor();
  await page.keyboard.press("KeyF");
  await page.waitForFunction(() => document.fullscreenElement !== null);
  await page.keyboard.press("KeyM");
  await expect(page.getByText("Sound off")).toBeVisible();
});
