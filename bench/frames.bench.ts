/** Frames a second in the real game without a GPU, and the memory that its pictures hold. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { devices, type Page } from "@playwright/test";
import pizzeria from "../rooms/pizzeria.json";
import type { GameMap } from "../src/building/game-map.ts";
import { ROOMS_FOLDER } from "../src/cli/package-paths.ts";
import { packLink } from "../src/core/link.ts";
import { DECORS, LOOKS, SCENES } from "../src/core/vocabulary.ts";
import { loadMap } from "../src/map/load.ts";
import type { Command } from "../src/night/command.ts";
import { entrancesWith } from "../src/tools/entrances.ts";
import { MOST_PICTURE_BYTES } from "../src/view/art/picture-budget.ts";
import { withBrowser } from "./browser.ts";
import type { Figure } from "./figure.ts";

const SECONDS = 6;
const LEAST_FRAMES = 58;
const BACKGROUND_LOADING_MS = 2500;

interface Watched {
  untilSix: { send: (command: Command) => void; advance: (seconds: number) => void };
  surfaces: WeakRef<ImageBitmap | HTMLCanvasElement>[];
}

export async function frameRates(
  page: Page,
  id = "pizzeria",
): Promise<{ office: number; monitor: number }> {
  const map = shippedMap(id);
  await openNight(page, id);
  const door = entrancesWith(map, "doors").at(-1);
  const [lit] = entrancesWith(map, "lights");
  if (door) await send(page, { type: "door", door, shut: true });
  if (lit) await send(page, { type: "light", door: lit, on: true });
  const office = await framesPerSecond(page, (beat) => page.mouse.move(beat % 2 ? 20 : 1260, 250));
  await send(page, { type: "monitor", up: true });
  const cameras = map.rooms.filter(({ camera, audioOnly }) => camera !== null && !audioOnly);
  const monitor = await framesPerSecond(page, (beat) =>
    send(page, { type: "camera", room: cameras[(beat >> 1) % cameras.length].id }),
  );
  return { office, monitor };
}

function shippedMap(id: string): GameMap {
  const { map } = loadMap(readFileSync(join(ROOMS_FOLDER, `${id}.json`)));
  if (!map) throw new Error(`The map ${id} does not load.`);
  return map;
}

/** Waits for all of its pictures. An exported game has no map by the pizzeria's id. */
async function openNight(page: Page, id: string): Promise<void> {
  await page.goto(`?night=1&seed=1&debug${id === "pizzeria" ? "" : `&map=${id}`}`);
  await page.waitForFunction(() => "untilSix" in window);
  await page.waitForTimeout(BACKGROUND_LOADING_MS);
}

export function run(): Promise<Figure[]> {
  return withBrowser(async ({ browser, url, newPage }) => {
    const figures: Figure[] = [];
    const rate = { unit: "frames/s", atLeast: LEAST_FRAMES };
    for (const id of DECORS) {
      const page = await newPage();
      await page.addInitScript(watchSurfaces);
      const { office, monitor } = await frameRates(page, id);
      figures.push(
        { name: `${id}: the office, turning`, value: office, ...rate },
        { name: `${id}: a new camera each second`, value: monitor, ...rate },
        await memory(page, `${id}: decoded pictures`, "computer"),
      );
    }
    figures.push(...(await withTools(await newPage())), ...(await withFeedTools(await newPage())));
    for (const device of ["computer", "phone"] as const) {
      const page = await (device === "phone"
        ? browser.newPage({ ...devices["Pixel 7 landscape"], baseURL: url })
        : newPage());
      await page.addInitScript("globalThis.__name = (target) => target");
      await page.addInitScript(watchSurfaces);
      await playLink(page, everySceneAndLook());
      figures.push(await memory(page, `Every scene and look, on a ${device}`, device));
    }
    return figures;
  });
}

/** A hall of all the scenes in a row. */
function everySceneAndLook(): object {
  const rooms = [{ id: "office" }, ...SCENES.map((scene) => ({ id: scene, scene }))];
  const links = rooms.slice(1).map(({ id }, index) => ({ from: id, to: rooms[index].id }));
  const start = SCENES.at(-1);
  const animatronics = LOOKS.map((look) => ({ id: look, look, start, behavior: "hunter" }));
  return { rooms, links, animatronics };
}

async function playLink(page: Page, map: object): Promise<void> {
  await page.goto(`?debug=manual#map=${packLink(JSON.stringify(map))}`);
  await page.getByRole("dialog").getByRole("button", { name: /^Play/ }).click();
  await page.waitForFunction(() => "untilSix" in window);
  await page.waitForTimeout(BACKGROUND_LOADING_MS);
}

