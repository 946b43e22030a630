import { behaviorOf } from "../../behaviors/registry.ts";
import type { Deed, When } from "../../building/trigger.ts";
import { childOf, itemsOf } from "../../json/json-node.ts";
import { JsonEdit, nodeAt, setField } from "../../json/edit/json-edit.ts";
import { amount, type Shape, shapeOf, type ShapeOf } from "../../json/shape.ts";
import { triggerSchema } from "../../triggers/schema.ts";
import { checkRoomFor } from "./limits.ts";
import { EditError, type Sheet } from "./sheet.ts";
import { type Clause, CLAUSE_SHAPES, flagsIn, type Half, triggersIn } from "./triggers.ts";

const DEEDS = shapeOf(triggerSchema.shape.then) as ShapeOf<"list">;

/** The new trigger is the last in the list. */
export function addTrigger(sheet: Sheet, when: When, deeds: Deed[]): string {
  checkRoomFor(sheet, "triggers");
  return new JsonEdit(sheet).append(["triggers"], { when, then: deeds }).apply();
}

function found<T>(choice: T | undefined, lacking: string): T {
  if (choice !== undefined) return choice;
  throw new EditError(`That needs ${lacking}. Add one first.`);
}

function plainStart(shape: Shape): unknown {
  if (shape.kind === "either") return plainStart(shape.options[0]);
  if (shape.kind === "word") return shape.words[0];
  return shape.kind === "number" ? Math.max(0, shape.least) : shape.kind === "flag" || "words";
}

/** What a new clause says: something that the map has, so that it is never an error. */
function firstValue(sheet: Sheet, half: Half, name: string): unknown {
  const { rooms, links, animatronics: cast, office } = sheet.plan;
  const someone = (): (typeof cast)[number] => found(cast[0], "an animatronic");
  const ends = (): string[] => {
    const inner = links.find(({ from, to }) => from !== office && to !== office);
    const { from, to } = found(inner ?? links[0], "a link");
    return [from, to];
  };
  const flag = (): string => flagsIn(sheet)[0] ?? "seen";
  const starts: Record<string, () => unknown> = {
    night: () => 1,
    hour: () => 3,
    seconds: () => 30,
    watched: () => {
      const room = rooms.find(({ camera }) => camera !== null);
      return { room: found(room, "a room with a camera").id, seconds: 3 };
    },
    in: () => ({ who: someone().id, room: someone().start }),
    powerBelow: () => 20,
    chance: () => 0.5,
    every: () => 60,
    flag,
    notFlag: flag,
    set: flag,
    clear: flag,
    open: ends,
    cut: ends,
    level: () => ({ who: someone().id, to: 10 }),
    wake: () => (cast.find(({ asleep }) => asleep) ?? someone()).id,
    move: () => {
      const walker = cast.find((member) => behaviorOf(member).kind === "walker");
      const { id, start } = found(walker, "an animatronic that walks");
      return { who: id, to: start };
    },
    message: () => "Something fell.",
    ending: () => ({ title: "Another ending", text: "You never came back." }),
  };
  return starts[name]?.() ?? plainStart(CLAUSE_SHAPES[half].get(name) as Shape);
}

/** A deed goes last. */
export function addClause(sheet: Sheet, index: number, half: Half, name: string): string {
  const path = ["triggers", index, half];
  const value = firstValue(sheet, half, name);
  if (half === "when") return setField(sheet, [...path, name], value);
  if (itemsOf(nodeAt(sheet.root, path)).length >= DEEDS.most) {
    throw new EditError(`A trigger does at most ${amount(DEEDS.most)} things.`);
  }
  return new JsonEdit(sheet).append(path, { [name]: value }).apply();
}

/** A deed that would be left empty goes too. */
function dropClauses(edit: JsonEdit, clauses: Clause[]): JsonEdit {
  for (const { half, path, node, holder } of clauses) {
    const going = clauses.filter((clause) => clause.holder === holder).length;
    const empties = half === "then" && holder.type === "object" && holder.entries.length === going;
    if (empties) edit.set(path.slice(0, -1), undefined);
    else edit.remove(holder, node);
  }
  return edit;
}

export function removeClause(sheet: Sheet, clause: Clause): string {
  return dropClauses(new JsonEdit(sheet), [clause]).apply();
}

/**
 * Takes out the clauses that name something that is going. Without its condition a trigger would
 * fire when it was never meant to, so it goes whole, as does one with nothing left to do.
 * Returns the indexes of the triggers that go.
 */
export function pruneTriggers(
  edit: JsonEdit,
  sheet: Sheet,
  isDoomed: (clause: Clause) => boolean,
): number[] {
  const list = childOf(sheet.root, "triggers");
  return triggersIn(sheet).flatMap(({ index, conditions, deeds }) => {
    const doomed = deeds.filter(isDoomed);
    const goes = conditions.some(isDoomed) || (doomed.length > 0 && doomed.length === deeds.length);
    if (list && goes) edit.remove(list, itemsOf(list)[index]);
    else dropClauses(edit, doomed);
    return goes ? [index] : [];
  });
}
