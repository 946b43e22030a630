import { describe, expect, test } from "vitest";
import { formatDiagnostic } from "../../src/json/diagnostic.ts";
import { loadMap } from "../../src/map/load.ts";
import { links, loadCleanly, rooms, shortMap } from "./samples.ts";

const freddy = (fields: object) => ({
  animatronics: [{ id: "freddy", start: "stage", behavior: "hunter", ...fields }],
});
const hall = (fields: object) => ({
  rooms: [{ id: "stage" }, { id: "hall", ...fields }, { id: "office" }],
});
const plus = (...more: string[]) => ({ links: links("stage hall", "hall office left", ...more) });
const many = <T>(length: number, make: (index: number) => T) =>
  Array.from({ length }, (_, index) => make(index));

type Case = [code: string, changes: object, path: string, words: string];

function expectOnly(severity: string, [code, changes, path, words]: Case) {
  const { map, diagnostics } = loadMap(shortMap(changes));
  expect(diagnostics).toMatchObject([{ severity, code, message: expect.stringContaining(words) }]);
  expect(diagnostics[0].path.join(".")).toBe(path);
  expect(diagnostics[0].message.endsWith(diagnostics[0].hint ?? "")).toBe(true);
  expect(map === null).toBe(severity === "error");
}

test.each<Case>([
  ["missing-field", { links: undefined }, "links", 'needs "links"'],
  ["missing-field", { rooms: undefined }, "rooms", 'needs "rooms"'],
  ["missing-field", freddy({ start: undefined }), "animatronics.0.start", "the id of a room"],
  ["missing-field", freddy({ behavior: "route" }), "animatronics.0.next", 'needs "next"'],
  ["wrong-type", { rooms: {} }, "rooms", "a list"],
  ["wrong-type", { animatronics: ["freddy"] }, "animatronics.0", "an object"],
  ["wrong-type", freddy({ id: " " }), "animatronics.0.id", "not empty"],
  ["wrong-type", hall({ at: [1] }), "rooms.1.at", "[x, y]"],
  ["wrong-type", hall({ side: "lft" }), "rooms.1.side", 'Did you mean "left"?'],
  ["wrong-type", freddy({ tint: "reddish" }), "animatronics.0.tint", "a color"],
  ["wrong-type", { rules: { drainPerBar: "0,135" } }, "rules.drainPerBar", "no commas"],
  ["wrong-type", { rules: { hourSeconds: [60, 60] } }, "rules.hourSeconds", "a list of six"],
  [
    "wrong-type",
    { nights: [{ levels: { freddy: 2.5 } }] },
    "nights.0.levels.freddy",
    "whole number",
  ],
  ["wrong-type", { nights: [] }, "nights", "one night or more"],
  [
    "out-of-range",
    { nights: [{ levels: { freddy: [0, 0, 0, 0, 0, 21] } }] },
    "nights.0.levels.freddy.5",
    "from 0 to 20",
  ],
  ["out-of-range", { nights: [{ extraBars: 11 }] }, "nights.0.extraBars", "from 0 to 10"],
  ["out-of-range", { rules: { hourSeconds: 0 } }, "rules.hourSeconds", "from 1 to 600"],
  ["out-of-range", hall({ at: [0, "1e999"] }), "rooms.1.at.1", "1,000,000"],
  ["out-of-range", freddy({ everySeconds: 0 }), "animatronics.0.everySeconds", "from 0.05"],
  ["out-of-range", freddy({ doorWait: [9, 2] }), "animatronics.0.doorWait", "[2, 9]"],
  ["duplicate-id", { rooms: rooms("stage", "hall", "office", "hall ") }, "rooms.3.id", "line 6"],
  ["duplicate-key", hall({ ID: "hall" }), "rooms.1.id", "twice"],
  [
    "duplicate-key",
    { nights: [{ levels: { freddy: 1, Freddy: 2 } }] },
    "nights.0.levels.freddy",
    "twice",
  ],
  ["unknown-room", plus("stage hal"), "links.2.to", 'Did you mean "hall"?'],
  ["unknown-room", freddy({ avoid: ["attic"] }), "animatronics.0.avoid.0", 'Choose from "stage"'],
  ["unknown-room", { office: "booth" }, "office", 'no room "booth"'],
  [
    "unknown-behavior",
    freddy({ behavior: "huntr", memory: 2 }),
    "animatronics.0.behavior",
    '"hunter"?',
  ],
  [
    "unknown-animatronic",
    { nights: [{ levels: { fredy: 1 } }] },
    "nights.0.levels.fredy",
    '"freddy"?',
  ],
  ["self-link", plus("hall HALL"), "links.2", "to itself"],
  ["no-office", { rooms: rooms("stage", "ofice"), links: [] }, "rooms", '"office": "ofice"'],
  [
    "too-many-doors",
    {
      rooms: rooms("stage", "hall", "a", "b", "office"),
      ...plus("a office", "b office", "stage office"),
    },
    "links.4",
    "three",
  ],
  [
    "misplaced-door",
    { links: links("stage hall right", "hall office") },
    "links.0.door",
    "Only a link to the office",
  ],
  ["duplicate-door", plus("stage office left"), "links.2.door", "left door"],
  ["start-in-office", freddy({ start: "office" }), "animatronics.0.start", "the office"],
  ["start-barred", freddy({ avoid: ["stage"] }), "animatronics.0.start", '"avoid"'],
  [
    "start-barred",
    { ...hall({ side: "left" }), ...freddy({ start: "hall", side: "right" }) },
    "animatronics.0.start",
    "right side",
  ],
  [
    "bad-route",
    freddy({ behavior: "route", next: { hall: ["office"] } }),
    "animatronics.0.next.hall.0",
    "office",
  ],
  ["newer-format", { formatVersion: 2, rooms: "anything" }, "formatVersion", "newer version"],
  ["limit", { rooms: many(501, (id) => ({ id })) }, "rooms", "limit of 500"],
  ["limit", { links: many(2001, () => ({})) }, "links", "limit of 2,000"],
  ["limit", { animatronics: many(17, () => ({})) }, "animatronics", "limit of 16"],
  ["limit", { nights: many(51, () => ({})) }, "nights", "limit of 50"],
  ["limit", { name: "é".repeat(1024 * 1024) }, "", "limit of 2 MB"],
  ["limit", { notes: JSON.parse("[".repeat(32) + "]".repeat(32)) }, "", "limit of 32"],
])("the error %s (case %#)", (...given) => expectOnly("error", given));

