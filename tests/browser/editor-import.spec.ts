import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { FIRST_MAP } from "../../src/editor/model/starters.ts";
import { control, dropFile, openEditor, problems, room, tab } from "./editor-hands.ts";
import { button, test } from "./guard.ts";

test.use({ serviceWorkers: "block" });

const sample = (file: string) => readFileSync(`tests/fixtures/${file}`, "utf8");

async function paste(page: Page, text: string) {
  await page.getByLabel("Graph to import").fill(text);
  await control(page, "Import").click();
}

test("graphs are dropped, opened and pasted, and each loads only its own parser", async ({
  page,
}) => {
  const scripts: string[] = [];
  page.on("request", (request) => scripts.push(request.url()));
  const parsers = () =>
    scripts.flatMap((url) => /\/(dot|mermaid|csv|code)-[^/]+\.js$/.exec(url)?.[1] ?? []);
  const imported = page.getByRole("dialog", { name: "Imported" });
  await openEditor(page);
  await dropFile(page, sample("graphs/compass.json"));
  await expect(imported).toContainText("follows the compass");
  expect(parsers()).toEqual([]);
  await dropFile(page, sample("graphs/dot.dot"));
  await expect(imported).toContainText("a DOT graph of 7 rooms");
  expect(parsers()).toEqual(["dot"]);
  await control(page, "Close").click();

  await control(page, "Maps").click();
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    control(page, "Open a file").click(),
  ]);
  await chooser.setFiles("tests/fixtures/graphs/python-dict.py");
  await expect(imported).toContainText("of 7 rooms and 7 links");
  await control(page, "Close").click();

  await control(page, "Maps").click();
  await page.getByLabel(/^Directed/).check();
  await paste(page, sample("graphs/directed-adjacency.json"));
  await expect(imported).toContainText("8 links, 1 of them one-way");
  await control(page, "Close").click();

  await control(page, "Maps").click();
  await paste(page, `Here it is:\n\`\`\`json\n${FIRST_MAP}\`\`\`\nHave fun!`);
  await room(page, "workshop").waitFor();
  await expect(problems(page)).toContainText("No problems");
});

test("a graph with a typo is mended and imported, and leaves no broken draft", async ({ page }) => {
  await openEditor(page);
  await dropFile(page, '{\n"hall": ["stage" "office"]\n}');
  await expect(page.getByRole("alert")).toContainText("Line 2: A comma is missing");
  await expect(page.getByLabel("Graph to mend")).toBeFocused();
  await page.keyboard.type(", ");
  await control(page, "Import").click();
  await expect(page.getByRole("dialog", { name: "Imported" })).toContainText("3 rooms");
  await control(page, "Close").click();

  await tab(page, "Text");
  await page.locator(".cm-content").click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(sample("graphs/edge-csv.csv"));
  await problems(page)
    .getByRole("button", { name: /Import it/ })
    .waitFor();
  await problems(page)
    .getByRole("button", { name: /Import it/ })
    .click();
  await expect(page.locator(".ed-room")).toHaveCount(7);
  await control(page, "Maps").click();
  await expect(page.getByRole("dialog")).toContainText("Imported building");
  await expect(page.getByRole("dialog")).not.toContainText("Broken map");
});

test("on the title screen, a graph in a .txt goes to the editor and a .lay to the arcade", async ({
  page,
}) => {
  for (const [file, shown] of [
    ["graphs/python-coords.txt", page.getByRole("dialog", { name: "Imported" })],
    ["mazes/maze-percent.lay", page.getByRole("img", { name: "Chase" })],
  ] as const) {
    await page.goto("./?debug");
    await button(page, "New game").waitFor();
    // The page listens for files from just after the title is painted.
    await expect(async () => {
      await dropFile(page, sample(file), file.split("/")[1]);
      await expect(shown).toBeVisible({ timeout: 10_000 });
    }).toPass();
  }
});
