/** Finds the files that a map names, by walking the schema beside it. */
import type { GameMap } from "../building/game-map.ts";
import { isPictureName, LEAST_OFFICE_WIDTH } from "../building/own-art.ts";
import type { Path } from "../json/diagnostic.ts";
import { type FileNote, type Shape, shapeOf } from "../json/shape.ts";
import { toMapFile } from "./map-file.ts";
import { mapSchema } from "./schema.ts";

/** `file` is as the map writes it, and `path` leads to that text in the map's JSON. */
export type NamedFile = FileNote & { file: string; path: Path };

function fits(value: unknown, { kind }: Shape): boolean {
  if (typeof value !== "object") return kind === "text";
  return Array.isArray(value) ? kind === "list" : kind === "object" || kind === "table";
}

function walk(value: unknown, shape: Shape | undefined, path: Path): NamedFile[] {
  if (!shape || value === null || value === undefined) return [];
  if (shape.kind === "either") {
    const word = shape.options.some((of) => of.kind === "word" && of.words.includes(value as ""));
    const option = word ? undefined : shape.options.find((each) => fits(value, each));
    return walk(value, option, path);
  }
  if (typeof value === "string") {
    const named = shape.file && (!shape.orWords || isPictureName(value));
    return named ? [{ ...(shape.file as FileNote), file: value, path }] : [];
  }
  if (!fits(value, shape)) return [];
  return Object.entries(value).flatMap(([key, child], index) => {
    if (shape.kind === "list") return walk(child, shape.item, [...path, index]);
    if (shape.kind === "table") return walk(child, shape.value, [...path, key]);
    return shape.kind === "object" ? walk(child, shape.fields.get(key), [...path, key]) : [];
  });
}

/** One entry for each mention, so a file that is used twice is listed twice. */
export function filesNamedBy(map: GameMap): NamedFile[] {
  const office = map.rooms.findIndex(({ id }) => id === map.office);
  return walk(toMapFile(map), shapeOf(mapSchema), []).map((named) => {
    const [list, index] = named.path;
    const wide = named.kind === "picture" && list === "rooms" && index === office;
    return wide ? { ...named, width: LEAST_OFFICE_WIDTH } : named;
  });
}

const verdicts = new WeakMap<GameMap, boolean>();

/** Whether it names any file. Such a map goes by its own name, and gets none of the rare sights or sounds. */
export function isOwnGame(map: GameMap): boolean {
  if (!verdicts.has(map)) verdicts.set(map, filesNamedBy(map).length > 0);
  return verdicts.get(map) === true;
}
