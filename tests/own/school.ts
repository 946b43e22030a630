import { readFileSync } from "node:fs";
import { loadMap } from "../../src/map/load.ts";

export const SCHOOL_FOLDER = "examples/night-school";

export const schoolFile = () =>
  JSON.parse(readFileSync(`${SCHOOL_FOLDER}/night-school.json`, "utf8"));

/** The example game, after any change to its file. */
export function school(change: (file: any) => void = () => {}) {
  const file = schoolFile();
  change(file);
  const { map, diagnostics } = loadMap(JSON.stringify(file));
  if (!map || diagnostics.length > 0) throw new Error(JSON.stringify(diagnostics));
  return map;
}
