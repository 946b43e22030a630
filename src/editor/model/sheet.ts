/** The text is the only thing that the editor keeps. Everything else is read from it. */
import type { Diagnostic } from "../../json/diagnostic.ts";
import type { GameMap } from "../../building/game-map.ts";
import { readJson } from "../../json/json.ts";
import { childOf, itemsOf } from "../../json/json-node.ts";
import { loadMap } from "../../map/load.ts";
import type { Parsed } from "../../json/edit/json-edit.ts";
import { type Plan, planOf, salvagePlan } from "./plan.ts";

/** A text that is whole enough to be drawn and edited. An edit takes one, and returns a new text. */
export interface Sheet extends Parsed {
  plan: Plan;
}

export interface Reading {
  text: string;
  /** Null while there is any error. */
  map: GameMap | null;
  diagnostics: Diagnostic[];
  /** Null while the text is broken. */
  sheet: Sheet | null;
}

/** An edit that cannot be made. Its message tells the map-maker why. */
export class EditError extends Error {}

function sheetOf(text: string, map: GameMap | null): Sheet | null {
  const report = readJson(text);
  const { root } = report;
  if (!root) return null;
  // The loader drops a link that is given twice, which the editor must show so that it can go.
  const whole = map?.links.length === itemsOf(childOf(root, "links")).length;
  const plan = map && whole ? planOf(map) : salvagePlan(report, root);
  return plan && { text: report.text, root, plan };
}

let latest: Reading | null = null;

/** An edit often reads its own result, which is then read again to be shown. */
export function read(text: string): Reading {
  if (latest?.text === text) return latest;
  const { map, diagnostics } = loadMap(text);
  const newer = diagnostics.some(({ code }) => code === "newer-format");
  return (latest = { text, map, diagnostics, sheet: newer ? null : sheetOf(text, map) });
}

export function sheetFrom(text: string): Sheet {
  const { sheet, diagnostics } = read(text);
  if (sheet) return sheet;
  throw new EditError(diagnostics.find(({ severity }) => severity === "error")?.message);
}
