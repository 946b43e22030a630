import { expect, type Page } from "@playwright/test";
import { packLink } from "../../src/core/link.ts";
import { FIRST_MAP } from "../../src/editor/model/starters.ts";
import { UNTIDY } from "../editor/maps.ts";
import {
  control,
  downloaded,
  dropFile,
  openEditor,
  problems,
  room,
  savedMap,
  tab,
} from "./editor-hands.ts";
import { test } from "./guard.ts";

async function nameMap(page: Page, name: string) {
  await tab(page, "Map");
  await page.getByLabel("Name").fill(name);
}

async function draftNames(page: Page) {
  await control(page, "Maps").click();
  await page.getByRole("dialog").waitFor();
  return page.locator(".ed-draft > :first-child").allTextContents();
}

test("a UTF-16 file with CRLF saves as the same bytes after a reload, and keeps them when typed in", async ({
  page,
}) => {
  const inUtf16 = (text: string) => Buffer.from(`\uFEFF${text}`, "utf16le");
  await openEditor(page);
  await dropFile(page, inUtf16(UNTIDY));
  await room(page, "West Hall").waitFor();
  await page.reload();
  expect(await downloaded(page)).toEqual(inUtf16(UNTIDY));
  await tab(page, "Text");
  await page.locator(".cm-line", { hasText: "keep: notes" }).click();
  await page.keyboard.press("End");
  await page.keyboard.type("\n// é");
  expect(String((await downloaded(page)).toString("utf16le"))).toMatch(
    /notes",\r\n\s+\/\/ é\r\n}\r\n$/,
  );
});

test("broken text survives a reload", async ({ page }) => {
  await openEditor(page);
  await tab(page, "Text");
  await page.locator(".cm-line").first().click();
  await page.keyboard.type("oops");
  await page.reload();
  await expect(page.locator(".cm-content")).toContainText("oops");
  await expect(problems(page)).toContainText("line 1");
  await problems(page).getByRole("button").click();
  for (let letter = 0; letter < 4; letter++) await page.keyboard.press("Delete");
  await expect(room(page, "lobby")).toBeInViewport();
});

test("two tabs on one draft keep both versions", async ({ page, context }) => {
  await openEditor(page);
  await nameMap(page, "Shared");
  await page.getByText("saved", { exact: true }).waitFor();
  const other = await context.newPage();
  await openEditor(other);
  await nameMap(other, "Theirs");
  await draftNames(other);
  await nameMap(page, "Mine");
  await page.getByText("Another tab has changed this map").waitFor();
  expect(await draftNames(page)).toEqual(["Mine", "Theirs"]);
});

test("full storage is reported, and the map can still be edited, found again and downloaded", async ({
  page,
}) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await openEditor(page);
  await nameMap(page, "Unsaved");
  await page.getByText("Your map cannot be saved").waitFor();
  for (const dismiss of await control(page, "Dismiss").elementHandles()) await dismiss.click();
  await control(page, "Maps").click();
  await control(page, "Office alone").click();
  await control(page, "Maps").click();
  await control(page, /^Unsaved/).click();
  await expect(page.locator(".ed-title")).toContainText("NOT SAVED");
  expect((await savedMap(page)).name).toBe("Unsaved");
});

test("a link never overwrites a draft, and a bad one says what is wrong", async ({ page }) => {
  const packed = packLink(FIRST_MAP);
  const follow = async (fragment: string) => {
    await page.goto("about:blank");
    await page.goto(`./?debug#map=${fragment}`);
  };
  await openEditor(page);
  await nameMap(page, "Mine");
  await follow(packed.slice(0, -20));
  await expect(page.getByRole("dialog")).toContainText("cut off or damaged");
  await follow(packLink(" ".repeat(3_000_000)));
  await expect(page.getByRole("dialog")).toContainText("limit of 2 MB");
  await follow(packed);
  await control(page, "Edit it").click();
  await nameMap(page, "Theirs");
  expect(await draftNames(page)).toEqual(["Theirs", "Mine"]);
});

test("a graph is imported, a building generated, and a shipped map copied", async ({ page }) => {
  await openEditor(page);
  await dropFile(page, '{"hall": ["stage", "office"]}');
  await expect(page.getByRole("dialog", { name: "Imported" })).toContainText("office");
  await control(page, "Close").click();
  await expect(page.locator(".ed-room")).toHaveCount(3);
  await dropFile(page, Buffer.from([0x89, 0x50, 0, 0, 0, 1]));
  await expect(page.getByRole("dialog")).toContainText("is not text");
  await control(page, "Close").click();

  await control(page, "Maps").click();
  await page.getByLabel("Rooms").fill("30");
  await control(page, "Generate").click();
  await expect(page.locator(".ed-room")).toHaveCount(30);
  await control(page, "Maps").click();
  await control(page, "The Clock Tower").click();
  await room(page, "shaft").waitFor();
  await expect(problems(page)).toContainText("No problems");
});
