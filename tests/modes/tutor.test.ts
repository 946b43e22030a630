import { expect, test } from "vitest";
import type { GameMap } from "../../src/building/game-map.ts";
import { loadMap } from "../../src/map/load.ts";
import { Tutor } from "../../src/modes/tutor/tutor.ts";
import { Night } from "../../src/night/night.ts";
import type { Cue } from "../../src/night/player-view.ts";
import { wordsOf } from "../../src/ui/hud/lesson-words.ts";
import { SHIPPED_NAMES, shippedMap } from "../bots/shipped.ts";
import { drawMap, overSeeds, type Part, type Sketch, TWO_HALLS } from "../night/scenario.ts";
import { bytesOf } from "../releases/recorded.ts";
import { blame, study, TirelessTutor } from "./pupil.ts";

const pizzeria = loadMap(bytesOf("rooms/pizzeria.json")).map!;

test("it shows the monitor first, then each control at the first threat that needs it", () => {
  const nights = overSeeds(8, (seed) => study(pizzeria, { seed }).taught);
  for (const taught of nights) {
    expect(taught.slice(0, 3)).toEqual(["raise", "camera", "lower"]);
    if (taught.includes("open"))
      expect(taught.indexOf("shut")).toBeLessThan(taught.indexOf("open"));
  }
  expect(new Set(nights.flat())).toEqual(
    new Set(["raise", "camera", "lower", "light", "shut", "open"]),
  );
});

test("a door is not to be opened while anyone else may be coming for it", () => {
  const night = new Night(pizzeria, { seed: 1 });
  const tutor = new Tutor(pizzeria, night.setup);
  const hear = (t: number, ...sounds: [Cue["kind"], string][]) =>
    tutor.lessonFor({
      ...night.view(),
      seconds: t,
      shut: ["left"],
      cues: sounds.map(([kind, who]) => ({ t, kind, who, door: "left", distance: "near" })),
    })?.teach === "open";
  expect(hear(8, ["footsteps", "bonnie"])).toBe(false);
  expect(hear(9, ["running", "foxy"])).toBe(false);
  expect(hear(10, ["retreat", "bonnie"], ["footsteps", "bonnie"])).toBe(false);
  expect(hear(13, ["bang", "foxy"])).toBe(true);
  expect(hear(14, ["footsteps", "bonnie"])).toBe(false);
  expect(blame(study(pizzeria, { seed: 72102 }))).toBeNull();
});

test("after a reload the lessons go on where they were", () => {
  const whole = study(pizzeria, { seed: 3 });
  for (const { view } of whole.steps.slice(0, 8)) {
    const { night, log, lesson } = study(pizzeria, { seed: 3 }, { untilSeconds: view.seconds });
    expect(lesson).not.toBeNull();
    expect(new Tutor(pizzeria, night.setup).catchUp(log.commands(), view.seconds)).toEqual(lesson);
  }
});

const BARE = { doors: false, lights: false, power: false } as const;
const SHUTTERED = ["stage - dining = west-hall - west-corner left office", TWO_HALLS.links[1]];

function told(sketch: Partial<Sketch>, part: Part, setup = {}) {
  const map = drawMap({ ...TWO_HALLS, ...sketch }, { bonnie: { level: 5, ...part } });
  return wordsOn(map, setup);
}

function wordsOn(map: GameMap, setup = {}) {
  const { steps, night } = study(map, setup);
  const lessons = steps.filter(({ lesson }) => lesson.subject !== "monitor");
  return lessons.map(({ lesson, view }) => wordsOf(night.map, lesson, view, "").text).join("\n");
}

