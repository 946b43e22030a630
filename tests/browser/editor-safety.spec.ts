/** The editor loses and changes nothing in silence. */
import { expect } from "@playwright/test";
import { packLink } from "../../src/core/link.ts";
import { FIRST_MAP } from "../../src/editor/model/starters.ts";
import { control, downloaded, middleOf, openEditor, room, savedMap, tab } from "./editor-hands.ts";
import { advance, atPost, button, EMPTY_MAP, test } from "./guard.ts";

test("what is half typed, refused or half dragged changes nothing", async ({ page }) => {
  const { keyboard, mouse } = page;
  const retype = async (label: string, text: string) => {
    await page.getByLabel(label, { exact: true }).selectText();
    await keyboard.type(text);
  };
  await openEditor(page);
  await tab(page, "Nights");
  await retype("Freddy, night 1", "25");
  await tab(page, "Map");
  await page.getByText('"25" was not used: it must be a whole number from 0 to 20').waitFor();
  await retype("Hour Seconds", "900");
  await room(page, "lobby").click();
  await retype("Id", "foy");
  await keyboard.press("Escape");
  await expect(page.getByLabel("Id", { exact: true })).toHaveValue("lobby");

  await room(page, "workshop").click();
  await keyboard.press("Delete");
  const { x, y } = await middleOf(room(page, "right-hall"));
  await mouse.move(x, y);
  await mouse.down();
  await mouse.move(x + 60, y, { steps: 2 });
  await keyboard.press("Control+z");
  await mouse.up();
  expect(String(await downloaded(page))).toBe(FIRST_MAP);
  await expect(control(page, "Undo")).toBeDisabled();

  await tab(page, "Nights");
  await retype("Freddy, night 1", "3-8");
  expect((await savedMap(page)).nights[0].levels.freddy).toEqual([3, 4, 5, 6, 7, 8]);

  await control(page, "Maps").click();
  await page.getByLabel("Graph to import").fill("hall, stage");
  await mouse.click(3, 3);
  await expect(page.getByLabel("Graph to import")).toHaveValue("hall, stage");
});

test("on a phone the text is wide, follows an id, and leaves comments and Find alone", async ({
  page,
}) => {
  const { keyboard } = page;
  await page.setViewportSize({ width: 390, height: 844 });
  await openEditor(page);
  await tab(page, "Text");
  expect((await page.locator(".cm-editor").boundingBox())!.width).toBeGreaterThan(380);
  await page.locator(".cm-line", { hasText: "formatVersion" }).click();
  await keyboard.press("End");
  await keyboard.type(" // more nights");
  await keyboard.press("Control+Space");
  await keyboard.press("Enter");
  await keyboard.press("Control+f");
  await keyboard.type("x");
  await keyboard.press("Control+z");
  await expect(page.getByRole("textbox", { name: "Find" })).toHaveValue("");
  await keyboard.type("workshop");
  for (const key of ["Enter", "Escape"]) await keyboard.press(key);
  await keyboard.type("old forge");
  const expected = FIRST_MAP.replaceAll("workshop", "old forge");
  expect(String(await downloaded(page))).toBe(expected.replace("1,", "1, // more nights\n  "));
});

test("a reload keeps to the open draft, and its deletion in another tab is told", async ({
  page,
  context,
}) => {
  await openEditor(page);
  await page.getByRole("application").press("n");
  await control(page, "Maps").click();
  await control(page, "Small building").click();
  await room(page, "workshop").click();
  await page.keyboard.press("Delete");
  await control(page, "Maps").click();
  await expect(page.locator(".ed-draft > :first-child")).toHaveText([
    "My first building (2)",
    "My first building",
  ]);
  await page.locator(".ed-draft").last().click();
  await room(page, "new-room").waitFor();
  await page.reload();
  await room(page, "new-room").waitFor();

  const other = await context.newPage();
  await openEditor(other);
  await control(other, "Maps").click();
  await control(other, "Delete My first building").click();
  await control(other, "Delete for good").click();
  await expect(page.locator(".ed-title")).toContainText("deleted in another tab");
  await control(page, "Keep it").click();
  await expect(other.locator(".ed-draft")).toHaveCount(2);
});

test("a friend's map is played night after night, and is still there after a reload", async ({
  page,
}) => {
  await page.goto(`./?debug=manual#map=${packLink(JSON.stringify(EMPTY_MAP))}`);
  await control(page, "Play this map").click();
  await button(page, "Clock in").click();
  await atPost(page);
  await advance(page, 400);
  await button(page, "On to night 2").waitFor();
  await page.reload();
  await expect(button(page, /^Building/)).toContainText("Shed");
  await expect(button(page, /^Continue/)).toContainText("2");
});
