import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { Escape } from "../../src/arcade/rules/escape.ts";
import type { Heading } from "../../src/arcade/rules/grid.ts";
import { advance, button, clockIn, hideTab, test, winQuickly } from "./guard.ts";
import { hear, untilAudible } from "./listen.ts";

const SEED = 3;
const RING = "#####\n#P..#\n#.#.#\n#...#\n#####\n";
const AROUND: Heading[] = ["right", "down", "left", "up"];
const KEYS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };
const PAD = { choose: 0, back: 1, start: 9, up: 12, down: 13, left: 14, right: 15 };
const SWIPES = { up: [0, -40], down: [0, 40], left: [-40, 0], right: [40, 0] };

type Steer = (heading: Heading) => Promise<unknown>;

const view = (page: Page) => page.evaluate(() => (window as any).untilSix.view());

async function open(page: Page, game: "chase" | "escape", debug = "manual") {
  await page.goto(`./?arcade=${game}&seed=${SEED}&debug=${debug}`);
  await page.waitForFunction(() => "untilSix" in window);
}

async function dropMaze(page: Page, text: string) {
  const dataTransfer = await page.evaluateHandle((contents) => {
    const carried = new DataTransfer();
    carried.items.add(new File([contents], "mine.txt"));
    return carried;
  }, text);
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

async function clearRing(page: Page, steer: Steer) {
  await open(page, "chase");
  await dropMaze(page, RING);
  await expect.poll(async () => (await view(page)).pellets).toBe(7);
  for (const heading of AROUND) {
    await steer(heading);
    await advance(page, 0.5);
  }
  expect(await view(page)).toMatchObject({ phase: "cleared", score: 70 + 3 * 150 });
}

/** Steers along the shortest way from wherever each wish has left the guard. */
async function escape(page: Page, steer: Steer) {
  await open(page, "escape");
  const twin = new Escape("small", SEED);
  twin.quit();
  const { grid, wayOut } = twin;
  for (let now = await view(page); !now.outcome;) {
    const tile = grid.tileAt(now.player[0], now.player[1]);
    expect(wayOut).toContain(tile);
    await steer(grid.headingTo(tile, wayOut[wayOut.indexOf(tile) + 1])!);
    now = await page.evaluate(() => {
      const { untilSix } = window as any;
      untilSix.advance(3);
      return untilSix.view();
    });
  }
  await expect(page.getByRole("heading", { name: "You got out" })).toBeVisible();
}

async function topTenAfterReload(page: Page, game: string) {
  await page.goto("./?arcade&debug");
  await button(page, "Top ten").click();
  await page.getByRole("combobox").selectOption({ label: game });
  return page.getByRole("table");
}

test("keys clear a chase, and the signed score is there after a reload", async ({ page }) => {
  await clearRing(page, (heading) => page.keyboard.press(KEYS[heading]));
  await advance(page, 3);
  expect(await view(page)).toMatchObject({ level: 2, pellets: 7 });
  await page.keyboard.press("KeyP");
  await button(page, "End the game").click();
  await page.getByLabel("Your name").fill("<b>Wasp</b>");
  expect((await view(page)).outcome).toBe("quit");
  await expect(await topTenAfterReload(page, "Chase: mine")).toContainText("<b>Wasp</b>520");
});

test("a chase that is walked out on keeps its score", async ({ page }) => {
  await clearRing(page, (heading) => page.keyboard.press(KEYS[heading]));
  await expect(await topTenAfterReload(page, "Chase: mine")).toContainText("Guard520");
});

test("keys escape a maze, and the time is there after a reload", async ({ page }) => {
  await escape(page, (heading) => page.keyboard.press(KEYS[heading]));
  const time = (await page.getByText("Your time").innerText()).replace("Your time: ", "");
  await expect(await topTenAfterReload(page, "Escape: small")).toContainText(time);
});

test("the timer stops in a pause and in a hidden tab, and giving up shows the way", async ({
  page,
}) => {
  await open(page, "escape");
  await advance(page, 2);
  await page.keyboard.press("KeyP");
  await advance(page, 5);
  await button(page, "Resume").click();
  await advance(page, 1);
  await hideTab(page);
  await advance(page, 5);
  await button(page, "Give up").click();
  const { seconds, outcome, wayOut, exit } = await view(page);
  expect([seconds, outcome, wayOut.at(-1)]).toEqual([3, "gave-up", exit]);
});

test("a bad maze gets its line and column, and the last good one stays", async ({ page }) => {
  await clearRing(page, (heading) => page.keyboard.press(KEYS[heading]));
  await dropMaze(page, "####\n#P.x\n");
  await expect(page.getByRole("alert")).toContainText('mine.txt:2:4 error "x" is not a tile.');
  await open(page, "chase");
  expect((await view(page)).pellets).toBe(7);
});

test("a cheated game is not ranked", async ({ page }) => {
  await open(page, "chase");
  for (const key of ["F1", "KeyW"]) await page.keyboard.press(key);
  await advance(page, 0.1);
  await page.keyboard.press("F2");
  await advance(page, 900);
  expect(await view(page)).toMatchObject({ outcome: "caught", cheated: true });
  expect((await view(page)).score).toBeGreaterThanOrEqual(5000);
  await expect(page.getByText("No scores yet")).toBeVisible();
});

test("options are kept between visits, and can be reset", async ({ page }) => {
  await page.goto("./?arcade&debug");
  await button(page, "Options").click();
  await page.getByLabel("Difficulty").fill("9");
  await page.reload();
  await button(page, "Options").click();
  await expect(page.getByLabel("Difficulty")).toHaveValue("9");
  await button(page, "Reset").click();
  await expect(page.getByLabel("Difficulty")).toHaveValue("5");
});

test("the title fetches nothing of the arcade, and a maze dropped on it is played", async ({
  page,
}) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(new URL(request.url()).pathname));
  await page.goto("./?debug");
  await button(page, "New game").waitFor();
  expect(fetched.filter((path) => /arcade.*\.(js|tsx?|css)$/.test(path))).toEqual([]);
  // The title listens for files a moment after it shows.
  await expect(async () => {
    await dropMaze(page, RING);
    await expect(page.getByText("Left 7")).toBeVisible({ timeout: 5000 });
  }).toPass();
});

