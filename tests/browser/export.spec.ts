import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, type Page } from "@playwright/test";
import { unzipSync } from "fflate";
import sharp from "sharp";
import sirv from "sirv";
import { hostSite } from "../../scripts/static-host.ts";
import { listen } from "../../src/cli/listen.ts";
import { emptyFolder, untilSix } from "../cli/until-six.ts";
import { school, writeGame } from "../games/samples.ts";
import { advance, atPost, button, clockIn, inspect, test, view } from "./guard.ts";

const ODD_NAME = `</title></script><!--<script> <img src=x onerror="hit=1"> $& é`;

let folder: string;
let cli: ReturnType<typeof untilSix>;

function exportTo(out: string, map = school()) {
  writeGame(join(folder, "school"), map);
  const { status, stderr } = cli.run(`export school --out ${out}`);
  expect(status, stderr).toBe(0);
  return join(folder, out);
}

/** A plain host for the whole folder, which lets no other origin read anything. */
async function host() {
  const server = createServer(sirv(folder, { dev: true }));
  return { url: await listen(server, 0), close: () => server.close().closeAllConnections() };
}

/** With the gym's built-in picture and the hall's own on the monitor, and no file in trouble. */
async function winNight(page: Page) {
  await page.evaluate(() => (window as any).untilSix.send({ type: "monitor", up: true }));
  for (const room of ["gym", "hall"]) {
    await page.evaluate((id) => (window as any).untilSix.send({ type: "camera", room: id }), room);
    await advance(page, 1);
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    await page.getByText("Waiting for the picture").waitFor({ state: "detached" });
  }
  await page.waitForFunction(
    () => (window as any).Howler._howls.filter((howl) => howl.state() === "loaded").length >= 3,
  );
  await advance(page, 60);
  expect((await view(page)).outcome).toBe("survived");
  await expect(page.getByRole("heading", { name: "6 AM" })).toBeVisible();
  await expect(page.getByText(/is not used|could not be loaded|cabinet/i)).toHaveCount(0);
}

test.beforeAll(() => {
  folder = emptyFolder();
  cli = untilSix([resolve("dist/cli/main.js")], folder);
});

test.afterAll(() => rmSync(folder, { recursive: true }));

test("an exported folder plays from a sub-folder of a strict host, and holds only its own game", async ({
  page,
}) => {
  const site = await hostSite(exportTo("site"));
  const failed: string[] = [];
  page.on("response", (answer) => answer.status() < 400 || failed.push(answer.url()));
  try {
    await page.goto(`${site.url}?editor&arcade&map=pizzeria&debug=manual`);
    await expect(page.getByRole("heading", { name: "Night School" })).toBeVisible();
    await expect(page).toHaveTitle("Night School");
    await expect(button(page, /editor|Arcade|Building|Make a game/)).toHaveCount(0);
    for (const name of ["Options", "Custom night", "Open a tape"]) {
      await expect(button(page, name)).toBeVisible();
    }
    await button(page, "Credits").click();
    await expect(page.getByText("Made with Until Six")).toBeVisible();

    await page.goto(`${site.url}?night=2&seed=7&debug=manual`);
    await atPost(page);
    await winNight(page);
    expect((await inspect(page)).setup).toMatchObject({ night: 2, seed: 7 });
    await button(page, "Review the tape").click();
    await expect(page.getByRole("slider").first()).toBeVisible();
    expect(failed).toEqual([]);
  } finally {
    site.close();
  }
});

test("one HTML file plays from the disk, asks for nothing else, and shows its name as text", async ({
  page,
}) => {
  const url = pathToFileURL(exportTo("game.html", school({ name: ODD_NAME }))).href;
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.goto(`${url}?debug=manual`);
  await expect(page.getByRole("heading", { name: ODD_NAME })).toBeVisible();
  await expect(page).toHaveTitle(ODD_NAME);
  await button(page, "New game").click();
  await clockIn(page);
  await winNight(page);
  expect(asked.filter((each) => !/^(data|blob):/.test(each))).toEqual([`${url}?debug=manual`]);
  expect(await page.evaluate(() => "hit" in window)).toBe(false);
});

test("the zip plays in a sandboxed frame on another origin, with storage refused", async ({
  page,
}) => {
  writeGame(join(folder, "itch"), {}, unzipSync(readFileSync(exportTo("game.zip"))));
  const [games, shop] = [await host(), await host()];
  const frame = `<iframe sandbox="allow-scripts" width="1200" height="680" src="${games.url}itch/index.html?debug=manual"></iframe>`;
  writeFileSync(join(folder, "shop.html"), `<!doctype html>${frame}`);
  try {
    await page.goto(`${shop.url}shop.html`);
    const game = page.frames()[1] as unknown as Page;
    await expect(game.evaluate(() => localStorage.length)).rejects.toThrow(/sandboxed/);
    await button(game, "New game").click();
    await clockIn(game);
    await winNight(game);
    await expect(button(game, "On to night 2")).toBeVisible();
  } finally {
    games.close();
    shop.close();
  }
});

test("two games on one origin share nothing, and a new export keeps its players' saves", async ({
  page,
}) => {
  exportTo("one", school({ id: "one" }));
  exportTo("two", school({ id: "one/two" }));
  const games = await host();
  try {
    await page.goto(`${games.url}one/?debug=manual`);
    await button(page, "New game").click();
    await clockIn(page);
    await winNight(page);
    const kept = await page.evaluate(async () => ({
      keys: Object.keys(localStorage).filter((key) => !key.startsWith('until-six-game/"one"/')),
      caches: await caches.keys(),
      workers: await navigator.serviceWorker.getRegistrations(),
      bases: await indexedDB.databases(),
    }));
    expect(kept).toEqual({ keys: [], caches: [], workers: [], bases: [] });

    await page.goto(`${games.url}two/?debug=manual`);
    await expect(button(page, "New game")).toBeVisible();
    await expect(button(page, "Continue")).toHaveCount(0);

    exportTo("one", school({ id: "one", name: "Night School, mended" }));
    await page.goto(`${games.url}one/?debug=manual`);
    await expect(page).toHaveTitle("Night School, mended");
    await expect(button(page, /Continue.*Night 2/)).toBeVisible();
  } finally {
    games.close();
  }
});

test("play serves a game's folder, and shows a picture as soon as it is saved", async ({
  page,
}) => {
  const game = writeGame(
    join(folder, "live"),
    school({ titlePicture: { file: "Title.PNG", grade: false } }),
  );
  const paint = (background: string) =>
    sharp({ create: { width: 64, height: 36, channels: 3, background } }).toFile(
      join(game, "title.png"),
    );
  await paint("#ffffff");
  const server = await cli.serve("live", "--port", "0");
  try {
    await page.goto(`${server.url}?debug=manual`);
    const picture = page.locator(".backdrop image").first();
    await expect(picture).toHaveAttribute("href", /^blob:/);
    const redness = async () => {
      const shot = await page.screenshot({ clip: { x: 900, y: 300, width: 40, height: 40 } });
      const [red, green] = (await sharp(shot).stats()).channels;
      return red.mean - green.mean;
    };
    expect(await redness()).toBeLessThan(20);
    await paint("#ff0000");
    await expect.poll(redness).toBeGreaterThan(60);

    writeFileSync(join(game, "title.png"), "<svg onload='alert(1)'></svg>");
    await expect(page.getByText(/"Title.PNG" is not used: it is an SVG/).first()).toBeVisible();
    await expect.poll(server.errors).toContain("it is an SVG");
  } finally {
    await server.stop();
  }
});
