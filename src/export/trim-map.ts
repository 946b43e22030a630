import type { GameMap } from "../building/game-map.ts";
import type { Path } from "../json/diagnostic.ts";
import { JsonEdit } from "../json/edit/json-edit.ts";
import { readJson } from "../json/json.ts";
import { loadMap } from "../map/load.ts";
import { filesNamedBy } from "../map/own-files.ts";

interface MapText {
  text: string;
  map: GameMap;
}

/** An object goes with its `file`. In a table of rooms, that word is only a room's id. */
function fieldOf(path: Path): Path {
  const isOwnField = path.at(-1) === "file" && path.at(-2) !== "rooms";
  return isOwnField ? path.slice(0, -1) : path;
}

/** Without the fields that name files which the game lacks. Its maker hears of those, not its players. */
export function trimMap(given: MapText, has: (file: string) => boolean): MapText {
  const { text, map } = given;
  const fields = filesNamedBy(map).flatMap(({ file, path }) => (has(file) ? [] : [fieldOf(path)]));
  const { root } = readJson(text);
  if (fields.length === 0 || !root) return given;
  const gone = new Set(fields.map((path) => JSON.stringify(path)));
  const edit = new JsonEdit({ text, root });
  for (const path of fields) {
    const isInside = path.some((_, depth) => gone.has(JSON.stringify(path.slice(0, depth))));
    if (!isInside) edit.set(path, undefined);
  }
  const trimmed = loadMap(edit.apply());
  return trimmed.map ? { text: trimmed.text, map: trimmed.map } : given;
}
