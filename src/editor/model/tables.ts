/** Objects whose keys are ids, such as a night's levels. Two ids may differ in letter case alone. */
import type { Path } from "../../json/diagnostic.ts";
import type { JsonEntry, JsonNode } from "../../json/json-node.ts";
import { Names } from "../../json/names.ts";
import { JsonEdit, nodeAt } from "../../json/edit/json-edit.ts";
import { idsIn } from "./plan.ts";
import type { NamedList } from "./references.ts";
import type { Sheet } from "./sheet.ts";

export interface Cell {
  table: Path;
  list: NamedList;
  id: string;
}

export function cellEntry({ root }: Sheet, { table, list, id }: Cell): JsonEntry | undefined {
  const node = nodeAt(root, table);
  const ids = new Names(idsIn(root, list));
  const entries = node?.type === "object" ? node.entries : [];
  return entries.find(({ key }) => ids.find(key) === id);
}

export function cellNode(sheet: Sheet, cell: Cell): JsonNode | undefined {
  return cellEntry(sheet, cell)?.value;
}

/** Undefined removes. */
export function setCell(sheet: Sheet, cell: Cell, value: unknown): string {
  const edit = new JsonEdit(sheet);
  const table = nodeAt(sheet.root, cell.table);
  const node = cellNode(sheet, cell);
  if (value === undefined) return table && node ? edit.remove(table, node).apply() : sheet.text;
  if (node) edit.replace(node, value);
  else if (table?.type === "object") edit.add(table, cell.id, value);
  else edit.set(cell.table, { [cell.id]: value });
  return edit.apply();
}
