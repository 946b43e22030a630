import { readFileSync } from "node:fs";
import { DECORS } from "../../src/core/vocabulary.ts";
import { loadMap } from "../../src/map/load.ts";

/** The five buildings, each in its own decor. */
export const BUILDINGS = DECORS.map((decor) => {
  const map = loadMap(readFileSync(`rooms/${decor}.json`, "utf8")).map!;
  return [decor, { ...map, decor }] as const;
});
