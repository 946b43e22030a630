import { describe, expect, test } from "vitest";
import { moveAnimatronic, setBehavior } from "../../../src/editor/model/cast-edits.ts";
import { addChange, changesOf, removeChange } from "../../../src/editor/model/changes.ts";
import { removeItem } from "../../../src/editor/model/items.ts";
import { setEnd } from "../../../src/editor/model/link-edits.ts";
import { linksCut, triggersNaming } from "../../../src/editor/model/mentions.ts";
import { removeNight } from "../../../src/editor/model/night-edits.ts";
import { PHRASES, triggerInWords } from "../../../src/editor/model/phrases.ts";
import type { List } from "../../../src/editor/model/plan.ts";
import { renameId } from "../../../src/editor/model/references.ts";
import { read, type Sheet, sheetFrom } from "../../../src/editor/model/sheet.ts";
import { EMPTY_MAP } from "../../../src/editor/model/starters.ts";
import { setFitted, setTool, setToolSetting } from "../../../src/editor/model/tool-edits.ts";
import { addClause, addTrigger } from "../../../src/editor/model/trigger-edits.ts";
import { CLAUSE_SHAPES, triggersIn } from "../../../src/editor/model/triggers.ts";
import { SHORT, STORIED } from "../maps.ts";

const after = (text: string, ...edits: ((sheet: Sheet) => string)[]) =>
  edits.reduce((now, edit) => edit(sheetFrom(now)), text);
const errors = (text: string) => read(text).diagnostics.filter((each) => each.severity === "error");
const without = (list: List, index: number) =>
  after(STORIED, (sheet) => removeItem(sheet, { list, index }));

function story(text: string) {
  const sheet = sheetFrom(text);
  expect(errors(text)).toEqual([]);
  return triggersIn(sheet).map((trigger) => triggerInWords(sheet.plan, trigger).join(": "));
}

test("a trigger reads as a sentence", () => {
  expect(story(STORIED)).toEqual([
    "it is 3 AM or later: cut Hall – Den and show “Something fell.”",
    "Den has been watched for 2 s and a chance of 7% comes off: wake Wasp and set the flag “seen”",
    "it is night 2 or 3 and the flag “late” is set: move Moth to Den",
    "it is night 2 and Wasp is in Hall: set Moth to level 9",
  ]);
});

describe.each(["when", "then"] as const)("each field of a trigger's %s", (half) => {
  const shapes = [...CLAUSE_SHAPES[half]];

  test("has a phrase with a place for each of its values", () => {
    for (const [name, shape] of shapes) {
      for (const slot of shape.kind === "object" ? shape.fields.keys() : [""]) {
        // A maker's own files have no place in a sentence.
        if (shape.kind === "object" && shape.fields.get(slot)?.own) continue;
        expect(PHRASES[half][name]?.[1], name).toContain(`{${slot}}`);
      }
    }
  });

  test("is added without an error", () => {
    const adds = shapes.map(
      ([name]) =>
        (sheet: Sheet) =>
          addClause(sheet, 0, half, name),
    );
    const text = after(SHORT, (sheet) => addTrigger(sheet, {}, []), ...adds);
    const [{ conditions, deeds }] = triggersIn(sheetFrom(text));
    expect([errors(text), conditions.length + deeds.length]).toEqual([[], shapes.length]);
  });
});

test("a clause that the map has nothing for says what is lacking", () => {
  const sheet = sheetFrom(after(EMPTY_MAP, (each) => addTrigger(each, {}, [])));
  expect(() => addClause(sheet, 0, "then", "wake")).toThrow("needs an animatronic");
  expect(() => addClause(sheet, 0, "then", "cut")).toThrow("needs a link");
});

