import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Locator, type Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import sharp from "sharp";
import { CHROMIUM_FLAGS } from "../../scripts/chromium.ts";
import { playNight } from "../../src/bots/play.ts";
import { loadMap } from "../../src/map/load.ts";
import {
  control,
  downloaded,
  drag,
  dropFile,
  openEditor,
  problems,
  room,
  tab,
} from "./editor-hands.ts";
import { atPost, button, test, view } from "./guard.ts";

test.use({
  serviceWorkers: "block",
  launchOptions: {
    executablePath: process.env.CHROMIUM_PATH,
    args: [
      ...CHROMIUM_FLAGS,
      "--use-fake-device-for-media-stream",
      "--use-fake-ui-for-media-stream",
    ],
  },
});

const sample = (name: string) => readFileSync(`examples/night-school/${name}`);
const given = (name: string, buffer = sample(name)) => ({ name, buffer, mimeType: "" });
const saved = (page: Page) => expect(page.locator(".ed-title span")).toHaveText("saved");
const group = (page: Page, name: string) => page.getByRole("group", { name, exact: true });

async function choose(page: Page, opener: Locator, files: ReturnType<typeof given>[]) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), opener.click()]);
  await chooser.setFiles(files);
}

async function dropOn(target: Locator, fileName: string, contents: Buffer) {
  await target.evaluate(
    (element, [name, base64]) => {
      const dataTransfer = new DataTransfer();
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      dataTransfer.items.add(new File([bytes], name));
      element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [fileName, contents.toString("base64")],
  );
}

function storedFiles(page: Page) {
  return page.evaluate(async () => {
    // Opening it before the game has would make an empty one in its place.
    if (!(await indexedDB.databases()).some(({ name }) => name === "until-six")) return 0;
    return new Promise((resolve) => {
      const opening = indexedDB.open("until-six");
      opening.onsuccess = () => {
        const counting = opening.result.transaction("files").objectStore("files").count();
        counting.onsuccess = () => resolve(counting.result);
      };
    });
  });
}

async function exported(page: Page, form: RegExp, path: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, form).click()]);
  await download.saveAs(path);
  return path;
}

/** Every file under the browser's private folder of this name, by its path. */
async function privateFolder(page: Page, name: string) {
  const urls = await page.evaluate(async (top) => {
    const found: [string, string][] = [];
    const walk = async (folder: any, path: string) => {
      for await (const [entry, handle] of folder.entries()) {
        if (handle.kind === "directory") await walk(handle, `${path}${entry}/`);
        else {
          const reader = new FileReader();
          reader.readAsDataURL(await handle.getFile());
          await new Promise((done) => reader.addEventListener("load", done));
          found.push([path + entry, reader.result as string]);
        }
      }
    };
    await walk(await (await navigator.storage.getDirectory()).getDirectoryHandle(top), "");
    return found;
  }, name);
  return Object.fromEntries(
    urls.map(([path, url]) => [path, Buffer.from(url.split(",")[1], "base64")]),
  );
}

function serveAt(page: Page, folder: string, files: Record<string, Uint8Array>) {
  return page.route(`**/${folder}/**`, (route) => {
    const path = new URL(route.request().url()).pathname.split(`/${folder}/`)[1];
    const contentType = { html: "text/html", js: "text/javascript", css: "text/css" }[
      path.split(".").at(-1)!
    ];
    return route.fulfill(
      files[path] ? { body: Buffer.from(files[path]), contentType } : { status: 404 },
    );
  });
}

const FIRST_NIGHT = "?night=1&seed=1&debug=manual";

/** Repeats the expert's commands, which reach the page as a player's would. */
async function winFirstNight(page: Page, text: string) {
  const steps: object[] = [];
  const listener = (event) => event.type === "command" && steps.push(event);
  playNight(loadMap(text).map!, { night: 1, seed: 1 }, "expert", { listener });
  await atPost(page);
  await page.evaluate((all: any[]) => {
    const { advance, send, view: see } = (window as any).untilSix;
    for (const { t, command } of all) {
      advance(t - see().seconds);
      send(command);
    }
    advance(600);
  }, steps);
  expect((await view(page)).outcome).toBe("survived");
  expect(await page.title()).toBe("Detention");
  await expect(page.getByText("is not used")).toHaveCount(0);
}

