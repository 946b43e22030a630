import { expect } from "@playwright/test";
import { ENDINGS, linkOf, STORAGE, textOf } from "../releases/recorded.ts";
import { control, downloaded } from "./editor-hands.ts";
import { atPost, button, inspect, test, view } from "./guard.ts";

test("a player of 243f2f8 finds their night, progress, scores, keys, maps and links", async ({
  page,
}) => {
  await page.goto("./icon.svg");
  await page.evaluate((stored) => {
    for (const [key, text] of Object.entries(stored)) localStorage.setItem(key, text);
  }, STORAGE);

  await test.step("the warning stays accepted, and the night resumes with their keys", async () => {
    await page.goto("./");
    await expect(page.getByText(/Night 3 in .* stopped after/)).toBeVisible();
    await page.goto("./?debug=manual");
    await button(page, "Resume the night").click();
    await page
      .getByRole("dialog", { name: "Paused" })
      .getByRole("button", { name: "Resume" })
      .click();
    await atPost(page);
    const { hash, seconds, power } = ENDINGS["left-in-the-site.json"];
    expect((await inspect(page)).hash).toBe(hash);
    expect(await view(page)).toMatchObject({ seconds, power, shut: ["left"] });
    await page.keyboard.press("KeyZ");
    await page.keyboard.press("KeyX");
    expect(await view(page)).toMatchObject({ shut: [], monitor: true });
    await page.keyboard.press("KeyP");
    await button(page, "Title screen").click();
  });

  await test.step("progress and scores", async () => {
    await expect(button(page, "Continue Night 3")).toBeVisible();
    await button(page, "Scores").click();
    const scores = page.getByRole("table");
    await expect(scores).toContainText(/Zoë <33,285.*Zoë <32,481/);
    for (const [mode, row] of [
      ["Custom night", /5,630.*Full House/],
      ["Endless shift", /367.*4 h/],
      ["Nightly challenge", /141.*2026-12-25, lost/],
    ] as const) {
      await button(page, mode).click();
      await expect(scores).toContainText(row);
    }
    await button(page, "Back").click();
  });

  await test.step("options, and the save that was kept aside", async () => {
    await button(page, "Options").click();
    await expect(page.getByLabel("Difficulty").locator(":checked")).toHaveText("Easy");
    await button(page, "Keys").click();
    await expect(button(page, "Right light, second key: L")).toBeVisible();
    await button(page, /^Save$/).click();
    await expect(page.getByRole("button", { name: /Download unreadable save/ })).toHaveCount(1);
    await button(page, "Back").click();
  });

  await test.step("drafts, and the progress in one", async () => {
    await button(page, "Building").click();
    await expect(button(page, "Nine at the Door")).toBeVisible();
    await expect(button(page, "My first building")).toBeVisible();
    await button(page, "Café Étoile").click();
    await page.getByRole("heading", { name: "Café Étoile" }).waitFor();
    await button(page, "Play here").click();
    await expect(button(page, "Continue Night 2")).toBeVisible();
  });

  await test.step("their own maze has its top ten", async () => {
    await button(page, "Arcade").click();
    await button(page, "Top ten").click();
    await page.getByRole("combobox").selectOption({ label: "Chase: my maze" });
    await expect(page.getByRole("table")).toContainText("Zoë <330");
  });

  await test.step("both links", async () => {
    await page.goto(`./${linkOf("tape")}`);
    await expect(page.getByText(/Foxy .* left door at 12:52 AM/).first()).toBeVisible();
    await page.goto("about:blank");
    await page.goto(`./${linkOf("map")}`);
    await expect(page.getByRole("dialog", { name: "Nine at the Door" })).toContainText(
      "Rooms: 16. Animatronics: 9. Nights: 6.",
    );
    await control(page, "Edit it").click();
    expect(String(await downloaded(page))).toBe(textOf("links/map.json"));
  });
});
