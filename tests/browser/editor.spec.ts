import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { FIRST_MAP } from "../../src/editor/model/starters.ts";
import {
  control,
  downloaded,
  drag,
  dropFile,
  middleOf,
  openEditor,
  problems,
  room,
  savedMap,
  tab,
} from "./editor-hands.ts";
import { advance, atPost, inspect, test, view } from "./guard.ts";

const side = (page: Page, heading: string) => page.locator(`[data-side="${heading}"]`);

test("a map is built from nothing with the pointer, played, and opened from its link", async ({
  page,
  context,
  browser,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openEditor(page);
  await control(page, "Maps").click();
  await control(page, "Office alone").click();
  await room(page, "office").click();
  await side(page, "-1,0").click();
  await control(page, "Room").click();
  const office = await middleOf(room(page, "office"));
  await page.mouse.click(office.x, office.y - 190);
  await expect(problems(page)).toContainText("Nothing can reach");
  await control(page, "Link").click();
  await room(page, "new-room-2").click();
  await room(page, "new-room").click();
  await drag(page, control(page, /^Add Bonnie/), room(page, "new-room-2"));
  await expect(problems(page)).toContainText("No problems");

  await control(page, "Copy link").click();
  await page.getByText("Link copied").waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await control(page, "Play").click();
  await atPost(page);
  await advance(page, 360);
  expect((await view(page)).outcome).toBe("caught");

  const friend = await (await browser.newContext()).newPage();
  await friend.goto(link.replace("#", "?debug=manual#"));
  await control(friend, "Play this map").click();
  await atPost(friend);
  expect((await inspect(friend)).animatronics).toMatchObject([
    { id: "bonnie", room: "new-room-2" },
  ]);
  await friend.context().close();
});

test("the keyboard adds, moves, names, links and deletes", async ({ page }) => {
  await openEditor(page);
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("ArrowUp", "ArrowUp", "ArrowUp", "n", "Shift+ArrowRight", "Alt+ArrowDown", "F2");
  await expect(page.getByLabel("Name")).toBeFocused();
  await page.keyboard.type("Dust loft");
  await press("Escape", "l", "ArrowDown", "ArrowDown", "Enter");
  await control(page, /^Add Foxy/).focus();
  await press("Enter", "ArrowUp", "ArrowLeft", "Enter");
  await press("ArrowUp", "ArrowRight", "Delete");
  const { rooms, links, animatronics } = await savedMap(page);
  expect(rooms.at(-1)).toEqual({ id: "new-room", name: "Dust loft", at: [1, -16], size: [4, 4] });
  expect(links.at(-1)).toEqual({ from: "new-room", to: "lobby" });
  expect(animatronics.at(-1)).toMatchObject({ id: "foxy", start: "left-hall" });
  expect(JSON.stringify([rooms, links])).not.toContain("right-hall");
});

test("a gamepad moves among the buttons, and leaves with B", async ({ page }) => {
  await openEditor(page);
  const press = (number: number) =>
    page.evaluate(async (down) => {
      for (const held of [down, -1]) {
        const buttons = Array.from({ length: 17 }, (_, each) => ({ pressed: each === held }));
        navigator.getGamepads = () => [{ buttons, axes: [] } as any];
        await new Promise(requestAnimationFrame);
      }
    }, number);
  for (const number of [0, 15, 0]) await press(number);
  await page.getByRole("dialog", { name: "Maps" }).waitFor();
  await press(1);
  await expect(control(page, "Maps")).toBeFocused();
  await press(1);
  await expect(page.locator(".editor")).toHaveCount(0);
});

test("the plan and the text update each other, and share one history", async ({ page }) => {
  await openEditor(page);
  await tab(page, "Text");
  await drag(page, room(page, "workshop"), { x: 100, y: 0 });
  await expect(page.locator(".cm-activeLine")).toContainText(/"workshop", "at": \[[1-9]/);
  await drag(page, page.locator('[data-corner="1,1"] rect'), { x: 40, y: 0 });
  await expect(page.locator(".cm-activeLine")).not.toContainText("[6, 3]");

  await page.locator(".cm-line", { hasText: '"id": "lobby"' }).click();
  for (const key of ["End", "ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
  await page.keyboard.type(', "sid');
  await expect(problems(page)).toContainText("error");
  await expect(page.locator(".ed-room")).toHaveCount(5);
  await page.getByRole("option", { name: '"side"' }).click();
  await page.keyboard.type('"left"');
  await expect(page.locator('[data-room="lobby"]')).toContainText("<L");

  while ((await control(page, "Undo").getAttribute("aria-disabled")) !== "true") {
    await page.keyboard.press("Control+z");
  }
  expect(String(await downloaded(page))).toBe(FIRST_MAP);
});

test("the forms set links, ids, behaviors, rules and levels", async ({ page }) => {
  await openEditor(page);
  await room(page, "workshop").click();
  await control(page, "boiler").click();
  await page.getByLabel("Id", { exact: true }).fill("forge");
  await page.getByRole("group", { name: "Links" }).getByRole("button").click();
  await page.getByLabel("Cost").fill("3");
  await page.getByLabel("One Way").check();
  await page.locator(".ed-token").click();
  await expect(page.locator(".ed-way")).toBeVisible();
  await page.getByLabel("Behavior").selectOption("route");
  await page.getByLabel("From Lobby: add a room").selectOption("right-hall");
  await page.getByLabel("Door Wait: most").fill("12");
  await tab(page, "Map");
  await page.getByLabel("hour by hour").check();
  await page.getByLabel("Hour Seconds: 5 AM").pressSequentially("0");
  await tab(page, "Nights");
  await page.getByLabel("Freddy, night 2", { exact: true }).fill("11");
  await page.getByLabel("Freddy, night 2, 12 AM").fill("0");
  const { rooms, links, animatronics, rules, nights } = await savedMap(page);
  expect(rooms[1]).toMatchObject({ id: "forge", scene: "boiler" });
  expect(links[0]).toEqual({ from: "forge", to: "lobby", cost: 3, oneWay: true });
  expect(animatronics[0]).toMatchObject({
    start: "forge",
    doorWait: [6, 12],
    next: { lobby: ["left-hall", "right-hall"] },
  });
  expect(rules.hourSeconds).toHaveLength(6);
  expect(nights[1].levels).toEqual({ freddy: [0, 11, 11, 11, 11, 11] });
});

test("a problem leads to its room and its line, and the plan can mend it", async ({ page }) => {
  await openEditor(page);
  await dropFile(
    page,
    FIRST_MAP.replace('"rooms": [', '"rooms": [\n{ "id": "attic", "at": [9, -11] },'),
  );
  await problems(page).getByRole("button", { name: /attic/ }).click();
  await expect(page.locator(".cm-activeLine")).toContainText("attic");
  await expect(page.locator(".ed-room.picked")).toContainText("Attic");
  await drag(page, side(page, "0,1"), room(page, "lobby"));
  await room(page, "workshop").click();
  await page.keyboard.press("Delete");
  await page.keyboard.press("F4");
  await page.getByText("Mend this before you play").waitFor();
  await drag(page, control(page, /^Place Freddy/), room(page, "attic"));
  await expect(problems(page)).toContainText("No problems");
});

test("F4 plays any night and hour, and returns to the same place", async ({ page }) => {
  await openEditor(page);
  await page.getByLabel("Night to play").selectOption("4");
  await page.getByLabel("Hour to start at").selectOption("3");
  await page.getByLabel("X-ray").check();
  await control(page, "Zoom in").click();
  await room(page, "lobby").click();
  await page.getByLabel("Name").fill("Foyer");
  const before = await room(page, "lobby").boundingBox();
  await page.keyboard.press("F4");
  await atPost(page);
  expect((await view(page)).hour).toBe(3);
  await expect(page.locator(".xray")).toContainText("level 12");
  await page.keyboard.press("Control+z");
  await page.keyboard.press("F4");
  await expect(page.getByLabel("Name")).toBeFocused();
  await expect(page.getByLabel("Name")).toHaveValue("Foyer");
  expect(await room(page, "lobby").boundingBox()).toEqual(before);
});

test("markup in a name shows as text everywhere", async ({ page }) => {
  const name = "<img src=x onerror=alert(1)>";
  page.on("dialog", () => expect("an alert").toBe("none"));
  const shows = async (selector: string) => {
    await expect(page.locator(selector).first()).toContainText(/<img src=x ?onerror=alert\(1\)>/);
    await expect(page.locator('img[src="x"]')).toHaveCount(0);
  };
  await openEditor(page);
  await tab(page, "Map");
  await page.getByLabel("Name").fill(name);
  await shows(".ed-title");
  await room(page, "lobby").click();
  await page.getByLabel("Name").fill(name);
  await shows(".ed-form-head");
  await shows('[data-room="lobby"]');
  await page.locator(".ed-token").click();
  await shows('[data-field="start"]');
  await page.getByLabel("Name").fill(name);
  await page.getByLabel("Avoid: add a room").selectOption("lobby");
  await shows(".ed-problems");
  await page.keyboard.press("Control+z");
  for (const pane of ["Nights", "Text", "Fairness"]) {
    await tab(page, pane);
    await shows(".ed-pane-body");
  }
  await control(page, "Maps").click();
  await shows(".ed-drafts");
  await control(page, "Close").click();
  await page.getByLabel("X-ray").check();
  await page.keyboard.press("F4");
  await atPost(page);
  await page.keyboard.press("Space");
  await shows(".xray");
  await expect(page.getByRole("button", { name: `Camera 1: ${name}` })).toBeVisible();
  await shows(".post");
  await page.keyboard.press("F4");
  await expect(page.getByLabel("X-ray", { exact: true })).toBeChecked();
  await control(page, "Leave the editor").click();
  await control(page, /^Building/).click();
  await shows("main");
});

test("axe finds nothing serious", async ({ page }) => {
  test.slow();
  const check = async (screen: string) => {
    const { violations } = await new AxeBuilder({ page }).analyze();
    const serious = violations.filter(
      ({ impact }) => impact === "serious" || impact === "critical",
    );
    expect.soft(serious.map(({ id, nodes }) => `${screen}: ${id} at ${nodes[0].html}`)).toEqual([]);
  };
  await openEditor(page);
  await check("overview");
  await page.locator(".ed-token").click();
  await page.getByLabel("Avoid: add a room").selectOption("lobby");
  await check("animatronic");
  await room(page, "lobby").click();
  await check("room");
  for (const pane of ["Map", "Nights", "Text"]) {
    await tab(page, pane);
    await check(pane);
  }
  for (const dialog of ["Maps", "Help"]) {
    await control(page, dialog).click();
    await check(dialog);
    await page.keyboard.press("Escape");
  }
});

test.describe("on a phone held sideways", () => {
  test.use({ viewport: { width: 667, height: 375 }, hasTouch: true, isMobile: true });

  test("fingers build, drag and pinch", async ({ page, context }) => {
    const touchscreen = await context.newCDPSession(page);
    const slide = async (...frames: { x: number; y: number }[][]) => {
      for (const [frame, touchPoints] of [...frames, []].entries()) {
        const type = frame === 0 ? "touchStart" : frame < frames.length ? "touchMove" : "touchEnd";
        await touchscreen.send("Input.dispatchTouchEvent", { type, touchPoints });
      }
    };
    await openEditor(page);
    await expect(control(page, "Play")).toBeInViewport({ ratio: 1 });
    await room(page, "workshop").tap();
    await side(page, "1,0").tap();
    await slide(
      [await middleOf(control(page, /^Add Bonnie/))],
      [await middleOf(room(page, "new-room"))],
    );
    await expect(page.getByLabel("Start", { exact: true })).toHaveValue("new-room");
    const { x, y } = await middleOf(room(page, "lobby"));
    const width = async () => (await room(page, "lobby").boundingBox())!.width;
    const before = await width();
    const apart = (pixels: number) => [
      { x: x - pixels, y },
      { x: x + pixels, y },
    ];
    await slide(apart(20), apart(30), apart(40));
    await expect.poll(width).toBeCloseTo(before * 2, -1);
  });
});
