import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { expect } from "@playwright/test";
import sirv from "sirv";
import { advance, atPost, button, test, view } from "./guard.ts";

/** A copy of the built site, on a server that the test can change or stop. */
async function hostCopy() {
  const folder = mkdtempSync(join(tmpdir(), "until-six-site-"));
  cpSync("dist/web", folder, { recursive: true });
  const serve: RequestListener = sirv(folder, { dev: true });
  let answer = serve;
  const answerWith = (listener: RequestListener) => (answer = listener);
  const server = createServer((request, response) => answer(request, response));
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const stop = () => {
    server.close();
    server.closeAllConnections();
    rmSync(folder, { recursive: true, force: true });
  };
  return {
    folder,
    serve,
    answerWith,
    stop,
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
  };
}

/** A new version, in which every script has a new name and the old ones are gone. */
function release(folder: string, revise = (text: string) => text) {
  const scripts = readdirSync(join(folder, "assets")).filter((name) => name.endsWith(".js"));
  const renamed = (name: string) => name.replace(/\.js$/, "2.js");
  for (const file of [
    "sw.js",
    "index.html",
    "art.json",
    ...scripts.map((name) => `assets/${name}`),
  ]) {
    const path = join(folder, file);
    const text = revise(readFileSync(path, "utf8")).replace(
      /((index\.html|art\.json)",revision:")/g,
      "$1new",
    );
    writeFileSync(
      path,
      scripts.reduce((all, name) => all.replaceAll(name, renamed(name)), text),
    );
    if (file.startsWith("assets/")) renameSync(path, renamed(path));
  }
}

async function firstVisit(page, url) {
  await page.goto(`${url}?night=1&seed=1&debug=manual`);
  await atPost(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null, null, {
    timeout: 120_000,
  });
}

test("a visit to the menus installs it despite a blip, and it starts whatever the host does", async ({
  page,
}) => {
  const site = await hostCopy();
  try {
    let blips = 0;
    site.answerWith((request, response) => {
      const blip = /editor.*\.js/.test(request.url!) && blips++ === 0;
      if (blip) response.writeHead(502).end();
      else site.serve(request, response);
    });
    await page.clock.install();
    await page.goto(`${site.url}?debug`);
    await button(page, "Options").click();
    await page.clock.fastForward(10_000);
    await page.keyboard.press("Escape");
    await expect(page.getByText("Ready to play offline", { exact: true })).toBeVisible({
      timeout: 120_000,
    });
    expect(blips).toBe(2);
    const devtools = await page.context().newCDPSession(page);
    const { errors, data } = await devtools.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    expect(JSON.parse(data!)).toMatchObject({ name: "Until Six", display: "fullscreen" });
    expect(JSON.parse(data!)).not.toHaveProperty("orientation");

    writeFileSync(join(site.folder, "neighbor.html"), "<h1>Next door</h1>");
    await page.goto(`${site.url}neighbor.html`);
    await expect(page.getByRole("heading")).toHaveText("Next door");

    for (const failing of [(_, response) => response.writeHead(503).end(), () => {}]) {
      site.answerWith(failing);
      await page.goto(`${site.url}?debug`);
      await expect(button(page, "New game")).toBeVisible();
    }
  } finally {
    site.stop();
  }
  await page.goto(`${site.url}?night=6&map=classic&debug=manual`);
  await atPost(page);
  await advance(page, 600);
  await expect(page.getByText("Game over")).toBeVisible();
  await button(page, "Title screen").click();
  await button(page, "Map editor").click();
  await expect(page.locator(".plan").first()).toBeVisible();
});

