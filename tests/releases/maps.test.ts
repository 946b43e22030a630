import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { loadMaze } from "../../src/arcade/rules/maze.ts";
import { loadMap } from "../../src/map/load.ts";
import { bytesOf, jsonOf, pathOf } from "./recorded.ts";

const MAPS = ["maps", "rooms"].flatMap((folder) =>
  readdirSync(pathOf(folder))
    .filter((file) => file.endsWith(".loaded.json"))
    .map((file) => `${folder}/${file.replace(".loaded.json", "")}`),
);

test.each(MAPS)("%s loads with every value that the release gave it", (name) => {
  const { map, diagnostics } = loadMap(bytesOf(`${name}.json`));
  expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  expect(map).toMatchObject(jsonOf(`${name}.loaded.json`));
});

test("the maze has the same walls, pellets and chasers", () => {
  const { maze, diagnostics } = loadMaze(bytesOf("maze.txt"));
  expect(diagnostics).toEqual([]);
  const plain = { ...maze, grid: maze!.grid.drawn(), pen: [...maze!.pen] };
  expect(plain).toMatchObject(jsonOf("maze.loaded.json"));
});
