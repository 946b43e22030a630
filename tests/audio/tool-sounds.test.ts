/** Real nights, heard. */
import "../tool-ui/fake-page.ts";
import { expect, test } from "vitest";
import sprites from "../../assets/sounds/sprites.json";
import { allBanksOf } from "../../src/audio/needs.ts";
import { loopsFor } from "../../src/audio/night-loops.ts";
import { NOTHING_HEARD, soundsFor } from "../../src/audio/night-sounds.ts";
import type { Sound } from "../../src/audio/sound-names.ts";
import { STORY_SOUNDS } from "../../src/core/vocabulary.ts";
import type { Command } from "../../src/night/command.ts";
import { Night } from "../../src/night/night.ts";
import { screensOf } from "../../src/tool-ui/screens.ts";
import { equipped, PHANTOM, SLEEPER } from "../view/equipped.ts";
import { cue, MAP, view } from "./views.ts";

function listen(fields: object, gentle = false) {
  const night = new Night(equipped(fields));
  const tools = screensOf(night.map);
  const banks = allBanksOf(night.map);
  let memory = NOTHING_HEARD;
  const hear = (): Sound[] => {
    const decision = soundsFor(memory, night.view(), night.map, gentle, tools);
    memory = decision.memory;
    return decision.sounds;
  };
  const own = (sounds: Sound[]) => {
    const bankOf = (name: string) => sprites[name as "fan"].bank;
    const names = sounds.map(({ name }) => name);
    expect(banks).toEqual(expect.arrayContaining(names.map(bankOf)));
    return names.filter((name) => /^(tool-|story-|sleeper|phantom)/.test(bankOf(name)));
  };
  hear();
  return {
    send: (...commands: Command[]) => commands.flatMap((each) => (night.send(each), own(hear()))),
    wait: (seconds: number) =>
      Array.from({ length: seconds * 20 }, () => (night.tick(), own(hear()))).flat(),
    loops: () => own(loopsFor(night.view(), night.map, tools)),
    press: (action: "flash" | "mask") =>
      own(tools.flatMap((tool) => tool.refusal?.(action, night.view(), night.map) ?? [])),
  };
}

const UP: Command = { type: "monitor", up: true };
const watch = (room: string): Command[] => [UP, { type: "camera", room }];
const seal = (shut: boolean): Command => ({ type: "seal", from: "stage", to: "dining", shut });

test("a shutter rolls, lands and opens, and goes back up if it is cancelled", () => {
  const { send, wait, loops } = listen({ tools: { seal: true } });
  expect([send(UP, seal(true)), loops()]).toEqual([[], ["shutter-roll"]]);
  expect([wait(2), loops()]).toEqual([["shutter-shut"], []]);
  expect(send(seal(false))).toEqual(["shutter-open"]);
  expect(send(seal(true), { type: "monitor", up: false })).toEqual(["shutter-open"]);
});

test("the lure calls once for each use", () => {
  const { send, wait } = listen({ tools: { lure: true } });
  const lure: Command = { type: "lure", room: "dining" };
  expect([send(UP, lure, lure), wait(11), send(lure)]).toEqual([["lure"], [], ["lure"]]);
});

test("the guard breathes in the mask", () => {
  const { send, loops } = listen({ tools: { mask: true } });
  expect([send({ type: "mask", on: true }), loops()]).toEqual([["mask-on"], ["breathing"]]);
  expect([send({ type: "mask", on: false }), loops()]).toEqual([["mask-off"], []]);
});

test("the flashlight clicks, dies, and then only clicks dully", () => {
  const { send, wait, press } = listen({ tools: { flash: { batterySeconds: 1 } } });
  expect(press("flash")).toEqual([]);
  expect(send({ type: "flash", on: true, door: "left" })).toEqual(["flash-click"]);
  expect(wait(2)).toEqual(["flash-dead"]);
  expect([press("flash"), press("mask")]).toEqual([["flash-dead"], []]);
});

test("someone in the flashlight's beam startles, from that side", () => {
  const { memory } = soundsFor(NOTHING_HEARD, view(), MAP, false, []);
  const lit = view({ flash: "right", seen: [{ who: "chica", room: "corner" }] });
  expect(soundsFor(memory, lit, MAP, false, []).sounds).toMatchObject([
    { name: "sting", pan: 0.4 },
  ]);
});

test("a box plays on its camera alone, is cranked, and is heard running down from anywhere", () => {
  const { send, wait, loops } = listen({ tools: { wind: true }, animatronics: [SLEEPER] });
  expect(loops()).toEqual([]);
  send(...watch(SLEEPER.start), { type: "wind", on: true });
  expect(loops()).toEqual(["crank", "lullaby"]);
  send({ type: "monitor", up: false });
  expect(new Set(wait(14))).toEqual(new Set(["unwinding"]));
});

test("a system fails, bad air alarms, and a reboot ends it", () => {
  const { send, wait, loops } = listen({ tools: { reboot: { airSeconds: 8, seconds: 2 } } });
  expect([wait(9), loops()]).toEqual([["failure"], ["bad-air"]]);
  send({ type: "reboot", system: "air" });
  expect(loops()).toEqual(["rebooting", "bad-air"]);
  expect([wait(3), loops()]).toEqual([["rebooted"], []]);
});

test.each([
  [false, "leap"],
  [true, "gentle-leap"],
])("a phantom whispers and leaps (gentle: %s)", (gentle, leap) => {
  const { send, wait } = listen({ animatronics: [PHANTOM] }, gentle);
  send(...watch("dining"));
  expect(wait(12)).toEqual(["whisper", leap]);
});

test("a cue with no door comes from the center, and a box or a phantom is never faint", () => {
  const heard = (["footsteps", "unwinding", "whisper", "leap"] as const).map((kind) => {
    const cues = [cue({ kind, door: undefined, distance: "far" })];
    const [{ pan = 0, volume = 1 }] = soundsFor(
      NOTHING_HEARD,
      view({ cues }),
      MAP,
      false,
      [],
    ).sounds;
    return [pan, volume];
  });
  expect(heard).toEqual([
    [0, 0.4],
    [0, 1],
    [0, 1],
    [0, 1],
  ]);
});

test.each(STORY_SOUNDS)("a trigger plays %s once", (sound) => {
  const { send, wait } = listen({ triggers: [{ when: { seconds: 1 }, then: [{ sound }] }] });
  expect([...wait(1), ...send(UP), ...wait(1)]).toEqual([`story-${sound}`]);
});