test.each<Case>([
  ["unknown-field", hall({ camra: "2" }), "rooms.1.camra", 'Did you mean "camera"?'],
  ["unknown-field", freddy({ memory: 2 }), "animatronics.0.memory", "ignored"],
  ["duplicate-link", plus("hall stage"), "links.2", "already linked"],
  ["duplicate-link", plus("office hall left"), "links.2", "already linked"],
  [
    "duplicate-camera",
    { rooms: [{ id: "stage", camera: "1A" }, { id: "hall", camera: "1a" }, { id: "office" }] },
    "rooms.1.camera",
    'also has the camera "1a"',
  ],
  ["unreachable-room", { rooms: rooms("stage", "hall", "office", "attic") }, "rooms.3", '"attic"'],
  ["cannot-reach-office", freddy({ avoid: ["hall"] }), "animatronics.0", '"avoid"'],
  ["cannot-reach-office", freddy({ behavior: "route", next: {} }), "animatronics.0.next", "table"],
  ["short-warning", freddy({ behavior: "runner", sprintSeconds: 1.5 }), "animatronics.0", "1.5 s"],
  ["blind-door-room", hall({ camera: false }), "animatronics.0", '"hall"'],
  [
    "power-cannot-last",
    { rules: { drainPerBar: 1 } },
    "rules.drainPerBar",
    "100 of its 360 seconds",
  ],
  ["power-cannot-last", { nights: [{}, { extraBars: 2 }] }, "nights.1.extraBars", "night 2"],
])("the warning %s (case %#)", (...given) => expectOnly("warning", given));

test("a door room that the hunter cannot get to needs no camera", () => {
  const behindOffice = {
    rooms: [...rooms("stage", "hall", "office"), { id: "attic", camera: false }],
    ...plus("attic office"),
  };
  expect(loadMap(shortMap(behindOffice)).diagnostics).toEqual([]);
});

