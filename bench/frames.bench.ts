/** Frames a second in the real game without a GPU, and the memory that its pictures hold. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import pizzeria from "../rooms/pizzeria.json";
import { packLink } from "../src/core/link.ts";
import type { Command } from "../src/night/command.ts";
import { PICTURE_CACHE_BYTES } from "../src/view/shots/needs.ts";
import { withBrowser } from "./browser.ts";
import type { Figure } from "./figure.ts";

const PICTURES = join(import.meta.dirname, "..", "assets", "pictures");
const SECONDS = 6;
const CAMERAS = ["stage", "dining", "cove", "west-hall", "east-hall", "backstage"];

interface Watched {
  untilSix: { send: (command: Command) => void; advance: (seconds: number) => void };
  surfaces: WeakRef<ImageBitmap | HTMLCanvasElement>[];
}

export async function frameRates(page: Page): Promise<{ office: number; monitor: number }> {
  await page.goto("?night=1&seed=1&debug");
  await page.waitForFunction(() => "untilSix" in window);
  await page.waitForLoadState("networkidle");

  await send(page, { type: "door", door: "right", shut: true });
  await send(page, { type: "light", door: "left", on: true });
  const office = await framesPerSecond(page, (beat) => page.mouse.move(beat % 2 ? 20 : 1260, 250));
  await send(page, { type: "monitor", up: true });
  const monitor = await framesPerSecond(page, (beat) =>
    send(page, { type: "camera", room: CAMERAS[(beat >> 1) % CAMERAS.length] }),
  );
  return { office, monitor };
}

export function run(): Promise<Figure[]> {
  return withBrowser(async ({ newPage }) => {
    const page = await newPage();
    await page.addInitScript(watchSurfaces);
    const { office, monitor } = await frameRates(page);

    const { bitmaps, canvases } = await heldBytes(page);
    const most = (await everyPictureBytes(page)) + canvases + PICTURE_CACHE_BYTES;
    await page.close();
    return [
      { name: "Office: turning, with a light on", value: office, unit: "frames/s", atLeast: 55 },
      { name: "Monitor: a new camera each second", value: monitor, unit: "frames/s", atLeast: 55 },
      ...(await withTools(await newPage())),
      {
        name: "Decoded pictures in the pizzeria",
        value: (bitmaps + canvases) / 1e6,
        unit: "MB",
        atMost: 300,
      },
      {
        name: "At most on any map: every picture, and tinted copies",
        value: most / 1e6,
        unit: "MB",
        atMost: 300,
      },
    ];
  });
}

/** The tools that draw the most, in the pizzeria's office, with the clock stopped. */
async function withTools(page: Page): Promise<Figure[]> {
  const tools = { mask: true, flash: true, reboot: { airSeconds: 1 } };
  await page.goto(`?debug=manual#map=${packLink(JSON.stringify({ ...pizzeria, tools }))}`);
  await page.getByRole("dialog").getByRole("button", { name: /^Play/ }).click();
  await page.waitForFunction(() => "untilSix" in window);
  await page.waitForLoadState("networkidle");
  const figures: Figure[] = [];
  const measure = async (name: string): Promise<void> => {
    const value = await framesPerSecond(page, (beat) => page.mouse.move(beat % 2 ? 20 : 1260, 250));
    figures.push({ name: `Office: turning, ${name}`, value, unit: "frames/s", atLeast: 55 });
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

async function heldBytes(page: Page): Promise<{ bitmaps: number; canvases: number }> {
  await page.requestGC();
  return page.evaluate(() => {
    const held = { bitmaps: 0, canvases: 0 };
    for (const surface of (window as unknown as Watched).surfaces.flatMap(
      (ref) => ref.deref() ?? [],
    )) {
      held[surface instanceof ImageBitmap ? "bitmaps" : "canvases"] +=
        surface.width * surface.height * 4;
    }
    return held;
  });
}

async function everyPictureBytes(page: Page): Promise<number> {
  const files = readdirSync(PICTURES, { recursive: true, encoding: "utf8" });
  let bytes = 0;
  for (const file of files.filter((name) => name.endsWith(".webp"))) {
    bytes += await page.evaluate(
      async (base64) => {
        const blob = new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);
        const { width, height } = await createImageBitmap(blob);
        return width * height * 4;
      },
      readFileSync(join(PICTURES, file), "base64"),
    );
  }
  return bytes;
}
