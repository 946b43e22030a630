import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Locator, type Page } from "@playwright/test";
import { advance, button, clockIn, keepDraft, openNight, test, view } from "./guard.ts";

const EVERY_TOOL = {
  name: "Tool Shed",
  tools: {
    doors: false,
    lights: false,
    seal: true,
    lure: true,
    mask: true,
    flash: true,
    wind: true,
    reboot: true,
  },
  rooms: [{ id: "attic" }, { id: "hall" }, { id: "corner" }, { id: "office" }],
  links: [
    { from: "attic", to: "hall", sealable: true },
    { from: "hall", to: "corner" },
    { from: "corner", to: "office", door: "left" },
  ],
  animatronics: [{ id: "doll", start: "attic", behavior: "sleeper" }],
  nights: [{ levels: { doll: 1 } }],
  challenges: [
    { id: "brief", description: "One minute.", levels: { doll: 0 }, rules: { hourSeconds: 10 } },
  ],
  triggers: [
    {
      when: { seconds: 20 },
      then: [{ cut: ["hall", "corner"] }, { message: "<b>Something fell.</b>" }],
    },
    {
      when: { won: true },
      then: [{ ending: { title: "Out by the hatch", text: "Nobody follows." } }],
    },
  ],
};

type Control =
  | "Monitor"
  | "Seal"
  | "Lure"
  | "Wind the box"
  | "Flashlight"
  | "Flash left"
  | "Mask"
  | "Reboot air";

/** Holds a control down while `check` runs. */
type Hand = (control: Control, check: () => Promise<void>) => Promise<void>;

const shows = (page: Page, part: object) => () => expect.poll(() => view(page)).toMatchObject(part);

async function workEveryTool(page: Page, hand: Hand, rebooted = "air") {
  await keepDraft(page, EVERY_TOOL);
  await openNight(page, "map=draft:mine&night=1&seed=1&debug=manual");
  await advance(page, 5);
  await hand("Flash left", shows(page, { flash: "left" }));
  await shows(page, { flash: null })();
  await hand("Mask", shows(page, { mask: true }));
  await hand("Mask", shows(page, { mask: false }));
  await hand("Monitor", shows(page, { monitor: true }));
  await hand("Wind the box", shows(page, { winding: true }));
  await hand("Flashlight", shows(page, { flash: "camera", winding: false }));
  await hand("Lure", shows(page, { lureReady: false, flash: null }));
  await hand("Seal", shows(page, { sealing: ["attic", "hall"] }));
  await advance(page, 1);
  await hand(
    "Reboot air",
    shows(page, { rebooting: { system: rebooted }, sealed: [["attic", "hall"]] }),
  );
}

const hudButton = (page: Page, control: Control) =>
  page.locator(`.hud button[aria-label^="${control}"]`);

async function middleOf(control: Locator) {
  const { x, y, width, height } = (await control.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

test("every tool works by keys, is told to a screen reader, and shows on the x-ray", async ({
  page,
}) => {
  const keys = {
    Monitor: "Space",
    Seal: "g",
    Lure: "b",
    "Wind the box": "v",
    Flashlight: "z",
    "Flash left": "q",
    Mask: "x",
    "Reboot air": "3",
  };
  await workEveryTool(page, async (control, check) => {
    await page.keyboard.down(keys[control]);
    await check();
    await page.keyboard.up(keys[control]);
  });
  await expect(page.getByRole("log")).toContainText("Sealed: the way between Attic and Hall");
  await expect(page.getByRole("log")).toContainText("Rebooting air");
  await page.keyboard.press("F1");
  await expect(page.locator(".xray .shutter.sealed")).toHaveCount(1);
  await expect(page.locator(".xray .room-badge")).toHaveText(["LURE", "REBOOTING AIR"]);
});

test("every tool works by mouse, and axe finds nothing serious on the monitor", async ({
  page,
}) => {
  await workEveryTool(page, async (control, check) => {
    if (control === "Reboot air") {
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(
        violations.filter(({ impact }) => impact === "serious" || impact === "critical"),
      ).toEqual([]);
    }
    // The seal is pressed on the plan, and the rest on the strip.
    const { x, y } = await middleOf(
      control === "Seal" ? page.locator(".camera-plan .shutter") : hudButton(page, control),
    );
    await page.mouse.move(x, y);
    await page.mouse.down();
    if (control !== "Seal") await check();
    await page.mouse.up();
    if (control === "Seal") await check();
  });
});

test.describe("on an upright phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("every tool works by touch, from a button that a thumb can hit", async ({ page }) => {
    const finger = await page.context().newCDPSession(page);
    await workEveryTool(page, async (control, check) => {
      const target = hudButton(page, control);
      await expect(target).toBeInViewport({ ratio: 1 });
      const { width, height } = (await target.boundingBox())!;
      expect(Math.min(width, height), control).toBeGreaterThanOrEqual(44);
      await finger.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints: [await middleOf(target)],
      });
      await check();
      await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    });
  });
});

test("every tool works by gamepad", async ({ page }) => {
  const buttons = {
    Monitor: 0,
    Seal: 4,
    Lure: 5,
    "Wind the box": 6,
    Flashlight: 7,
    "Flash left": 12,
    Mask: 11,
    "Reboot air": 10,
  };
  await page.addInitScript(() => {
    const pad = {
      mapping: "standard",
      axes: [0, 0],
      buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
    };
    navigator.getGamepads = () => [pad as any];
  });
  const set = (number: number, pressed: boolean) =>
    page.evaluate(
      async ([which, down]) => {
        (navigator.getGamepads()[0]!.buttons[which] as any).pressed = down;
        await new Promise(requestAnimationFrame);
      },
      [number, pressed] as const,
    );
  const press: Hand = async (control, check) => {
    await set(buttons[control], true);
    await check();
    await set(buttons[control], false);
  };
  // A pad has one button for every system. It reboots the most worn: the lure, which was just used.
  await workEveryTool(page, press, "lure");
});

test("a map's challenge is offered, tells its story, is marked as won, and shows on the tape", async ({
  page,
}) => {
  await keepDraft(page, EVERY_TOOL);
  await page.goto("./?map=draft:mine&debug=manual");
  await button(page, "Custom night").click();
  await button(page, "Brief").click();
  await clockIn(page);
  await page.keyboard.press("x");
  await advance(page, 20);
  await expect(page.locator(".story-line")).toHaveText("<b>Something fell.</b>");
  await expect(page.getByRole("log")).toContainText("Blocked: the way between Hall and Corner");
  await advance(page, 40);
  await page.keyboard.press("p");
  await expect(page.getByRole("group", { name: "Ending" })).toContainText("Out by the hatch");
  await button(page, "Review the tape").click();
  await expect(page.locator(".tape-lane > span")).toContainText([
    "Seal",
    "Lure",
    "Mask",
    "Flash",
    "Wind",
    "Reboot",
  ]);
  await expect(page.locator('[data-tool="mask"]')).toHaveAttribute("d", /^M0 0.2H60/);
  await page.goto("./?map=draft:mine&debug=manual");
  await button(page, "Custom night").click();
  await expect(button(page, "Brief")).toContainText("won");
});
