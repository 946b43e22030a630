/** A game of twelve 12-megapixel photos: how long its export takes, what it weighs, and how it runs. */
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sharp from "sharp";
import pizzeria from "../rooms/pizzeria.json";
import { buildCommandLine } from "../scripts/bundles.ts";
import { hostSite } from "../scripts/static-host.ts";
import { PACKAGE_FOLDER } from "../src/cli/package-paths.ts";
import { withBrowser } from "./browser.ts";
import { firstVisit } from "./bytes.bench.ts";
import type { Figure } from "./figure.ts";
import { frameRates } from "./frames.bench.ts";

const EXAMPLE = join(PACKAGE_FOLDER, "examples", "night-school");
const ROOMS = ["classroom", "library", "west-hall", "east-hall", "office"];
const FORMS = { folder: "site", zip: "game.zip", "HTML file": "game.html" };

/** One of the example's pictures as a phone would store it, with a sensor's noise. */
async function takePhoto(source: string, file: string, turn: number): Promise<void> {
  const size = turn % 4 === 3 ? { width: 3000, height: 4000 } : { width: 4000, height: 3000 };
  const noise = { type: "gaussian", mean: 128, sigma: 14 } as const;
  const grain = { width: 509, height: 509, channels: 3, background: "gray", noise } as const;
  const scene = sharp(join(EXAMPLE, source)).modulate({ hue: 7 * turn });
  await sharp(await scene.toBuffer())
    .resize(size)
    .composite([{ input: { create: grain }, blend: "overlay", tile: true }])
    .jpeg({ quality: 92, optimizeCoding: false })
    .toFile(file);
}

/** The pizzeria's plan, with ten photos of rooms and two of drawings. Two looks stay built in. */
async function makeGame(folder: string): Promise<void> {
  mkdirSync(folder);
  const seen = pizzeria.rooms.filter((room) => !("audioOnly" in room)).toReversed();
  const shots = [...seen.slice(0, 10), ...pizzeria.animatronics.slice(0, 2)].map(({ id }) => id);
  if (!shots.includes("office")) shots[0] = "office";
  const taken = shots.map((id, turn) => {
    const source = turn < 10 ? ROOMS[turn % ROOMS.length] : "janitor";
    return takePhoto(`${source}.jpg`, join(folder, `${id}.jpg`), turn);
  });
  await Promise.all(taken);
  const dressed = <Item extends { id: string }>(item: Item): Item =>
    shots.includes(item.id) ? { ...item, picture: `${item.id}.jpg` } : item;
  const map = {
    ...pizzeria,
    name: "Twelve Photos",
    rooms: pizzeria.rooms.map(dressed),
    animatronics: pizzeria.animatronics.map(dressed),
    nights: pizzeria.nights.map((night) => ({ ...night, call: undefined })),
  };
  writeFileSync(join(folder, "game.json"), JSON.stringify(map));
}

function megabytesOf(path: string): number {
  if (statSync(path).isFile()) return statSync(path).size / 1e6;
  return readdirSync(path).reduce((sum, name) => sum + megabytesOf(join(path, name)), 0);
}

function exportEachForm(folder: string): Figure[] {
  const command = join(PACKAGE_FOLDER, "dist", "cli", "main.js");
  return Object.entries(FORMS).flatMap(([form, out]) => {
    const startMs = performance.now();
    const call = [command, "export", "game", "--out", out];
    execFileSync(process.execPath, call, { cwd: folder, stdio: "pipe" });
    const seconds = (performance.now() - startMs) / 1000;
    return [
      { name: `Exporting the ${form}`, value: seconds, unit: "s", atMost: 30 },
      { name: `The ${form}`, value: megabytesOf(join(folder, out)), unit: "MB", atMost: 6 },
    ];
  });
}

export function run(): Promise<Figure[]> {
  return withBrowser(async ({ newPage }) => {
    const folder = mkdtempSync(join(tmpdir(), "until-six-"));
    try {
      await buildCommandLine();
      await makeGame(join(folder, "game"));
      const photos = megabytesOf(join(folder, "game"));
      const exports = exportEachForm(folder);
      const host = await hostSite(join(folder, FORMS.folder));
      try {
        const page = await newPage(host.url);
        const { office: kilobytes } = await firstVisit(page);
        const { office, monitor } = await frameRates(page);
        const frames = { unit: "frames/s", atLeast: 55 };
        return [
          { name: "The twelve photos", value: photos, unit: "MB" },
          ...exports,
          { name: "To a playable office, compressed", value: kilobytes, unit: "kB", atMost: 1500 },
          { name: "Office: turning, with a light on", value: office, ...frames },
          { name: "Monitor: a new camera each second", value: monitor, ...frames },
        ];
      } finally {
        host.close();
      }
    } finally {
      rmSync(folder, { recursive: true });
    }
  });
}
