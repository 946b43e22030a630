import fc from "fast-check";
import { expect, test } from "vitest";
import { BEHAVIOR_NAMES } from "../../../src/behaviors/registry.ts";
import { DOORS, LOOKS } from "../../../src/core/vocabulary.ts";
import {
  addAnimatronic,
  moveAnimatronic,
  setBehavior,
} from "../../../src/editor/model/cast-edits.ts";
import { History } from "../../../src/editor/model/history.ts";
import { removeItem } from "../../../src/editor/model/items.ts";
import { setField } from "../../../src/json/edit/json-edit.ts";
import { applyShownSplices, shownText } from "../../../src/json/edit/line-ends.ts";
import { addLink, reverseLink, setDoor, setEnd } from "../../../src/editor/model/link-edits.ts";
import { addNight, removeNight, setLevel } from "../../../src/editor/model/night-edits.ts";
import { LISTS } from "../../../src/editor/model/plan.ts";
import { reachOf } from "../../../src/editor/model/reach.ts";
import { renameId } from "../../../src/editor/model/references.ts";
import { addRoom, makeOffice, placeRoom, tidy } from "../../../src/editor/model/room-edits.ts";
import { EditError, read, type Sheet } from "../../../src/editor/model/sheet.ts";
import { EMPTY_MAP } from "../../../src/editor/model/starters.ts";
import { addChallenge } from "../../../src/editor/model/challenge-edits.ts";
import { addChange, changesOf } from "../../../src/editor/model/changes.ts";
import { setFitted, setTool, TOOL_CHOICES } from "../../../src/editor/model/tool-edits.ts";
import { addClause, addTrigger, removeClause } from "../../../src/editor/model/trigger-edits.ts";
import { CLAUSE_SHAPES, clausesOf, triggersIn } from "../../../src/editor/model/triggers.ts";
import { edited, PIZZERIA, planIn, SHORT, STORIED, UNTIDY } from "../maps.ts";

function pick<T>(items: readonly T[], number: number): T {
  if (items.length === 0) throw new EditError("There is nothing to choose.");
  return items[number % items.length];
}

const room = ({ plan }: Sheet, number: number) => pick(plan.rooms, number);
const link = ({ plan }: Sheet, number: number) => pick(plan.links, number);
const member = ({ plan }: Sheet, number: number) => pick(plan.animatronics, number);
const trigger = (sheet: Sheet, number: number) => pick(triggersIn(sheet), number);
const DEEDS = [...CLAUSE_SHAPES.then.keys()];

const EDITS: ((sheet: Sheet, a: number, b: number, word: string) => string)[] = [
  (sheet, a, b) => addRoom(sheet, { at: [a, b], size: [4, 3] }),
  (sheet, a, b) => addRoom(sheet, { at: [a, -b], size: [2, 2] }, room(sheet, a).id),
  (sheet, a, b) => placeRoom(sheet, room(sheet, a).index, { at: [b, a], size: [1 + b, 2] }),
  (sheet, a, _, word) => renameId(sheet, "rooms", room(sheet, a).index, word),
  (sheet, a, _, word) => renameId(sheet, "animatronics", member(sheet, a).index, word),
  (sheet, a, _, word) => setField(sheet, ["rooms", room(sheet, a).index, "name"], word),
  (sheet, a) => makeOffice(sheet, room(sheet, a).id),
  (sheet, a, b) => addLink(sheet, room(sheet, a).id, room(sheet, b).id),
  (sheet, a) => reverseLink(sheet, link(sheet, a).index),
  (sheet, a, b) => setDoor(sheet, link(sheet, a).index, pick(DOORS, b)),
  (sheet, a, b) => addAnimatronic(sheet, pick(LOOKS, a), room(sheet, b).id),
  (sheet, a, b) => moveAnimatronic(sheet, member(sheet, a).index, room(sheet, b).id),
  (sheet, a, b) => setBehavior(sheet, member(sheet, a).index, pick(BEHAVIOR_NAMES, b)),
  (sheet, a, b) =>
    setLevel(sheet, ["nights", a % sheet.plan.nights.length], member(sheet, b).id, b % 21),
  (sheet, a) => removeNight(sheet, a % sheet.plan.nights.length),
  (sheet, a, b) => {
    const list = pick(LISTS, a);
    return removeItem(sheet, { list, index: pick<{ index: number }>(sheet.plan[list], b).index });
  },
  (sheet, a, b) => moveAnimatronic(sheet, member(sheet, a).index, room(sheet, b).id, a % 3),
  (sheet, a, b) => setEnd(sheet, link(sheet, a).index, "from", room(sheet, b).id),
  (sheet, a, b) => setTool(sheet, [], pick(TOOL_CHOICES, a).name, b % 2 === 0),
  (sheet, a, b) => setFitted(sheet, "doors", pick(DOORS, a), b % 2 === 0),
  (sheet, a, b) => addChange(sheet, pick(changesOf(sheet, ["nights", 0]), a * 41 + b)),
  (sheet, a, b) => addClause(sheet, trigger(sheet, a).index, "then", pick(DEEDS, b)),
  (sheet, a, b) => removeClause(sheet, pick(clausesOf(trigger(sheet, a)), b)),
  (sheet) => addTrigger(sheet, {}, []),
  addChallenge,
  addNight,
  tidy,
];

