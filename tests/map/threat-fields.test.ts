import { describe, expect, test } from "vitest";
import { loadMap } from "../../src/map/load.ts";
import { achievementsOf } from "../../src/modes/results.ts";
import { Night } from "../../src/night/night.ts";
import { playTape, readTape, writeTape } from "../../src/replay/tape.ts";
import { tapeOf } from "../replay/recordings.ts";

const textOf = (fields: object, it: object = {}) =>
  JSON.stringify({
    rooms: [{ id: "stage" }, { id: "hall" }, { id: "corner" }, { id: "office" }],
    links: [
      { from: "stage", to: "hall" },
      { from: "hall", to: "corner" },
      { from: "corner", to: "office", door: "left" },
    ],
    animatronics: [{ id: "it", start: "stage", behavior: "wanderer", ...it }],
    ...fields,
  });
const load = (fields: object, it?: object) => loadMap(textOf(fields, it));
const trigger = (when: object, deed: object = {}) => ({ triggers: [{ when, then: [deed] }] });
const SEALABLE = {
  links: [
    { from: "stage", to: "hall", sealable: true },
    { from: "hall", to: "corner" },
    { from: "corner", to: "office" },
  ],
};

test("a tool is true, false, its settings or a list, as people type them", () => {
  const { map, diagnostics } = load({
    tools: {
      doors: [" Left"],
      lights: "false",
      power: false,
      lure: { rechargeSeconds: "8" },
      mask: {},
      Seal: true,
    },
  });
  expect(diagnostics).toEqual([]);
  expect(map!.tools).toEqual({
    doors: { at: ["left"], bars: 1 },
    monitor: {},
    seal: { atOnce: 1, seconds: 1, bars: 1 },
    lure: { rechargeSeconds: 8, failsOneIn: 6, holdSeconds: 3 },
    mask: {},
  });
});

test.each<[string, string, object, object?]>([
  ["cannot-be-stopped", 'add "mask": true to "tools"', {}, { stoppedBy: ["mask"] }],
  ["cannot-be-stopped", 'put "left" in the "doors"', { tools: { doors: false } }],
  [
    "cannot-be-stopped",
    'make a link on its way "sealable", with "seal": true',
    {},
    { stoppedBy: [] },
  ],
  [
    "cannot-be-stopped",
    'make it "lured"',
    { tools: { lure: true, seal: true } },
    { stoppedBy: [] },
  ],
  [
    "cannot-be-stopped",
    "On night 2: Nothing can stop",
    { nights: [{}, { tools: { doors: false } }] },
  ],
  [
    "cannot-be-stopped",
    'In the challenge "bare"',
    { challenges: [{ id: "bare", animatronics: { it: { stoppedBy: [] } } }] },
  ],
  ["cannot-be-wound", 'Add "wind": true', {}, { behavior: "sleeper" }],
  [
    "cannot-be-seen",
    'Give "corner" a camera',
    {
      tools: { lights: false },
      rooms: [{ id: "stage" }, { id: "hall" }, { id: "corner", camera: false }, { id: "office" }],
    },
    { tell: "quiet" },
  ],
  ["power-can-run-out", '"power": false', { rules: { drainPerBar: 0 } }, { behavior: "runner" }],
  ["power-cannot-last", "On night 1", { nights: [{ rules: { drainPerBar: 5 } }] }],
  ["short-warning", "only 0 s of warning", {}, { doorWait: [0, 0] }],
  ["short-warning", "The phantom", {}, { behavior: "phantom", stareSeconds: 0.2 }],
  ["start-in-office", "that is the office", {}, { start: ["stage", "office"] }],
  [
    "start-in-office",
    "that is the office",
    { nights: [{ animatronics: { it: { start: "office" } } }] },
  ],
  [
    "unknown-field",
    'A wanderer has no field "stages"',
    { nights: [{ animatronics: { it: { stages: 2 } } }] },
  ],
  [
    "out-of-range",
    "is [least, most]",
    { nights: [{ animatronics: { it: { doorWait: [9, 3] } } }] },
  ],
  ["out-of-range", "There is no night 9", { challenges: [{ id: "late", night: 9 }] }],
  ["unknown-room", 'Did you mean "hall"?', trigger({}, { cut: ["stage", "hal"] })],
  ["unknown-link", 'No link joins "stage" and "corner"', trigger({}, { cut: ["stage", "corner"] })],
  [
    "limit",
    "120 cuts and openings",
    { triggers: Array(6).fill({ when: {}, then: Array(20).fill({ cut: ["stage", "hall"] }) }) },
  ],
  ["bad-move", "that is the office", trigger({}, { move: { who: "it", to: "office" } })],
  ["idle-trigger", 'Did you mean "seen"?', trigger({ flag: "sen" }, { set: "seen" })],
  ["idle-trigger", 'Add "reboot": true', trigger({}, { fail: "air" })],
])("check says %s: %s", (code, words, fields, it) => {
  const { diagnostics } = load(fields, it);
  expect(diagnostics.map((found) => found.code)).toEqual([code]);
  expect(`${diagnostics[0].message} ${diagnostics[0].hint}`).toContain(words);
});

