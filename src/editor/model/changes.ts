/** How one night or one challenge differs from its map. `owner` is that night's or challenge's path. */
import { behaviorOf } from "../../behaviors/registry.ts";
import type { Animatronic } from "../../building/game-map.ts";
import type { Path } from "../../json/diagnostic.ts";
import { childOf, isNull, itemsOf, type JsonNode, plainValue } from "../../json/json-node.ts";
import { JsonEdit, nodeAt, setField } from "../../json/edit/json-edit.ts";
import { type Shape, shapeOf, type ShapeOf } from "../../json/shape.ts";
import { animatronicChangesSchema } from "../../map/night-schema.ts";
import { rulesSchema } from "../../map/schema.ts";
import { withNights } from "./night-edits.ts";
import type { Sheet } from "./sheet.ts";
import { type Cell, cellEntry, setCell } from "./tables.ts";
import { removingUp, TOOL_CHOICES } from "./tool-edits.ts";

/** Something that can differ. */
export interface Change {
  part: "animatronics" | "tools" | "rules";
  /** Whose field it is, among the animatronics. */
  member?: Animatronic;
  name: string;
  /** Null for a tool, which has a form of its own. */
  shape: Shape | null;
  path: Path;
  /** What the map says. */
  usual: unknown;
  /** Undefined while it does not differ. */
  node: JsonNode | undefined;
}

const CAST_FIELDS = (shapeOf(animatronicChangesSchema) as ShapeOf<"object">).fields;
const RULES_FIELDS = (shapeOf(rulesSchema) as ShapeOf<"object">).fields;

/** Whatever is set must be written, even the format's own default. */
function stated(shape: Shape): Shape {
  return { ...shape, optional: false, fallback: undefined };
}

function givenAt({ root }: Sheet, path: Path): JsonNode | undefined {
  const node = nodeAt(root, path);
  return node && !isNull(node) ? node : undefined;
}

function cellOf(table: Path, { id }: Animatronic): Cell {
  return { table, list: "animatronics", id };
}

function castChanges(sheet: Sheet, owner: Path, member: Animatronic): Change[] {
  const table = [...owner, "animatronics"];
  const entry = cellEntry(sheet, cellOf(table, member));
  const { fields } = behaviorOf(member);
  const start = member.starts.length > 1 ? member.starts : member.start;
  const values: Record<string, unknown> = { ...member.settings, start, asleep: member.asleep };
  return [...CAST_FIELDS].flatMap(([name, shared]): Change[] => {
    const [path, usual] = [[...table, entry?.key ?? member.id, name], values[name]];
    if (usual === undefined) return [];
    const shape = stated(Object.hasOwn(fields, name) ? shapeOf(fields[name]) : shared);
    return [
      {
        part: "animatronics",
        member,
        name,
        shape,
        path,
        usual,
        node: entry && givenAt(sheet, path),
      },
    ];
  });
}

function toolChanges(sheet: Sheet, owner: Path): Change[] {
  return TOOL_CHOICES.map(({ name }) => {
    const [path, given] = [[...owner, "tools", name], givenAt(sheet, ["tools", name])];
    const usual = given && given.type !== "scalar" ? plainValue(given) : true;
    return { part: "tools", name, shape: null, path, usual, node: givenAt(sheet, path) };
  });
}

function ruleChanges(sheet: Sheet, owner: Path): Change[] {
  const { rules } = sheet.plan;
  const values: Record<string, unknown> = { ...rules };
  if (new Set(rules.hourSeconds).size === 1) values.hourSeconds = rules.hourSeconds[0];
  return Array.from(RULES_FIELDS, ([name, field]) => {
    const [path, shape] = [[...owner, "rules", name], stated(field)];
    return { part: "rules", name, shape, path, usual: values[name], node: givenAt(sheet, path) };
  });
}

/** All that can differ, whether or not it does. */
export function changesOf(sheet: Sheet, owner: Path): Change[] {
  return [
    ...sheet.plan.animatronics.flatMap((member) => castChanges(sheet, owner, member)),
    ...toolChanges(sheet, owner),
    ...ruleChanges(sheet, owner),
  ];
}

/** It begins as what the map says. */
export function addChange(sheet: Sheet, { member, name, path, usual }: Change): string {
  const listed = path[0] === "nights" ? withNights(sheet) : sheet;
  const cell = member && cellOf(path.slice(0, -2), member);
  if (cell && !cellEntry(listed, cell)) return setCell(listed, cell, { [name]: usual });
  return setField(listed, path, usual);
}

export function removeChange(sheet: Sheet, { path }: Pick<Change, "path">): string {
  return removingUp(new JsonEdit(sheet), sheet, path, 2).apply();
}

export function setFlags(sheet: Sheet, owner: Path, flags: string[]): string {
  const listed = owner[0] === "nights" ? withNights(sheet) : sheet;
  return setField(listed, [...owner, "flags"], flags.length > 0 ? flags : undefined);
}

/** The path of every night and challenge in the text. */
export function ownersIn({ root }: Sheet): Path[] {
  return ["nights", "challenges"].flatMap((list) =>
    itemsOf(childOf(root, list)).map((_, index) => [list, index]),
  );
}