const word = fc.oneof(
  fc.string({ unit: "grapheme", maxLength: 6 }),
  fc.constantFrom("__proto__", "office", "STAGE", '"', "7"),
);
const step = fc.tuple(fc.constantFrom(...EDITS), fc.nat(40), fc.nat(40), word);
const start = fc.constantFrom(PIZZERIA, SHORT, STORIED, UNTIDY, EMPTY_MAP);

/** An edit that is refused changes nothing. */
function after(text: string, [edit, a, b, typed]: any): string {
  try {
    return edited(text, (sheet) => edit(sheet, a, b, typed));
  } catch (error) {
    if (error instanceof EditError) return text;
    throw error;
  }
}

test("any run of edits and typing undoes to the same text, and redoes to the last", () => {
  const typing = fc.record({
    at: fc.nat(),
    cut: fc.nat(5),
    insert: fc.constantFrom("", "\n", " ", "{", "é"),
  });
  fc.assert(
    fc.property(
      start,
      fc.array(fc.oneof({ arbitrary: step, weight: 5 }, typing), { maxLength: 14 }),
      (first, steps) => {
        const history = new History(first);
        for (const [count, each] of steps.entries()) {
          const { text } = history;
          if (Array.isArray(each)) {
            history.record(after(text, each));
            continue;
          }
          const from = each.at % shownText(text).length;
          const typed = applyShownSplices(text, [
            { from, to: from + each.cut, insert: each.insert },
          ]);
          history.record(typed, { name: "typing", nowMs: count * 500 });
        }
        const last = history.text;
        while (history.canUndo) history.undo();
        expect(history.text).toBe(first);
        while (history.canRedo) history.redo();
        expect(history.text).toBe(last);
      },
    ),
  );
});

test("after any run of edits the plan can still be drawn, with everyone's way", () => {
  fc.assert(
    fc.property(start, fc.array(step, { maxLength: 20, size: "max" }), (first, steps) => {
      const plan = planIn(steps.reduce(after, first));
      const ids = plan.rooms.map(({ id }) => id);
      const ways = plan.animatronics.flatMap((each) => reachOf(plan, each).ways.flat());
      const used = [...ways, ...plan.links.flatMap(({ from, to }) => [from, to])];
      expect(ids).toEqual(expect.arrayContaining(used));
    }),
  );
});

test("comments, unknown fields and line ends survive any run of edits", () => {
  fc.assert(
    fc.property(fc.array(step, { maxLength: 14, size: "max" }), (steps) => {
      const text = steps.reduce(after, UNTIDY);
      for (const mark of ["top", "rooms", "between", "after", "notes"])
        expect(text).toContain(`keep: ${mark}`);
      expect(text).not.toMatch(/[^\r]\n|\r[^\n]/);
    }),
  );
});

test("no run of edits leaves a trigger, a night or a challenge naming what is gone", () => {
  fc.assert(
    fc.property(fc.array(step, { maxLength: 12, size: "max" }), (steps) => {
      const text = steps.reduce(after, STORIED);
      // One whose only start is deleted waits for a new room, and an edit may copy that lack.
      fc.pre(planIn(text).animatronics.every((each) => each.start !== ""));
      const dangling = read(text).diagnostics.filter(
        ({ code, path }) =>
          /^unknown-(room|animatronic|link)$/.test(code) &&
          ["triggers", "nights", "challenges"].includes(String(path[0])),
      );
      expect(dangling).toEqual([]);
    }),
  );
});
