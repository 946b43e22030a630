import fc from "fast-check";
import { expect, test } from "vitest";
import { suggestionsAt } from "../../../src/editor/model/completion.ts";
import { History } from "../../../src/editor/model/history.ts";
import { applyShownSplices } from "../../../src/json/edit/line-ends.ts";
import { applySplices, spliceBetween } from "../../../src/json/edit/splice.ts";
import { typedNumber } from "../../../src/editor/model/typed-numbers.ts";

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
