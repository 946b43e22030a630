import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import sirv from "sirv";
import { advance, atPost, button, test, view } from "./guard.ts";

/** A copy of the built site, on a server that the test can change or stop. */
async function hostCopy() {
  const folder = mkdtempSync(join(tmpdir(), "until-six-site-"));
  cpSync("dist/web", folder, { recursive: true });
  const server = createServer(sirv(folder, { dev: true }));
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const stop = () => {
    server.close();
    server.closeAllConnections();
    rmSync(folder, { recursive: true, force: true });
  };
  return { folder, stop, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` };
}

async function firstVisit(page, url) {
  await page.goto(`${url}?night=1&seed=1&debug=manual`);
  await atPost(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null, null, {
    timeout: 120_000,
  });
}

test("after the first visit, it installs and plays with the server gone", async ({ page }) => {
  const site = await hostCopy();
  try {
    await firstVisit(page, site.url);
    const devtools = await page.context().newCDPSession(page);
    const { errors, data } = await devtools.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    expect(JSON.parse(data!)).toMatchObject({ name: "Until Six", display: "fullscreen" });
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

test("an update waits until no tab is in a night and the player asks for it", async ({
  page,
  context,
}) => {
  const site = await hostCopy();
  try {
    await firstVisit(page, site.url);
    await advance(page, 20);
    const worker = join(site.folder, "sw.js");
    writeFileSync(worker, `${readFileSync(worker, "utf8")}\n// A new version.`);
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
    await Promise.all([page.waitForEvent("load"), button(page, "Restart to update").click()]);
    await expect(button(page, "New game")).toBeVisible();
    expect(
      await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting),
    ).toBeNull();
    await expect(button(other, "Restart to update")).toBeHidden();
  } finally {
    site.stop();
  }
});