test("only an opened building is kept, the list says which, and one button fetches the rest", async ({
  page,
}) => {
  const site = await hostCopy();
  const { files, maps } = JSON.parse(readFileSync(join(site.folder, "art.json"), "utf8"));
  const pathsOf = (names: string[]) => names.map((name) => `/${files[name].path}`);
  const asked = new Set<string>();
  let broken = false;
  site.answerWith((request, response) => {
    if (/\.(webp|webm|m4a)$/.test(request.url!)) asked.add(request.url!);
    if (broken) response.writeHead(200, { "Content-Type": "text/html" }).end("Sign in to go on");
    else site.serve(request, response);
  });
  const ready = page.locator(".entries button:has(.kept)");
  try {
    await page.clock.install();
    await page.goto(`${site.url}?debug&map=showboat`);
    await button(page, "Options").waitFor();
    await page.clock.fastForward(10_000);
    await expect(page.getByText("Ready to play offline")).toBeVisible({ timeout: 120_000 });
    expect(asked).toEqual(new Set(pathsOf(maps.showboat)));
    await button(page, /building/i).click();
    await expect(ready).toHaveText([/The Showboat/]);

    broken = true;
    await button(page, /^Download all/).click();
    await expect(page.getByText("The download stopped")).toBeVisible();
    await expect(ready).toHaveCount(1);
    broken = false;
    await button(page, /^Download all/).click();
    await expect(button(page, "All play offline")).toBeVisible({ timeout: 120_000 });
    await expect(ready).toHaveCount(Object.keys(maps).length);

    // A new version has another picture and map of the tower, and is started only offline.
    const old = files["pictures/clock-tower/background.webp"].path;
    renameSync(join(site.folder, old), join(site.folder, `${old}.webp`));
    release(site.folder, (text) => text.replaceAll(basename(old), `${basename(old)}.webp`));
    const tower = join(site.folder, "rooms", "clock-tower.json");
    writeFileSync(tower, readFileSync(tower, "utf8").replace("The Clock Tower", "The New Tower"));
    await page.evaluate(async () => {
      await (await navigator.serviceWorker.ready).update();
    });
    await button(page, "Play here").click();
    await button(page, "Restart to update").waitFor();
  } finally {
    site.stop();
  }
  await Promise.all([page.waitForEvent("load"), button(page, "Restart to update").click()]);
  await page.goto(`${site.url}?map=clock-tower&debug`);
  await expect(button(page, /The New Tower/)).toBeVisible();
  await page.goto(`${site.url}?night=6&map=clock-tower&debug=manual`);
  await atPost(page);
  await advance(page, 600);
  await expect(page.getByText("Game over")).toBeVisible();
});

test("an update waits until no tab is busy and the player asks, and then both tabs get it", async ({
  page,
  context,
}) => {
  const site = await hostCopy();
  try {
    await firstVisit(page, site.url);
    await advance(page, 20);
    release(site.folder);
    await page.evaluate(async () => {
      await (await navigator.serviceWorker.ready).update();
    });
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
      .toBe("installed");
    expect(await view(page)).toMatchObject({ seconds: 20, outcome: null });
    const other = await context.newPage();
    await other.goto(`${site.url}?debug`);
    await button(other, "Restart to update").click();
    await expect(other.getByText("Another tab is in a night")).toBeVisible();
    await page.keyboard.press("KeyP");
    await button(page, "Title screen").click();
    await button(other, "Arcade").click();
    await button(page, "Restart to update").click();
    await expect(page.getByText("Another tab is in a night, or busy")).toBeVisible();
    await other.goBack();
    await expect
      .poll(() => page.evaluate(async () => (await navigator.locks.query()).held))
      .toEqual([]);
    const restarts = [page, other].map((tab) => tab.waitForEvent("load"));
    await Promise.all([...restarts, button(page, "Restart to update").click()]);
    await expect(button(page, "New game")).toBeVisible();
    expect(
      await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting),
    ).toBeNull();
    await expect(button(other, "Restart to update")).toBeHidden();
    await button(other, "Map editor").click();
    await expect(other.locator(".plan").first()).toBeVisible();
  } finally {
    site.stop();
  }
});