describe("references stay whole", () => {
  test("when a room or an animatronic is renamed", () => {
    const text = after(
      STORIED,
      (sheet) => renameId(sheet, "rooms", 2, "lair"),
      (sheet) => renameId(sheet, "animatronics", 1, "bee"),
    );
    expect(text).toBe(STORIED.replaceAll(/"den"/gi, '"lair"').replaceAll("wasp", "bee"));
  });

  test("when a room goes, with the triggers that waited on it or have nothing left to do", () => {
    const text = without("rooms", 2);
    expect(story(text)).toEqual([
      "it is 3 AM or later: show “Something fell.”",
      "it is night 2 and Wasp is in Hall: set Moth to level 9",
    ]);
    const { animatronics, nights, challenges } = JSON.parse(text);
    expect(animatronics[0].start).toEqual(["loft"]);
    expect(nights[1].animatronics).toEqual({ moth: { tell: "vague" } });
    expect(challenges[0].animatronics).toEqual({ wasp: {} });
  });

  test("when an animatronic goes", () => {
    const text = without("animatronics", 1);
    expect(story(text)[1]).toMatch(/: set the flag “seen”$/);
    expect(text).not.toContain("wasp");
  });

  test("when a link goes, or moves an end", () => {
    expect(story(without("links", 1))[0]).toBe("it is 3 AM or later: show “Something fell.”");
    const moved = after(STORIED, (sheet) => setEnd(sheet, 1, "to", "stage"));
    expect(story(moved)[0]).toContain("cut Den – Stage");
  });

  test("when a night goes", () => {
    const text = after(STORIED, (sheet) => removeNight(sheet, 1));
    expect(story(text).slice(2)).toEqual([
      "it is night 2 and the flag “late” is set: move Moth to Den",
    ]);
    expect(JSON.parse(text).challenges[0].night).toBe(2);
  });

  test("when a behavior loses a field that a night changes", () => {
    const text = after(STORIED, (sheet) => setBehavior(sheet, 0, "phantom"));
    expect(JSON.parse(text).nights[1].animatronics).toEqual({ moth: { start: "den" } });
  });
});

test("the plan knows which links are cut, and an item which triggers name it", () => {
  const sheet = sheetFrom(STORIED);
  expect([...linksCut(sheet)]).toEqual([1]);
  const naming = triggersNaming(sheet, { list: "animatronics", index: 1 });
  expect(naming.map(({ index }) => index)).toEqual([1, 3]);
});

test("starts are added, moved and merged one at a time", () => {
  const start = (room: string, place: number) =>
    JSON.parse(moveAnimatronic(sheetFrom(STORIED), 0, room, place)).animatronics[0].start;
  expect(start("stage", 2)).toEqual(["den", "loft", "stage"]);
  expect(start("stage", 1)).toEqual(["den", "stage"]);
  expect(start("den", 1)).toBe("den");
});

test("a tool is written in its shortest form, and the usual not at all", () => {
  const tools = (...edits: ((sheet: Sheet) => string)[]) =>
    JSON.parse(after(STORIED, ...edits)).tools;
  const door = (name: "left" | "right", fitted: boolean) => (sheet: Sheet) =>
    setFitted(sheet, "doors", name, fitted);
  const bars = (value?: number) => (sheet: Sheet) =>
    setToolSetting(sheet, [], "seal", "bars", value);
  expect(tools(door("left", false))).toEqual({ seal: true, doors: ["right"] });
  expect(tools(door("left", false), door("right", false))).toEqual({ seal: true, doors: false });
  expect(tools(door("left", false), door("left", true))).toEqual({ seal: true });
  expect(tools(bars(2))).toEqual({ seal: { bars: 2 } });
  expect(tools(bars(2), bars())).toEqual({ seal: true });
  expect(tools((sheet) => setTool(sheet, [], "seal", false))).toBeUndefined();
});

test("every change that a night can have is added without an error, and removed without a trace", () => {
  const changes = changesOf(sheetFrom(STORIED), ["nights", 0]);
  expect(changes.map(({ name }) => name)).toEqual(
    expect.arrayContaining(["tell", "mask", "blackout"]),
  );
  for (const change of changes) {
    const text = after(STORIED, (sheet) => addChange(sheet, change));
    const given = changesOf(sheetFrom(text), ["nights", 0]).filter(({ node }) => node);
    expect([errors(text), given.map(({ path }) => path)]).toEqual([[], [change.path]]);
    expect(after(text, (sheet) => removeChange(sheet, change))).toBe(STORIED);
  }
});
