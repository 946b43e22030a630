import { readFileSync } from "node:fs";
import { loadMap } from "../src/map/load.ts";

export const pizzeriaText = readFileSync(
  new URL("../rooms/pizzeria.json", import.meta.url),
  "utf8",
);
export const pizzeria = loadMap(pizzeriaText).map!;
