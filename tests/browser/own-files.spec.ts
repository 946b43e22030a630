import { existsSync, readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { SCHOOL_FOLDER, schoolFile } from "../own/school.ts";
import { advance, atPost, button, test, view } from "./guard.ts";
import { playingSounds } from "./listen.ts";

test.use({ serviceWorkers: "block" });

/** Serves a game in place of the shipped maps. Returns the names that have been asked for. */
async function serve(page: Page, map: object, files: Record<string, Buffer> = {}) {
  const asked: string[] = [];
  await page.route("**/rooms/*", (route) => {
    const name = decodeURIComponent(route.request().url().split("/").at(-1)!);
    asked.push(name);
    if (name === "school.json") return route.fulfill({ json: map });
    if (name.endsWith(".json"))
      return route.fulfill({
        json: { maps: [{ id: "school", name: "School" }], featured: "school" },
      });
    const path = `${SCHOOL_FOLDER}/${name}`;
    const body = files[name] ?? (existsSync(path) ? readFileSync(path) : null);
    return route.fulfill(body ? { body } : { status: 404 });
  });
  return asked;
}

/** The mean color of a square of the stage. */
function colorAt(page: Page, x: number, y: number) {
  return page.evaluate(
    ([left, top]) => {
      const pen = new OffscreenCanvas(1, 1).getContext("2d")!;
      pen.imageSmoothingQuality = "high";
      pen.drawImage(
        document.querySelector(".stage canvas")!,
        left - 32,
        top - 32,
        64,
        64,
        0,
        0,
        1,
        1,
      );
      return [...pen.getImageData(0, 0, 1, 1).data];
    },
    [x, y],
  );
}

async function watch(page: Page, room: string) {
  await page.evaluate((id) => {
    const { send } = (window as any).untilSix;
    send({ type: "monitor", up: true });
    send({ type: "camera", room: id });
  }, room);
}

/** Stored with red on the left and blue on the right, and an EXIF tag that turns the left to the top. */
async function sidewaysJpeg(page: Page) {
  const bytes = await page.evaluate(async () => {
    const pen = new OffscreenCanvas(900, 1600).getContext("2d")!;
    for (const [x, color] of ["red", "blue"].entries()) {
      pen.fillStyle = color;
      pen.fillRect(450 * x, 0, 450, 1600);
    }
    return [...(await (await pen.canvas.convertToBlob({ type: "image/jpeg" })).bytes())];
  });
  const exif = "ffd8ffe100224578696600004d4d002a00000008000101120003000000010006000000000000";
  return Buffer.concat([Buffer.from(exif, "hex"), Buffer.from(bytes.slice(2))]);
}

test("a game is seen and heard in its own files, from its title to its jumpscare", async ({
  page,
}) => {
  const map = schoolFile();
  map.nights[0].levels = { janitor: 20, hoot: 0 };
  const asked = await serve(page, map);
  await page.goto("./?debug=manual&renderer=canvas");
  await expect(page.getByRole("heading", { name: "Night School" })).toBeVisible();
  await expect(page.locator(".backdrop image").first()).toHaveAttribute("href", /^blob:/);
  expect(asked.filter((name) => !name.endsWith(".json"))).toEqual(["janitor.jpg"]);
  expect(page.workers()).toHaveLength(1);
  await button(page, "Credits").click();
  await expect(page.getByText("The call is spoken by eSpeak NG.")).toBeVisible();
  await expect.poll(() => playingSounds(page)).toContain("own-music");
  await page.keyboard.press("Escape");
  await button(page, "New game").click();
  await atPost(page);

  await advance(page, 1.5);
  await expect(page.getByText("This is the school office.").first()).toBeVisible();
  await expect
    .poll(() => advance(page, 0.05).then(() => playingSounds(page)), { intervals: [200] })
    .toEqual(expect.arrayContaining(["own-ambience", expect.stringMatching(/^call-blob:/)]));
  const door = await page.evaluate(() => (window as any).untilSix.buttonCenter("left", "door"));
  await page.mouse.click(door.x, door.y);
  await expect.poll(async () => (await view(page)).shut).toEqual(["left"]);
  await page.keyboard.press("KeyA");

  await advance(page, 270);
  await expect.poll(() => playingSounds(page), { intervals: [50] }).toContain("own-scream-janitor");
  await expect(page.getByText("The Janitor").first()).toBeVisible();
  await expect(page.locator(".notice.trouble")).toHaveCount(0);
});

test("a sideways photo is set upright, a bright one is graded, and bad files are named and replaced", async ({
  page,
}) => {
  const map = schoolFile();
  map.rooms[0].picture = { file: "côté cour.jpg", grade: false };
  map.rooms[1].picture = "gone.jpg";
  map.animatronics = [];
  map.nights = [{ callSound: "noise.mp3", call: "Still here." }];
  await serve(page, map, {
    "côté cour.jpg": await sidewaysJpeg(page),
    "office.jpg": Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic"),
    "noise.mp3": Buffer.from("not a sound"),
  });
  await page.goto("./?night=1&seed=1&debug=manual&renderer=canvas");
  const notices = page.locator(".notices");
  await expect(notices).toContainText('"office.jpg" is not used: it is a HEIC picture');
  await expect(notices).toContainText('"noise.mp3" is not used: it is damaged');
  await atPost(page);
  await watch(page, "library");
  await expect(notices).toContainText('"gone.jpg" is not used: there is no such file.');

  await watch(page, "classroom");
  const tint = async (y: number) =>
    colorAt(page, 500, y).then(([red, , blue]) => Math.round((red - blue) / 255));
  await expect.poll(async () => [await tint(200), await tint(520)]).toEqual([1, -1]);
  await watch(page, "west-hall");
  const isNight = async () => {
    const [[, floor], [, wall]] = [await colorAt(page, 660, 560), await colorAt(page, 1150, 150)];
    return floor > 35 && floor < 130 && wall < 25;
  };
  await expect.poll(isNight).toBe(true);

  await advance(page, 270);
  expect((await view(page)).outcome).toBe("survived");
});