/** Closes the page. */
async function memory(page: Page, name: string, device: "computer" | "phone"): Promise<Figure> {
  // Until all have loaded, and those that must shrink have.
  let [before, bytes] = [-1, await heldBytes(page)];
  while (bytes !== before) {
    await page.waitForTimeout(BACKGROUND_LOADING_MS);
    [before, bytes] = [bytes, await heldBytes(page)];
  }
  await page.close();
  return { name, value: bytes / 1e6, unit: "MB", atMost: MOST_PICTURE_BYTES[device] / 1e6 };
}

/** The tools that draw the most, in the pizzeria's office, with the clock stopped. */
async function withTools(page: Page): Promise<Figure[]> {
  const tools = { mask: true, flash: true, reboot: { airSeconds: 1 } };
  await playLink(page, { ...pizzeria, tools });
  const figures: Figure[] = [];
  const measure = async (name: string): Promise<void> => {
    const value = await framesPerSecond(page, (beat) => page.mouse.move(beat % 2 ? 20 : 1260, 250));
    figures.push({
      name: `Office: turning, ${name}`,
      value,
      unit: "frames/s",
      atLeast: LEAST_FRAMES,
    });
  };
  await page.keyboard.down("KeyZ");
  await measure("with the flashlight on");
  await page.keyboard.up("KeyZ");
  await send(page, { type: "mask", on: true });
  await measure("in the mask");
  await send(page, { type: "mask", on: false });
  await page.evaluate(() => (window as unknown as Watched).untilSix.advance(2));
  await measure("in bad air");
  return figures;
}

/** The tools that change a feed the most, with the clock stopped. */
async function withFeedTools(page: Page): Promise<Figure[]> {
  await playLink(page, {
    rooms: [{ id: "stage", scene: "stage" }, { id: "hall" }, { id: "office" }],
    links: [
      { from: "stage", to: "hall" },
      { from: "hall", to: "office", door: "left" },
    ],
    tools: { flash: true, wind: true, reboot: { cameraSeconds: 10 } },
    animatronics: [{ id: "sleeper", start: "stage", behavior: "sleeper" }],
    nights: [{ levels: { sleeper: 1 } }],
  });
  const figures: Figure[] = [];
  const measure = async (name: string): Promise<void> => {
    const value = await framesPerSecond(page, async () => {});
    figures.push({ name: `Monitor: ${name}`, value, unit: "frames/s", atLeast: LEAST_FRAMES });
  };
  await send(page, { type: "monitor", up: true });
  await send(page, { type: "camera", room: "stage" });
  for (const [key, name] of Object.entries({ KeyV: "winding", KeyZ: "with the flashlight on" })) {
    await page.keyboard.down(key);
    await measure(name);
    await page.keyboard.up(key);
  }
  await page.evaluate(() => (window as unknown as Watched).untilSix.advance(9));
  await measure("with worn cameras");
  return figures;
}

function send(page: Page, command: Command): Promise<void> {
  return page.evaluate((sent) => (window as unknown as Watched).untilSix.send(sent), command);
}

/** The player acts twice a second, since the game does not repaint a picture that stands still. */
async function framesPerSecond(page: Page, act: (beat: number) => Promise<void>): Promise<number> {
  const counting = page.evaluate(async (forMs) => {
    const startMs = await new Promise(requestAnimationFrame);
    for (let frames = 1; ; frames++) {
      const passedMs = (await new Promise(requestAnimationFrame)) - startMs;
      if (passedMs >= forMs) return (frames * 1000) / passedMs;
    }
  }, SECONDS * 1000);
  for (let beat = 0; beat < SECONDS * 2; beat++) {
    await Promise.all([act(beat), new Promise((resolve) => setTimeout(resolve, 500))]);
  }
  return counting;
}

/** Runs in the page before the game does, and notes each bitmap and canvas that is made. */
function watchSurfaces(): void {
  const surfaces: Watched["surfaces"] = [];
  const decode = window.createImageBitmap.bind(window);
  const create = document.createElement.bind(document);
  Object.assign(window, {
    surfaces,
    async createImageBitmap(blob: Blob, options?: ImageBitmapOptions) {
      const bitmap = await decode(blob, options);
      surfaces.push(new WeakRef(bitmap));
      return bitmap;
    },
  });
  document.createElement = (tag: string, options?: ElementCreationOptions) => {
    const element = create(tag, options);
    if (element instanceof HTMLCanvasElement) surfaces.push(new WeakRef(element));
    return element;
  };
}

async function heldBytes(page: Page): Promise<number> {
  await page.requestGC();
  return page.evaluate(() =>
    (window as unknown as Watched).surfaces
      .flatMap((ref) => ref.deref() ?? [])
      .reduce((sum, { width, height }) => sum + width * height * 4, 0),
  );
}