test("a game is made in the editor alone, outlasts a reload, and is won from its exports", async ({
  page,
}, info) => {
  const sideways = await sharp(sample("library.jpg"))
    .resize(3000, 2000, { fit: "fill" })
    .withExif({ IFD0: { Artist: "Secret Street 12" } })
    .withMetadata({ orientation: 6 })
    .toBuffer();
  expect(sideways.includes("Secret Street")).toBe(true);
  await page.goto("./?debug=manual");
  await button(page, "Make a game").click();
  await page.getByLabel("Its title").fill("Detention");
  await button(page, /^Doors/).click();
  await choose(page, button(page, "Add photos"), [
    given("IMG_0001.jpg", sample("office.jpg")),
    given("library.jpg", sideways),
    given("torn.jpg", sample("classroom.jpg").subarray(0, 3000)),
    given("janitor.jpg"),
    given("Memo.mp3", sample("call-1.mp3")),
  ]);
  await expect(
    page.getByRole("alert").getByText('"torn.jpg" is not used: it is cut off'),
  ).toBeVisible();
  await control(page, "Use them").click();
  await expect(page.getByRole("heading", { name: "Office and rooms 2 of 10" })).toBeVisible();
  expect((await new AxeBuilder({ page }).include(".ed-pane").analyze()).violations).toEqual([]);

  await control(page, "Library").click();
  await expect(group(page, "Camera view").locator("img")).toHaveCount(3);
  const seen = await sharp(await group(page, "Camera view").screenshot()).stats();
  expect(seen.channels[1].stdev, "the room shows through its veil").toBeGreaterThan(18);
  await drag(page, page.getByLabel("Spot 1"), { x: 60, y: -20 });
  await room(page, "office").click();
  await page.getByLabel("The left entrance").press("ArrowRight");
  await dropOn(page.locator('.ed-token[data-cast="1"]'), "mascot.png", sample("mascot.png"));
  await expect(page.getByAltText("mascot.webp")).toBeVisible();
  await group(page, "Scream").getByRole("button", { name: "Record" }).click();
  await button(page, /Stop \([1-9]/).click();
  await expect(group(page, "Scream").locator("audio")).toBeVisible();
  await expect.poll(() => storedFiles(page)).toBe(6);
  await saved(page);

  await page.goto("./?editor&debug=manual");
  await expect(page.getByText(/6 files take [\d.]+ MB/)).toBeVisible();
  await expect(problems(page)).toContainText("No problems");
  const zip = unzipSync(await downloaded(page));
  const text = strFromU8(zip["detention.json"]);
  const { rooms, animatronics, nights } = JSON.parse(text);
  expect(rooms[0].picture.spots[0].at[0]).toBeGreaterThan(0.55);
  expect(rooms.at(-1).picture.entrances.left.at[0]).toBeCloseTo(0.145, 2);
  expect(animatronics[0]).toMatchObject({ name: "Janitor", picture: "janitor.webp" });
  expect(nights[0].callSound).toBe("memo.mp3");
  expect(await sharp(zip["library.webp"]).metadata()).toMatchObject({ width: 1600, height: 2400 });
  expect(Buffer.from(zip["library.webp"]).includes("Secret Street")).toBe(false);

  await control(page, "Export game").click();
  await expect(page.getByText("the expert bot has won every night")).toBeVisible();
  const html = await exported(page, /^One HTML file/, info.outputPath("game.html"));
  const site = unzipSync(readFileSync(await exported(page, /^Zip/, info.outputPath("game.zip"))));
  expect(Object.keys(site).filter((path) => path.startsWith("own/"))).toHaveLength(6);
  // No test can work the system's picker, so it gives the browser's private folder.
  await page.evaluate("window.showDirectoryPicker = () => navigator.storage.getDirectory()");
  await button(page, /^Folder/).click();
  await expect(page.getByText("Wrote the folder detention.")).toBeVisible();

  await serveAt(page, "hosted", await privateFolder(page, "detention"));
  await serveAt(page, "uploaded", site);
  const uploaded = new URL(`uploaded/index.html${FIRST_NIGHT}`, page.url());

  for (const url of ["./hosted/index.html", pathToFileURL(html).href]) {
    await page.goto(url + FIRST_NIGHT);
    await winFirstNight(page, text);
  }
  const shop = info.outputPath("shop.html");
  writeFileSync(
    shop,
    `<iframe sandbox="allow-scripts" width=1200 height=680 src="${uploaded.href}">`,
  );
  await page.goto(pathToFileURL(shop).href);
  const frame = page.frames()[1] as unknown as Page;
  await expect(frame.evaluate(() => localStorage.length)).rejects.toThrow(/sandboxed/);
  await winFirstNight(frame, text);
});

test("a draft's files come back with Undo, travel in its zip, and show when it is played", async ({
  page,
}) => {
  await openEditor(page);
  await dropOn(room(page, "office"), "office.jpg", sample("office.jpg"));
  await expect(page.getByAltText("office.webp")).toBeVisible();
  await dropOn(room(page, "office"), "notes.png", Buffer.from("\x89PNG\r\n", "latin1"));
  await expect(page.getByText('"notes.png" is not used').first()).toBeVisible();
  await expect.poll(() => storedFiles(page)).toBe(1);
  await control(page, "Remove office.webp").click();
  await expect.poll(() => storedFiles(page)).toBe(0);
  await control(page, "Undo").click();
  await expect.poll(() => storedFiles(page)).toBe(1);
  await control(page, "Copy link").click();
  await expect(page.getByText("A link cannot carry your pictures").first()).toBeVisible();
  await page.goto("./?editor&debug=manual");
  const zip = await downloaded(page);

  await page.evaluate(() => localStorage.clear());
  await page.goto("./?debug=manual");
  await button(page, "Make a game").waitFor();
  await expect(async () => {
    await dropFile(page, zip, "mine.zip");
    await page.locator(".editor").waitFor({ timeout: 5000 });
  }).toPass();
  await expect(page.getByText("1 file takes")).toBeVisible();
  expect((await downloaded(page)).equals(zip)).toBe(true);
  await saved(page);
  const id = await page.evaluate(() => JSON.parse(sessionStorage["until-six/open-map"]).id);
  await page.goto(`./?map=draft:${id}&debug=manual`);
  await expect(page.locator('.title image[href^="blob:"]').first()).toBeVisible();

  await openEditor(page);
  const map = strFromU8(unzipSync(zip)["my-first-building.json"]);
  await dropFile(page, map.replace("office.webp", "gone.jpg"));
  await expect(problems(page)).toContainText('"gone.jpg" is not used: there is no such file');
  await dropFile(page, map.replace("office.webp", "../gone.jpg"));
  await expect(problems(page)).toContainText("1 error");
  await control(page, "Export game").click();
  await expect(page.getByText("Mend the errors before you export.")).toBeVisible();
  await expect(button(page, /^Zip/)).toHaveCount(0);
});

test("files that the browser will not store are said to be unsaved, and still play", async ({
  page,
}) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await openEditor(page);
  await dropOn(room(page, "office"), "office.jpg", sample("office.jpg"));
  await expect(page.getByText("FILES NOT SAVED")).toBeVisible();
  await tab(page, "Game");
  expect(Object.keys(unzipSync(await downloaded(page)))).toContain("office.webp");
  await control(page, "Play").click();
  await atPost(page);
  await expect(page.getByText("is not used")).toHaveCount(0);
});
