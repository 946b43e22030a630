import "../tool-ui/fake-page.ts";
import { statSync } from "node:fs";
import { expect, test } from "vitest";
import { bakedFile, readManifests } from "../../assets/source/sound/baked.ts";
import { FORMATS } from "../../assets/source/sound/pack.ts";
import { BUILT_IN } from "../../src/art/baked.ts";
import { allBanksOf, firstBanks, laterBanks } from "../../src/audio/needs.ts";
import { loopsFor } from "../../src/audio/night-loops.ts";
import { NOTHING_HEARD, soundsFor } from "../../src/audio/night-sounds.ts";
import { DECOR_SOUNDS } from "../../src/audio/sound-names.ts";
import { DECORS, STORY_SOUNDS } from "../../src/core/vocabulary.ts";
import { Night } from "../../src/night/night.ts";
import { screensOf } from "../../src/tool-ui/screens.ts";
import { equipped, PHANTOM, SLEEPER, WALKER } from "../view/equipped.ts";
import { BUILDINGS } from "./shipped.ts";
import { view } from "./views.ts";

const { sprites } = readManifests();
const bytesOf = (banks: string[], format: string) =>
  banks.reduce((sum, bank) => sum + statSync(bakedFile(`${bank}.${format}`)).size, 0);
const playing = (sound: string, when = {}) => ({ triggers: [{ when, then: [{ sound }] }] });

test.each(DECORS)("no map in the %s asks for 80 kB before the night", (decor) => {
  for (const opening of STORY_SOUNDS) {
    const then = [opening, ...STORY_SOUNDS].map((sound) => ({ sound }));
    const tools = { seal: true, lure: true, mask: true, flash: true, reboot: true };
    const map = equipped({ decor, tools, triggers: [{ when: {}, then }] });
    for (const format of FORMATS) expect(bytesOf(firstBanks(map), format)).toBeLessThan(80_000);
  }
});

test.each<[string, object, string[]]>([
  ["a mask", { tools: { mask: true } }, ["tool-mask"]],
  ["a phantom", { animatronics: [WALKER, { ...PHANTOM, look: "monk" }] }, ["phantom"]],
  [
    "a sleeper",
    { animatronics: [WALKER, { ...SLEEPER, look: "doll" }] },
    ["cues-doll", "sleeper", "screams-doll"],
  ],
  ["a silent trigger", { triggers: [{ when: {}, then: [{ message: "Hi" }] }] }, []],
  ["a bell", playing("bell", { hour: 3 }), ["story-bell"]],
  ["a trigger's own file, which a knock stands in for,", playing("boo.ogg"), ["story-knock"]],
  [
    "a tool of one night",
    { nights: [{ levels: {} }, { levels: {}, tools: { flash: true } }] },
    ["tool-flash"],
  ],
])("%s adds only its own banks", (_, fields, added) => {
  const plain = allBanksOf(equipped());
  expect(allBanksOf(equipped(fields)).filter((bank) => !plain.includes(bank))).toEqual(added);
});

test("a trigger's sound comes before the night only if it may open it", () => {
  expect(firstBanks(equipped(playing("bell")))).toContain("story-bell");
  expect(firstBanks(equipped(playing("bell", { hour: 3 })))).not.toContain("story-bell");
});

test("tells load before screams, and screams before the building", () => {
  const groups = laterBanks(equipped({ animatronics: [{ ...WALKER, look: "fox" }] }));
  const turnOf = (bank: string) => groups.findIndex((group) => group.includes(bank));
  expect(["cues-fox", "screams-fox", "building-pizzeria", "rare"].map(turnOf)).toEqual([
    0, 1, 2, 3,
  ]);
});

test.each(BUILDINGS)("the %s lists its six calls, and no other building's banks", (decor, map) => {
  const banks = allBanksOf(map);
  const prefix = decor === "pizzeria" ? "call" : `call-${decor}`;
  expect(banks.filter((bank) => /^(call|room|building)-/.test(bank))).toEqual([
    `room-${decor}`,
    `building-${decor}`,
    ...[1, 2, 3, 4, 5, 6].map((night) => `${prefix}-${night}`),
  ]);
});

test.each(BUILDINGS)("all that is heard in a night at the %s is in its banks", (decor, map) => {
  const night = new Night(map, { night: 5, seed: 1 });
  const tools = screensOf(night.map);
  const heard = new Set<string>();
  let memory = NOTHING_HEARD;
  while (!night.outcome) {
    night.tick();
    const now = night.view();
    const decision = soundsFor(memory, now, night.map, false, tools);
    memory = decision.memory;
    for (const { name } of [...decision.sounds, ...loopsFor(now, night.map, tools)])
      heard.add(name);
  }
  expect(heard).toContain(DECOR_SOUNDS[decor].room);
  expect(allBanksOf(map)).toEqual(
    expect.arrayContaining(Array.from(heard, (name) => sprites[name].bank)),
  );
});

test.each(DECORS)("a blackout in the %s ends in the scream of the figure that shows", (decor) => {
  const map = equipped({ decor });
  const look = BUILT_IN.offices[decor].blackoutFigure;
  const dark = { view: view({ blackout: "black" }), startledBy: [] };
  const { sounds } = soundsFor(dark, view({ outcome: "power-out" }), map, false, []);
  expect(sounds).toEqual([{ name: `scream-${look}` }]);
  expect(allBanksOf(map)).toContain(`screams-${look}`);
});

test("the pizzeria's sounds fit the one-file export", () => {
  const banks = allBanksOf(BUILDINGS[0][1]);
  const total = (each: string[]) => bytesOf(each, "webm") + bytesOf(each, "m4a");
  expect(total(banks)).toBeLessThan(2_164_000);
  expect(total(banks.filter((bank) => !bank.startsWith("call-")))).toBeLessThan(1_317_000);
});
