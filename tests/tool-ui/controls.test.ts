import "./fake-page.ts";
import { afterEach, describe, expect, test } from "vitest";
import { ACTION_NAMES, ACTIONS, buttonsOf } from "../../src/input/actions.ts";
import { borrowedButtons, press, release, takeControls } from "../../src/input/controls.ts";
import { OfficeControls } from "../../src/tool-ui/office-controls.ts";
import { TOOL_SCREENS } from "../../src/tool-ui/registry.ts";
import { cutLinks, screensOf, toolsInWords } from "../../src/tool-ui/screens.ts";
import { TOOLS } from "../../src/tools/registry.ts";
import { narrate } from "../../src/ui/hud/narration.ts";
import { type Scenario, scenario, type Sketch } from "../night/scenario.ts";

const ALL = { seal: true, lure: true, mask: true, flash: true, wind: true, reboot: true };
const LINKS = ["attic - stage = hall = corner left office", "hall = yard right office"];
const CAST = { doll: { behavior: "sleeper", start: "attic" } } as const;

let giveBack = () => {};
afterEach(() => giveBack());

function sitAt(night: Scenario) {
  const { map } = night.night;
  const said: string[] = [];
  let [facing, last] = [0, night.view];
  const listen = () => {
    said.push(...narrate(map, last, night.view, screensOf(map)));
    last = night.view;
    controls?.lendButtons(last);
  };
  let controls: OfficeControls | undefined = undefined;
  controls = new OfficeControls({
    map,
    view: () => night.view,
    send: (command) => (night.send(command), listen()),
    facing: () => facing,
    turnTo: (to) => (facing = to),
  });
  giveBack = takeControls({
    context: "night",
    press: (action) => controls.press(action),
    release: (action) => controls.release(action),
  });
  const hands = {
    night,
    said,
    hold: (action: string) => (press(action, action), hands),
    letGo: (action: string) => (release(action), hands),
    tap: (action: string) => hands.hold(action).letGo(action),
    wait: (seconds: number) => (night.runFor(seconds), listen(), hands),
  };
  return hands;
}

const office = (tools: Sketch["tools"] = ALL) => sitAt(scenario({ links: LINKS, tools }, CAST));

test("every tool has its screen, and a key and a button for each action that its summary lists", () => {
  expect(TOOL_SCREENS.map(({ name }) => name)).toEqual(TOOLS.map(({ name }) => name));
  const { map } = office().night.night;
  for (const action of TOOL_SCREENS.flatMap((screen) =>
    screen.summary(map).flatMap(([, actions]) => actions),
  )) {
    expect([action, ACTIONS[action].keys.length > 0, buttonsOf(action).length > 0]).toEqual([
      action,
      true,
      true,
    ]);
  }
});

test("a gamepad's buttons are lent only in an office with the tool, and never twice", () => {
  const hands = office();
  expect([...borrowedButtons.value]).toEqual([["flash", 12]]);
  hands.tap("monitor");
  const lent = [...borrowedButtons.value.values()];
  expect(lent.toSorted((a, b) => a - b)).toEqual([3, 4, 5, 6, 7]);
  const lenders = ACTION_NAMES.filter((action) =>
    ACTIONS[action].buttons.some((button) => lent.includes(button)),
  );
  expect(lenders.filter((action) => !/^(door|light)-/.test(action))).toEqual([]);
  giveBack();
  office({}).tap("monitor");
  expect(borrowedButtons.value.size).toBe(0);
});

test("an office that lacks a tool sends nothing for its keys", () => {
  const hands = office({ doors: false, lights: false });
  for (const action of [
    "door-left",
    "light-left",
    "seal",
    "lure",
    "mask",
    "flash",
    "wind",
    "reboot",
  ])
    hands.tap(action);
  expect(hands.night.all("command")).toEqual([]);
});

describe("the seal's key", () => {
  test("works a shutter of the watched room, and the next key reaches all the others", () => {
    const hands = office().tap("monitor");
    hands.night.watch("yard");
    expect(hands.tap("seal").wait(1).night.view.sealed).toEqual([["hall", "yard"]]);
    expect(hands.tap("seal-next").tap("seal").wait(1).night.view.sealed).toEqual([
      ["stage", "hall"],
    ]);
    expect(hands.tap("seal-next").tap("seal").wait(1).night.view.sealed).toEqual([
      ["hall", "corner"],
    ]);
    expect(cutLinks(hands.night.night.map, hands.night.view)).toEqual([["hall", "corner"]]);
    expect(hands.tap("seal").night.view.sealed).toEqual([]);
  });

  test("tells a screen reader that lowering the monitor has canceled it", () => {
    expect(office().tap("monitor").tap("seal").tap("monitor").said.slice(-3)).toEqual([
      "Sealing: the way between stage and hall",
      "Monitor down",
      "Not sealed: the way between stage and hall",
    ]);
  });
});

test("the mask's key lowers the monitor too, and a light that is held comes on once it is off", () => {
  const hands = office().tap("monitor").tap("mask").hold("light-left");
  expect(hands.night.view).toMatchObject({ monitor: false, mask: true, light: null });
  expect(hands.tap("mask").night.view).toMatchObject({ mask: false, light: "left" });
  expect(hands.said).toEqual(expect.arrayContaining(["Mask on", "Mask off"]));
});

test("the flashlight goes where the guard faces, or by the key of a light that the office lacks", () => {
  const hands = office({ flash: true, lights: ["left"] });
  expect(hands.tap("right").hold("flash").night.view.flash).toBe("right");
  expect(hands.tap("monitor").night.view.flash).toBe("camera");
  expect(hands.letGo("flash").night.view.flash).toBeNull();
  expect(hands.tap("monitor").hold("light-right").night.view.flash).toBe("right");
  expect(hands.said.at(-1)).toBe("Flashlight on the right door: nobody");
  expect(hands.letGo("light-right").hold("light-left").night.view).toMatchObject({
    flash: null,
    light: "left",
  });
});

test("the crank turns while it is held on the box's camera, and its state is spoken", () => {
  const hands = office().wait(5).hold("wind");
  expect(hands.night.view.winding).toBe(false);
  expect(hands.tap("monitor").night.view.winding).toBe(true);
  hands.wait(3).letGo("wind");
  expect(hands.said.slice(-4)).toEqual([
    "Music box 71%",
    "Winding",
    "The box is fully wound",
    "Music box 100%",
  ]);
});

test("the lure plays in the watched room, and says when it is ready again", () => {
  const hands = office().tap("monitor").tap("lure");
  expect(toolsInWords(hands.night.night.map, hands.night.view)).toBe(
    "watching attic, lure played in attic",
  );
  expect(hands.wait(10).said).toEqual(
    expect.arrayContaining(["The lure plays in attic", "Lure ready"]),
  );
});

test("the one reboot key takes the most worn system, and a second press keeps to it", () => {
  const hands = office({ reboot: { cameraSeconds: 4 } })
    .tap("monitor")
    .wait(4)
    .tap("reboot")
    .wait(2)
    .tap("reboot")
    .wait(3);
  expect(hands.said.filter((line) => /ameras/.test(line))).toEqual([
    "Cameras failed",
    "Rebooting cameras",
    "Cameras restored",
  ]);
});

test("a night that resumes with something held lets go of it", () => {
  const night = scenario({ links: LINKS, tools: ALL }, CAST).watch("attic");
  night.send({ type: "wind", on: true }).send({ type: "flash", on: true });
  expect(sitAt(night).night.view).toMatchObject({ winding: false, flash: null, monitor: true });
});
