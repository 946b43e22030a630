/** Every sheet, and which of them a name asks for. */
import { DECORS, isOneOf, SCENES, SCENES_OF } from "../../src/core/vocabulary.ts";
import { overviewSheet, sceneSheet, sleeperSheet } from "./camera-sheets.ts";
import type { Sheet } from "./cells.ts";
import { OFFICE_SHEETS } from "./office-sheets.ts";

export const SHEETS: Sheet[] = [
  ...DECORS.map(overviewSheet),
  ...SCENES.map(sceneSheet),
  sleeperSheet(),
  ...OFFICE_SHEETS,
];

export const SHEET_NAMES = [...DECORS, ...SHEETS.map(({ name }) => name)];

/** A building's name stands for its overview and each of its scenes. */
export function sheetsNamed(names: string[]): Sheet[] {
  const wanted = names.flatMap((name) =>
    isOneOf(DECORS, name) ? [`${name}-overview`, ...SCENES_OF[name]] : [name],
  );
  return SHEETS.filter(({ name }) => names.length === 0 || wanted.includes(name));
}