test("a survived night offers a story round, and skipping it leads to the next night", async ({
  page,
}) => {
  await page.goto("./?debug=manual");
  await button(page, "New game").click();
  await clockIn(page);
  await winQuickly(page);
  await button(page, "Play the cabinet first").click();
  await expect(page.getByText("After night 1 Two cards")).toBeVisible();
  await page.keyboard.press("Space");
  await expect(page.getByText(/night 2|2nd night|second night/i).first()).toBeVisible();
});

test("the picture follows the brightness option", async ({ page }) => {
  async function lightAt(brightness: number) {
    await page.addInitScript((chosen) => {
      const save = { format: "until-six-save", version: 1, options: { brightness: chosen } };
      localStorage.setItem("until-six/save", JSON.stringify(save));
    }, brightness);
    await open(page, "chase");
    return page.locator(".arcade-picture").evaluate(async (canvas: HTMLCanvasElement) => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      const { data } = canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height);
      return data.reduce((sum, value, index) => (index % 4 === 1 ? sum + value : sum), 0);
    });
  }
  const usual = await lightAt(1);
  expect((await lightAt(0.5)) / usual).toBeLessThan(0.6);
  expect((await lightAt(2)) / usual).toBeGreaterThan(1.5);
});

test("the cabinet is heard, and obeys the mute key", async ({ page }) => {
  await open(page, "chase");
  await page.keyboard.press("ArrowLeft");
  await untilAudible(page);
  await advance(page, 0.5);
  expect((await hear(page, 1)).peak).toBeGreaterThan(0.005);
  await page.keyboard.press("KeyM");
  await expect.poll(async () => (await hear(page, 0.5)).peak).toBe(0);
});

test("both games play by mouse alone", async ({ page }) => {
  await clearRing(page, (heading) => button(page, `Go ${heading}`).click());
  await escape(page, async (heading) => {
    await page.mouse.move(640, 360);
    await page.mouse.down();
    await page.mouse.move(640 + SWIPES[heading][0], 360 + SWIPES[heading][1]);
    await page.mouse.up();
  });
});

test("both games play by gamepad alone", async ({ page }) => {
  await page.addInitScript(() => {
    const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
    Object.assign(navigator, { getGamepads: () => [{ axes: [], buttons }] });
  });
  // `advance` reads the pad, so a push needs no frame.
  const push = (name: keyof typeof PAD) =>
    page.evaluate((number) => {
      for (const pressed of [true, false]) {
        Object.assign(navigator.getGamepads()[0]!.buttons[number], { pressed });
        (window as any).untilSix.advance(0);
      }
    }, PAD[name]);
  await clearRing(page, push);
  await push("start");
  await expect(button(page, "Resume")).toBeFocused();
  await push("right");
  await push("choose");
  await expect(button(page, "Play again")).toBeFocused();
  await push("back");
  await expect(button(page, /^chase/i)).toBeFocused();
  await push("right");
  await expect(button(page, /^escape/i)).toBeFocused();
  await escape(page, push);
});

test.describe("on a phone held sideways", () => {
  test.use({ viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true });

  test("both games play by touch alone", async ({ page }) => {
    const screen = await page.context().newCDPSession(page);
    const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...at: number[][]) =>
      screen.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: at.map(([x, y]) => ({ x: 460 + x, y: 200 + y })),
      });
    await clearRing(page, (heading) => button(page, `Go ${heading}`).tap());
    await button(page, "Pause").tap();
    await button(page, "End the game").tap();
    await expect(page.getByRole("table")).toContainText("520");
    await escape(page, async (heading) => {
      await touch("touchStart", [0, 0]);
      await touch("touchMove", SWIPES[heading]);
      await touch("touchEnd");
    });
  });
});

test("axe finds nothing serious in the cabinet", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "chase");
  await page.keyboard.press("ArrowLeft");
  await advance(page, 1);
  const found: string[] = [];
  for (const next of ["Pause", "End the game", "Menu", "Options", "Back", "Top ten", "Back"]) {
    const { violations } = await new AxeBuilder({ page }).analyze();
    for (const { id, impact, nodes } of violations) {
      if (/serious|critical/.test(impact ?? ""))
        found.push(`Before ${next}: ${id}, ${nodes[0].html}`);
    }
    await button(page, next).click();
  }
  expect(found).toEqual([]);
});