test.each<[string, object, object]>([
  ["a seal on its way", { tools: { seal: true }, ...SEALABLE }, { stoppedBy: [] }],
  ["a lure", { tools: { lure: true } }, { stoppedBy: [], lured: true }],
  [
    "no power to lose",
    { tools: { power: false }, rules: { drainPerBar: 0 } },
    { behavior: "runner" },
  ],
  [
    "a night on which it stands still",
    { tools: { mask: true }, nights: [{ levels: { it: 0 }, tools: { mask: false } }, {}] },
    { stoppedBy: ["mask"] },
  ],
])("check is content with %s", (_, fields, it) => {
  expect(load(fields, it).diagnostics).toEqual([]);
});

describe("changes", () => {
  const fields = {
    nights: [
      {},
      {
        animatronics: { it: { tell: "quiet", start: ["hall"] } },
        tools: { mask: true },
        flags: ["late"],
      },
    ],
    challenges: [
      {
        id: "dark",
        levels: { it: 0 },
        tools: { lights: false },
        rules: { hourSeconds: 10 },
        flags: ["dark"],
      },
    ],
    triggers: [
      { when: { flag: "late" }, then: [{ message: "Late" }] },
      { when: { flag: "dark" }, then: [{ message: "Dark" }] },
    ],
  };
  const map = load(fields).map!;
  const played = (setup: object) => {
    const night = new Night(map, setup);
    night.tick();
    const {
      tools,
      animatronics: [it],
    } = night.map;
    return [
      it.settings.tell,
      it.start,
      Object.keys(tools).join(),
      night
        .view()
        .notices!.map(({ message }) => message)
        .join(),
    ];
  };

  test("hold on their own night, in an endless shift, and under a challenge that starts from it", () => {
    expect(played({ night: 1 })).toEqual(["door", "stage", "doors,lights,monitor,power", ""]);
    expect(played({ night: 2 })).toEqual([
      "quiet",
      "hall",
      "doors,lights,monitor,power,mask",
      "Late",
    ]);
    expect(played({ endless: true })).toEqual(played({ night: 2 }));
    expect(played({ challenge: "dark" })).toEqual([
      "quiet",
      "hall",
      "doors,monitor,power,mask",
      "Late,Dark",
    ]);
  });

  test("a challenge that is won is recorded, and its tape plays", () => {
    const night = new Night(map, { challenge: "dark" });
    night.runUntil();
    expect(night.view()).toMatchObject({ outcome: "survived", seconds: 60 });
    const finished = {
      map: night.map,
      mode: "custom",
      setup: night.setup,
      view: night.view(),
      speed: 1,
      xray: false,
    } as const;
    expect(achievementsOf(finished)).toEqual({ challenges: ["map:dark"] });
    expect(playTape(readTape(writeTape(tapeOf(night, textOf(fields), [])))).hash()).toBe(
      night.hash(),
    );
    expect(() => new Night(map, { challenge: "drak" })).toThrow(
      'There is no challenge "drak": this map has dark.',
    );
  });
});
