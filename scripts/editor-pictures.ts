/** Retakes the pictures of docs/editor.md and docs/make-a-game.md, by following their steps. */
import type { Page } from "@playwright/test";
import { withBrowser } from "../bench/browser.ts";
import { snapshot } from "./snapshot.ts";

const SAMPLES = [
  ...["office", "classroom", "library", "west-hall", "east-hall", "janitor"].map(
    (name) => `${name}.jpg`,
  ),
  "mascot.png",
  "call-1.mp3",
];

async function take(page: Page, name: string): Promise<void> {
  await page.mouse.move(400, 705);
  await snapshot(page, `editor-${name}`);
}

await withBrowser(async ({ newPage }) => {
  const page = await newPage();
  const press = (name: string | RegExp): Promise<void> =>
    page.getByRole("button", { name }).click();
  page.setDefaultTimeout(120_000);
  await page.goto("./?editor&debug");
  await page.click('[data-room="workshop"]');
  await page.click('[data-side="1,0"]');
  await page.getByLabel("Name").fill("Boiler Room");
  await take(page, "room");

  await press(/^Add Bonnie/);
  await page.click('[data-room="new-room"]');
  await take(page, "cast");

  await press("Maps");
  await press("The Ghost Train");
  await page.locator('[data-room="siding"]').waitFor();
  await page.getByRole("tab", { name: "Text" }).click();
  await page.click('[data-room="platform"]');
  await take(page, "text");

  await press("Maps");
  await press("Make a game");
  await page.getByLabel("Its title").fill("Detention");
  await press(/^Doors/);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press("Add photos")]);
  await chooser.setFiles(SAMPLES.map((name) => `examples/night-school/${name}`));
  await page.getByText("Use them").waitFor();
  await take(page, "sort");

  await press("Use them");
  await press(/^Classroom$/);
  await page.locator('.ed-live > img[src^="blob:"]').nth(2).waitFor();
  await take(page, "spot");
});
