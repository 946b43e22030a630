import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { suggestionsAt } from "../../../src/editor/model/completion.ts";
import { FIRST_MAP } from "../../../src/editor/model/starters.ts";
import { IdFollower } from "../../../src/editor/model/typed-ids.ts";
import { loadMap } from "../../../src/map/load.ts";
import { History } from "../../../src/editor/model/history.ts";
import { applyShownSplices } from "../../../src/json/edit/line-ends.ts";
import { applySplices, spliceBetween } from "../../../src/json/edit/splice.ts";
import { typedLevels, typedNumber } from "../../../src/editor/model/typed-numbers.ts";

/** The cursor is at the bar. */
function offered(rest: string) {
  const text = `{ "rooms": [{ "id": "attic" }, { "ID": "office" }], ${rest}`;
  return suggestionsAt(text.replace("|", ""), text.indexOf("|")).map(({ label }) =>
    JSON.parse(label),
  );
}

test("completion offers fields that are not yet given, ids and fixed words", () => {
  expect(offered('"links": [{ "from": "attic", "|" }] }')).toEqual([
    "to",
    "door",
    "cost",
    "oneWay",
    "sealable",
  ]);
  expect(offered('"links": [{ "From": "|')).toEqual(["attic", "office"]);
  expect(offered('"links": [{ "door": "l|" }] }')).toEqual(["left", "right", "vent"]);
  expect(
    offered('"animatronics": [{ "id": "moth" }], "nights": [{ "levels": { "|" } }] }'),
  ).toEqual(["moth"]);
});

test("completion follows the behavior", () => {
  const fields = offered('"animatronics": [{ "behavior": "runner", "|" }] }');
  expect(fields).toContain("stages");
  expect(fields).not.toContain("memory");
  expect(offered('"animatronics": [{ "behavior": "runner|" }] }')).toContain("hunter");
});

test("typing keeps each line end of the file, and uses its first for new lines", () => {
  const splices = [{ from: 4, to: 5, insert: "x\ny" }];
  expect(applyShownSplices("a\r\nb\nc\r\nd", splices)).toBe("a\r\nb\nx\r\ny\r\nd");
});

test("the splice between any two texts turns one into the other", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "b") });
  fc.assert(
    fc.property(text, text, (before, after) => {
      expect(applySplices(before, [spliceBetween(before, after)])).toBe(after);
    }),
  );
});

test("quick typing is undone as one step, and a pause begins another", () => {
  const history = new History("");
  history.record("a", { name: "typing", nowMs: 0 });
  history.record("ab", { name: "typing", nowMs: 200 });
  history.record("abc", { name: "typing", nowMs: 5000 });
  history.undo();
  expect(history.text).toBe("ab");
  history.undo();
  expect(history.text).toBe("");
});

test.each([
  [" 2.5", 2.5],
  ["2,5", 2.5],
  ["1,000", null],
  ["2001", null],
  ["0x10", null],
])("a form reads %j as %j", (typed, number) => {
  expect(typedNumber(typed, { kind: "number", whole: false, least: 0, most: 2000 })).toBe(number);
});

test.each([
  ["5", [5, 5, 5, 5, 5, 5]],
  ["3-8", [3, 4, 5, 6, 7, 8]],
  ["10 – 0", [10, 8, 6, 4, 2, 0]],
  ["25", null],
  ["3-", null],
  ["-3", null],
  ["1-2-3", null],
])("a night's level typed as %j is %j", (typed, levels) => {
  expect(typedLevels(typed)).toEqual(levels);
});

test("nothing is completed in a comment", () => {
  expect(offered("// more nights|\n}")).toEqual([]);
  expect(offered("/* nights| */ }")).toEqual([]);
  expect(offered("/* more\n nights|")).toEqual([]);
  expect(offered('/* more */ "|" }')).toContain("nights");
  expect(offered('"name": "a // b", "|" }')).toContain("nights");
});

test("typing that is taken back leaves no step behind", () => {
  const history = new History("first");
  history.record("7");
  history.record("", { name: "level", nowMs: 0 });
  history.record("2", { name: "level", nowMs: 5000 });
  history.takeBack("7");
  expect([history.text, history.canRedo]).toEqual(["7", false]);
  history.undo();
  expect(history.text).toBe("first");
});

describe("an id that is retyped in the text", () => {
  /** Each step is the whole of what stands after `"id": `. */
  function retyped(text: string, ...steps: string[]) {
    const follower = new IdFollower();
    for (let step = 1; step < steps.length; step++) {
      const sought = `"id": ${steps[step - 1]}`;
      const start = step === 1 ? text.indexOf(sought) : text.lastIndexOf(`${sought},`);
      const typed = applySplices(text, [
        { from: start + 6, to: start + 6 + steps[step - 1].length, insert: steps[step] },
      ]);
      text = applySplices(typed, follower.follow(text, typed));
    }
    return text;
  }

  test("takes its references along, past texts that are empty, broken or taken", () => {
    const steps = ['"right-hall"', '""', '"', '"l"', '"lobby"', '"lobby2"'];
    expect(retyped(FIRST_MAP, ...steps)).toBe(FIRST_MAP.replaceAll("right-hall", "lobby2"));
  });

  test("keeps the office the office", () => {
    const { map, diagnostics } = loadMap(retyped(FIRST_MAP, '"office"', '"b"', '"booth"'));
    expect([map?.office, diagnostics]).toEqual(["booth", []]);
  });

  test("leaves the references with the original of a copied line", () => {
    const copied = FIRST_MAP.replace('"rooms": [', '"rooms": [{ "id": "lobby" },');
    expect(retyped(copied, '"lobby"', '"lobby2"')).toBe(copied.replace("lobby", "lobby2"));
  });
});

test("completion knows tools, lists of starts, triggers, flags and a night's changes", () => {
  const moth = '"animatronics": [{ "id": "moth", "behavior": "phantom" }]';
  expect(offered('"tools": { "mask": true, "|" } }')).toContain("seal");
  expect(offered('"tools": { "lure": { "|" } } }')).toContain("rechargeSeconds");
  expect(offered('"tools": { "doors": ["|"] } }')).toEqual(["left", "right", "vent"]);
  expect(offered('"animatronics": [{ "start": ["attic", "|"] }] }')).toContain("office");
  expect(offered('"animatronics": [{ "stoppedBy": ["|"] }] }')).toContain("mask");
  expect(offered('"triggers": [{ "then": [{ "cut": ["attic", "|"] }] }] }')).toContain("office");
  expect(offered(`${moth}, "triggers": [{ "then": [{ "wake": "|" }] }] }`)).toEqual(["moth"]);
  expect(offered('"triggers": [{ "when": { "flag": "|" }, "then": [{ "set": "x" }] }] }')).toEqual([
    "x",
  ]);
  const changes = offered(`${moth}, "nights": [{ "animatronics": { "moth": { "|" } } }] }`);
  expect(changes).toContain("stareSeconds");
  expect(changes).not.toContain("doorWait");
});