test.each<[string, Partial<Sketch>, Part, RegExp]>([
  [
    "the mask",
    { tools: { ...BARE, mask: true } },
    { behavior: "tracker", stoppedBy: ["mask"] },
    /doorway\. Put on the mask[^]*Take it off/,
  ],
  [
    "the flashlight",
    { tools: { ...BARE, flash: true } },
    { behavior: "tracker", stoppedBy: ["flash"] },
    /Hold the flashlight there/,
  ],
  [
    "a box",
    { tools: { wind: true } },
    { behavior: "sleeper", start: ["stage", "cove"] },
    /Find it on camera[^]*Hold to wind it/,
  ],
  [
    "a seal",
    { links: SHUTTERED, tools: { seal: true } },
    { behavior: "tracker", side: "left", level: 1 },
    /Find Bonnie[^]*Seal the way between dining and west-hall[^]*Open the way/,
  ],
  [
    "the lure",
    { tools: { lure: true } },
    { behavior: "tracker", lured: true, stoppedBy: [] },
    /follows sounds\. Play the lure in (stage|dining|cove)/,
  ],
  [
    "a reboot",
    { tools: { reboot: { airSeconds: 10 } } },
    { behavior: "tracker", level: 1 },
    /The air has failed\. Reboot now/,
  ],
  ["a phantom", {}, { behavior: "phantom", level: 20, everySeconds: 0.05 }, /Look away/],
  [
    "a quiet walker",
    {},
    { behavior: "tracker", tell: "quiet" },
    /Keep checking the cameras[^]*Shut it/,
  ],
  ["a vague walker", {}, { behavior: "tracker", tell: "vague" }, /does not say where[^]*Shut it/],
])("it teaches %s", (_, sketch, part, words) => {
  expect(told(sketch, part)).toMatch(words);
});

test("a later night teaches what it adds, and nothing else", () => {
  const map = drawMap(TWO_HALLS, {
    bonnie: { behavior: "tracker", level: 1, everySeconds: 20 },
    puppet: { behavior: "sleeper", start: "cove", level: 0 },
  });
  const [first] = map.nights;
  const changes = { animatronics: {}, tools: { wind: { seconds: 6 } }, rules: {}, flags: [] };
  const boxed = { ...first, levels: [first.levels[0], Array(6).fill(5)], changes };
  map.nights = [first, first, boxed, boxed];
  const taught = (night: number) => [...new Set(study(map, { night }).taught)];
  expect([2, 3, 4].map(taught)).toEqual([[], ["wind"], []]);
});

test.each(SHIPPED_NAMES)("on night 1 of %s no tip gets anyone caught", (name) => {
  const map = shippedMap(name);
  for (const tutor of [Tutor, TirelessTutor]) {
    const nights = overSeeds(6, (seed) => study(map, { seed }, { tutor }));
    expect(nights.map(blame).filter(Boolean)).toEqual([]);
    expect(nights.flatMap(({ log }) => log.events.filter((event) => "refused" in event))).toEqual(
      [],
    );
  }
});

test("a tip to wind the box stands when the box turns out fuller than was feared", () => {
  const puppet: Part = { behavior: "sleeper", start: "cove", level: [1, 1, 1, 1, 1, 20] };
  const { steps } = study(drawMap({ ...TWO_HALLS, tools: { wind: true } }, { puppet }), {});
  const winding = steps.filter(({ lesson }) => lesson.teach === "wind");
  expect(winding.map(({ command }) => command.type)).toEqual(["monitor", "camera", "wind"]);
});

test("the mask stays on for one who is about to come in, while one for the flashlight can wait", () => {
  const walker = { behavior: "tracker", doorWait: [6, 6], restSeconds: 400 } as const;
  const map = drawMap(
    { ...TWO_HALLS, tools: { ...BARE, mask: true, flash: true } },
    {
      // Bonnie waits from 15 s to 21 s, and Chica arrives at 20.7 s.
      bonnie: { ...walker, side: "left", stoppedBy: ["mask"] },
      chica: { ...walker, side: "right", stoppedBy: ["flash"], everySeconds: 6.9 },
    },
  );
  expect(study(map, {}, { tutor: TirelessTutor }).night.outcome).toBe("survived");
});
