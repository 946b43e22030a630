import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { takeControls } from "../../src/input/controls.ts";
import { listenToGamepads, pollGamepads } from "../../src/input/gamepad.ts";
import { type PadLayout, standardButtons } from "../../src/input/pad-layout.ts";
import { PadLearner } from "../../src/input/pad-learner.ts";
import "../../src/tool-ui/actions.ts";

/** A pad as the Gamepad spec gives one that the browser does not know: in the device's own order. */
function rawPad(id: string, axes: number[]) {
  const buttons = Array.from({ length: 12 }, () => ({ pressed: false, touched: false, value: 0 }));
  return { id, mapping: "", axes, buttons };
}

const HAT_AT_REST = 9 / 7;
const hatAt = (eighths: number) => -1 + (eighths * 2) / 7;

let pads: ReturnType<typeof rawPad>[];
let layout: PadLayout | null;
let heard: string[];
let giveBack: () => void;
const onUnknown = vi.fn();

beforeEach(() => {
  [pads, layout, heard] = [[], null, []];
  vi.stubGlobal("requestAnimationFrame", () => 0);
  vi.stubGlobal("navigator", { getGamepads: () => [null, ...pads] });
  listenToGamepads({ layoutOf: () => layout, onUnknown });
  giveBack = takeControls({ context: "night", press: (action) => heard.push(action) });
});

afterEach(() => {
  giveBack();
  onUnknown.mockClear();
  vi.unstubAllGlobals();
});

test("pedals that rest at an end of their axes press nothing, and a stick steers", () => {
  const stick = rawPad("stick", [0, 0]);
  pads = [rawPad("pedals", [-1, 1]), stick];
  pollGamepads();
  expect(heard).toEqual([]);
  stick.axes[0] = 1;
  pollGamepads();
  expect(heard).toEqual(["right"]);
  expect(onUnknown).not.toHaveBeenCalled();
});

test("a button's number means nothing until the pad is set up", () => {
  pads = [rawPad("pad", [0, 0])];
  pads[0].buttons[4].pressed = true;
  pollGamepads();
  expect(heard).toEqual([]);
  expect(onUnknown).toHaveBeenCalledWith(pads[0]);
  layout = { 5: { button: 4 } };
  pollGamepads();
  expect(heard).toEqual(["door-right"]);
});

test("a frame that may not use gamepads goes on without them", () => {
  vi.stubGlobal("navigator", {
    getGamepads() {
      throw new DOMException("Disallowed by permissions policy", "SecurityError");
    },
  });
  expect(pollGamepads).not.toThrow();
});

test("setting up learns buttons, triggers on axes and a hat, and skips on a used button", () => {
  // Axis 2 is a trigger that reads 0 until it is first touched, and rests at -1 from then on.
  const pad = rawPad("pad", [0, 0, 0, -1, HAT_AT_REST]);
  pad.buttons[9].pressed = true;
  const learner = new PadLearner([0, 1, 6, 7, 12, 13, 14], pad);
  let nowMs = 0;
  const frames = (count: number) => {
    for (let frame = 0; frame < count; frame++) learner.watch(pad, (nowMs += 16));
  };
  const push = (button: number) => {
    for (const pressed of [true, false]) {
      pad.buttons[button].pressed = pressed;
      frames(12);
    }
  };
  const sweep = (axis: number, ...values: number[]) => {
    for (const [at, value] of values.entries()) {
      pad.axes[axis] = value;
      frames(at < values.length - 1 ? 1 : 12);
    }
  };
  push(9);
  push(2);
  push(2);
  for (const trigger of [2, 3]) {
    sweep(trigger, -0.9, -0.6, 0, 0.7, 1);
    sweep(trigger, 0.4, -0.3, -1);
  }
  for (const eighths of [0, 4, 6]) {
    sweep(4, hatAt(eighths));
    expect(learner.done).toBe(false);
    sweep(4, HAT_AT_REST);
  }
  expect(learner.done).toBe(true);
  expect(Object.keys(learner.layout)).toEqual(["0", "6", "7", "12", "13", "14"]);
  expect(standardButtons(learner.layout, pad)).toEqual([]);
  pad.buttons[2].pressed = true;
  pad.axes = [0, 0, 1, -1, hatAt(4)];
  expect(standardButtons(learner.layout, pad)).toEqual([0, 6, 13]);
});
