import { expect } from "@playwright/test";
import {
  advance,
  atPost,
  button,
  cameraButton,
  clockIn,
  hideTab,
  openNight,
  playWith,
  test,
  view,
} from "./guard.ts";

const DOOR_KEYS = { left: "KeyA", right: "KeyD", vent: "KeyW" };
const LIGHT_KEYS = { left: "KeyQ", right: "KeyE", vent: "KeyR" };

test("night 1 is won with real key presses and clicks", async ({ page }) => {
  await openNight(page);
  await playWith(page, async (command) => {
    if (command.type === "door") await page.keyboard.press(DOOR_KEYS[command.door]);
    else if (command.type === "light")
      await page.keyboard[command.on ? "down" : "up"](LIGHT_KEYS[command.door]);
    else if (command.type === "camera") await cameraButton(page, command.room).click();
    else {
      for (const key of Object.values(LIGHT_KEYS)) await page.keyboard.up(key);
      await page.keyboard.press("Space");
    }
  });
  expect(await view(page)).toMatchObject({ outcome: "survived", hour: 6, seconds: 360 });
  await expect(page.getByText("You made it to 6 AM.")).toBeVisible();
  await expect(page.getByText(/points, not ranked/)).toBeVisible();
});

test("a night of doing nothing is lost, explained, and can be tried again", async ({ page }) => {
  await openNight(page);
  await advance(page, 360);
  const { outcome, caught } = await view(page);
  expect(outcome).toBe("caught");
  await expect(
    page.getByText(new RegExp(`${caught!.who} came in by the ${caught!.door} door`, "i")),
  ).toBeVisible();
  await expect(page.getByText(/The tell was/)).toBeVisible();
  await page.keyboard.press("Enter");
  await atPost(page);
  expect(await view(page)).toMatchObject({ outcome: null, seconds: 0 });
});

test("shut doors drain the power into a blackout", async ({ page }) => {
  await openNight(page);
  await page.keyboard.press("KeyA");
  await page.keyboard.press("KeyD");
  await expect(page.getByRole("img", { name: "3 bars" })).toBeVisible();
  await advance(page, 360);
  await expect(page.getByText(/The power ran out/)).toBeVisible();
});

test("the office's own buttons work by mouse, and a shut door is a cut link on the plan", async ({
  page,
}) => {
  await openNight(page);
  const center = await page.evaluate(() => (window as any).untilSix.buttonCenter("left", "door"));
  await page.mouse.click(center.x, center.y);
  expect((await view(page)).shut).toEqual(["left"]);
  await button(page, "Monitor").click();
  await expect(page.locator(".plan-link.cut")).toHaveAttribute("data-door", "left");
  await page.keyboard.press("ArrowDown");
  await expect(page.getByText("Cam 1B")).toBeVisible();
  await page.keyboard.press("KeyA");
  expect((await view(page)).shut).toEqual(["left"]);
});

test("a held light comes back when the monitor drops", async ({ page }) => {
  await openNight(page);
  await page.keyboard.down("KeyQ");
  await page.keyboard.press("KeyS");
  expect((await view(page)).light).toBeNull();
  await page.keyboard.press("KeyS");
  expect((await view(page)).light).toBe("left");
  await page.keyboard.up("KeyQ");
  expect((await view(page)).light).toBeNull();
});

test("a hidden tab pauses the night", async ({ page }) => {
  await openNight(page, "night=1&seed=1&debug");
  await expect.poll(async () => (await view(page)).seconds).toBeGreaterThan(0.2);
  await hideTab(page);
  await expect(page.getByRole("dialog", { name: "Paused" })).toBeVisible();
  const { seconds } = await view(page);
  await page.waitForTimeout(500);
  expect((await view(page)).seconds).toBe(seconds);
  await page.keyboard.press("KeyP");
  await expect.poll(async () => (await view(page)).seconds).toBeGreaterThan(seconds);
});

test("a frame that stalls for seconds moves the clock by a fraction of one", async ({ page }) => {
  await openNight(page, "night=1&seed=1&debug");
  const passed = await page.evaluate(async () => {
    const { view: see } = (window as any).untilSix;
    const frame = () => new Promise(requestAnimationFrame);
    await frame();
    const before = see().seconds;
    for (const end = performance.now() + 3000; performance.now() < end;);
    await frame();
    await frame();
    return see().seconds - before;
  });
  expect(passed).toBeLessThan(0.5);
});

test("the picture keeps its shape and fits any window", async ({ page }) => {
  await openNight(page);
  for (const [width, height] of [
    [844, 390],
    [600, 900],
    [3840, 2160],
  ]) {
    await page.setViewportSize({ width, height });
    const box = (await page.locator("canvas").boundingBox())!;
    expect(box.width).toBeCloseTo(Math.min(width, (height * 16) / 9), 0);
    expect(box.width / box.height).toBeCloseTo(16 / 9, 1);
    await expect(button(page, "Right door")).toBeInViewport({ ratio: 1 });
  }
});

test("night 1 teaches the light at the first footsteps, and captions say who and where", async ({
  page,
}) => {
  await page.goto("./?debug=manual");
  await button(page, "New game").click();
  await clockIn(page);
  // With no call and no tip showing, their key does nothing.
  await page.keyboard.press("KeyC");
  await advance(page, 5);
  await expect(page.getByText("Raise the monitor to see where they are.")).toBeVisible();
  const cue = await page.evaluate(() => {
    const { advance: pass, view: see } = (window as any).untilSix;
    while (see().cues.length === 0 && !see().outcome) pass(0.05);
    return see().cues[0];
  });
  await expect(page.locator(`.captions .${cue.door}`)).toContainText(
    new RegExp(`${cue.who}.*${cue.door} door`, "i"),
  );
  await expect(page.locator(".lesson")).toContainText(`the ${cue.door} door`);
  await button(page, "No tips").click();
  await expect(page.locator(".lesson")).toBeHidden();
});

test("the x-ray shows everyone's mind, and takes the night out of the ranking", async ({
  page,
}) => {
  await page.goto("./?debug=manual");
  await button(page, "Nightly challenge").click();
  await clockIn(page);
  await page.keyboard.press("F1");
  await expect(page.locator(".xray-legend li").first()).toContainText(/Freddy.*4 from the office/);
  await expect(page.locator(".xray-legend li").last()).toContainText(/Foxy.*stage 0 of 3/);
  await page.keyboard.press("F2");
  await expect(page.locator(".xray")).toBeHidden();
  await advance(page, 360);
  await expect(page.getByText(/points, not ranked/)).toBeVisible();
});

test("an address that names no night or map explains itself", async ({ page }) => {
  await page.goto("./?night=9&debug");
  await expect(page.getByRole("alert")).toContainText("There is no night 9");
  await page.goto("./?map=nowhere&debug");
  await expect(page.getByRole("alert")).toContainText('There is no map "nowhere"');
});
