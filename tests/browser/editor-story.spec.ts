/** Tools, threats, triggers and challenges, with no JSON typed. */
import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { STORIED } from "../editor/maps.ts";
import {
  control,
  drag,
  dropFile,
  openEditor,
  problems,
  room,
  savedMap,
  tab,
} from "./editor-hands.ts";
import { advance, atPost, inspect, test, view } from "./guard.ts";

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });

async function press(page: Page, ...names: (string | RegExp)[]) {
  for (const name of names) await control(page, name).click();
}

test("an office with a mask, a sleeper, a seal and a trigger is built in forms, and plays", async ({
  page,
}) => {
  await openEditor(page);
  await tab(page, "Tools");
  await field(page, "Mask").check();
  await field(page, "Seal").check();
  await page.getByRole("group", { name: "Seal tool" }).getByLabel("Bars").fill("2");

  await page.locator(".ed-token").click();
  await page.getByRole("group", { name: "Stopped By" }).getByLabel("mask").check();
  await drag(page, page.locator(".ed-handle[data-cast]"), room(page, "lobby"));
  await expect(page.locator(".ed-token.maybe")).toHaveCount(2);
  await drag(page, control(page, /^Add Bonnie/), room(page, "right-hall"));
  await field(page, "Behavior").selectOption("sleeper");
  await press(page, "Give the office the wind tool");

  await room(page, "left-hall").click();
  await page.getByRole("group", { name: "Links" }).getByRole("button", { name: "Office" }).click();
  await press(page, "Door");
  await expect(page.locator(".ed-door.open")).toHaveCount(1);
  await room(page, "left-hall").click();
  await page.keyboard.press("k");
  await page.keyboard.press("s");
  await expect(field(page, "Sealable")).toBeChecked();
  await expect(page.locator(".ed-badge.seal")).toHaveCount(1);

  await tab(page, "Story");
  await press(page, "Add a trigger", "Add a condition", "Time passed");
  await expect(field(page, "Time passed")).toBeFocused();
  await page.keyboard.type("2");
  await press(page, "Add an action", "Play a sound", "Add an action", "Show words");
  await field(page, "Show words").fill("The roof came down.");
  await press(page, "Add an action", "Cut a link");
  await field(page, "Cut a link").selectOption({ label: "Lobby – Right Hall" });
  await press(page, "Move “Cut a link” up");
  await expect(control(page, "Move “Cut a link” up")).toBeFocused();
  await press(page, "Remove “Play a sound”");
  await expect(page.locator(".ed-badge.cut")).toHaveCount(1);

  await tab(page, "Nights");
  await press(page, "Night 6", "Change something", "Freddy", "Tell");
  await field(page, "Freddy: Tell").selectOption("vague");
  await press(page, "Add a challenge");
  const challenge = page.getByRole("group", { name: "The form of challenge 1" });
  await challenge.getByLabel("Name").fill("Lights out");
  await challenge.getByRole("button", { name: "Change something" }).click();
  await press(page, "A tool", "Lights");
  await field(page, "Lights").uncheck();

  await expect(problems(page)).toContainText("No problems");
  const { tools, links, animatronics, triggers, nights, challenges } = await savedMap(page);
  expect(tools).toEqual({ mask: true, seal: { bars: 2 }, wind: true, doors: ["right"] });
  expect(links[1]).toEqual({ from: "lobby", to: "left-hall", sealable: true });
  expect(animatronics).toMatchObject([
    { start: ["workshop", "lobby"], stoppedBy: ["door", "mask"] },
    { behavior: "sleeper" },
  ]);
  expect(Object.values(triggers[0])).toEqual([
    { seconds: 2 },
    [{ cut: ["lobby", "right-hall"] }, { message: "The roof came down." }],
  ]);
  expect(nights[5]).toEqual({ animatronics: { freddy: { tell: "vague" } } });
  expect(challenges).toEqual([
    { id: "new-challenge", name: "Lights out", tools: { lights: false } },
  ]);

  await page.getByLabel("Night to play").selectOption({ label: "Lights out" });
  await control(page, "Play").click();
  await atPost(page);
  await advance(page, 3);
  expect(await view(page)).toMatchObject({
    mask: false,
    sealed: [],
    cut: [["lobby", "right-hall"]],
  });
  expect((await inspect(page)).setup.challenge).toBe("new-challenge");
});

test("on a small phone the new forms fit, axe finds nothing, and a deletion tells of the story", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openEditor(page);
  await dropFile(page, STORIED);
  await room(page, "den").waitFor();
  for (const [pane, opener] of [
    ["Tools"],
    ["Nights", /^Swarm/],
    ["Story", /^When it is night 2 or 3/],
  ] as const) {
    await tab(page, pane);
    if (opener) await control(page, opener).click();
    const { violations } = await new AxeBuilder({ page }).include(".ed-pane").analyze();
    expect(violations.map(({ id, nodes }) => `${pane}: ${id} at ${nodes[0].html}`)).toEqual([]);
    const spill = await page
      .getByRole("tabpanel")
      .evaluate((body) => body.scrollWidth - body.clientWidth);
    expect(spill).toBe(0);
  }
  await page.getByRole("combobox", { name: "Flag set" }).fill("lte");
  await tab(page, "Edit");
  await problems(page)
    .getByRole("button", { name: /Trigger 3: .*Did you mean "late"/ })
    .click();
  await press(page, "Move trigger 3 up");
  await expect(page.locator(".ed-summary").nth(1)).toContainText("night 2 or 3");
  await tab(page, "Edit");
  await page.getByLabel("Go to a room").selectOption("den");
  await press(page, "Delete");
  await page.getByText("with the parts of the story that needed it").waitFor();
  await expect(problems(page)).not.toContainText("error");
});