test("two one-way links in opposite directions are not the same link", () => {
  const opposite = links("stage hall", "hall stage").map((link) => ({ ...link, oneWay: true }));
  expect(
    loadCleanly(shortMap({ links: [...opposite, ...links("hall office")] })).links,
  ).toHaveLength(3);
});

test("power that ends on the stroke of six has lasted", () => {
  loadCleanly(shortMap({ rules: { hourSeconds: [10, 10, 20, 20, 20, 20], drainPerBar: 1 } }));
});

test.each(["\n", "\r\n", "\r"])(
  "every problem is found in one pass, at its place (lines end in %j)",
  (end) => {
    const lines = [
      '{"rooms": [{"id": "stage", "nme": "Stage"}, {"id": "west-hall"}, {"id": "office"}],',
      ' "links": [{"from": "stage", "to": "west-hal"}, {"from": "stage", "to": "stage"}],',
      ' "animatronics": [{"id": "a", "start": "office", "behavior": "shy", "chase": 1},',
      '  {"id": "b", "start": "stage", "behavior": "wanderer", "memory": -1, "doorWait": [2, 1]}]}',
    ];
    const { diagnostics, text } = loadMap(`\uFEFF${lines.join(end)}`);
    const marked = diagnostics.map(
      ({ line, offset, length }) => `${line} ${text.slice(offset, offset + length)}`,
    );
    expect(marked).toEqual([
      '1 "nme"',
      '2 "west-hal"',
      '2 {"from": "stage", "to": "stage"}',
      '3 "office"',
      '3 "chase"',
      "4 -1",
      "4 [2, 1]",
    ]);
    expect(formatDiagnostic("my-map.json", diagnostics[1])).toBe(
      'my-map.json:2:36 error  There is no room "west-hal". Did you mean "west-hall"?',
    );
  },
);

describe("broken JSON", () => {
  test.each([
    ["", "1:1", "empty"],
    ['{"a": 1\n "b": 2}', "2:2", "comma is missing"],
    ["{'a': 1}", "1:2", "straight double quotes"],
    ["{“a”: 1}", "1:2", "straight double quotes"],
    ["{rooms: []}", "1:2", "double quotes"],
    ['{"a": True}', "1:7", "lower case"],
    ['{"a": "b\n}', "1:7", "no closing quote"],
    ['{"a": [1, 2}', "1:12", "closing ]"],
    ['{"a": [{"b": 1}', "1:16", "closing ]"],
    ['{"a":', "1:6", "ends too soon"],
    ['[{"a": 1]', "1:9", "closing }"],
    ['{"a": [1, "b": 2}', "1:14", "missing ] or {"],
    ['{"a": "b, "c": 2}', "1:12", "missing quote"],
    ["```json\nmy map\n```", "1:1", "backticks"],
    ['{"a": NaN}', "1:7", "in digits"],
    ["{}}", "1:3", "after the end"],
  ])("%j is explained once", (text, place, words) => {
    const messages = loadMap(text).diagnostics.map((diagnostic) =>
      formatDiagnostic("f", diagnostic),
    );
    expect(messages).toEqual([expect.stringContaining(`f:${place} error`)]);
    expect(messages[0]).toContain(words);
  });

  test("each missing comma is listed", () => {
    expect(loadMap("[1\n2\n3]").diagnostics.map(({ line }) => line)).toEqual([2, 3]);
  });
});

test("a flood of warnings is cut short, and hides no error", () => {
  const notes = Object.fromEntries(many(5000, (index) => [`note${index}`, 0]));
  const { diagnostics } = loadMap(shortMap({ ...notes, office: "nowhere" }));
  expect(diagnostics).toHaveLength(1002);
  expect(diagnostics.slice(-2).map(({ code }) => code)).toEqual([
    "unknown-room",
    "too-many-problems",
  ]);
});

test("a message never carries a file's control characters to the terminal", () => {
  const [diagnostic] = loadMap(
    shortMap(freddy({ id: "\x1b[2J", behavior: "runner", sprintSeconds: 0 })),
  ).diagnostics;
  expect(formatDiagnostic("f", diagnostic)).toContain('"\\u001b[2J"');
});
