/** The mazes to choose from: those in rooms/mazes, and those that the player has opened. */
import { computed } from "@preact/signals";
import { digest } from "../../core/hash.ts";
import type { Options } from "../../save/options.ts";
import { type OwnMaze, ownMazesOf, withOwnMazes } from "../../save/own-mazes.ts";
import { tableKey } from "../../save/scores.ts";
import { bytesOf } from "../../ui/kit/files.ts";
import { notify, withdraw } from "../../ui/kit/notices.tsx";
import { options, save, updateSave } from "../../ui/player.ts";
import type { EscapeSize } from "../rules/escape.ts";
import { loadMaze, type Maze, MOST_MAZE_BYTES } from "../rules/maze.ts";
import { problemLines } from "../rules/maze-file.ts";

const FILES = import.meta.glob<string>("../../../rooms/mazes/*.txt", {
  query: "?raw",
  import: "default",
  eager: true,
});
const FIRST_MAZE = "dining-room";
const CHASE = "arcade-chase";
const TOPIC = "maze";

export interface ListedMaze {
  /** Null for the player's own. */
  id: string | null;
  name: string;
  maze: Maze;
  table: string;
  /** For the player's own. */
  file?: OwnMaze;
}

function report(fileName: string, { maze, diagnostics }: ReturnType<typeof loadMaze>): void {
  for (const text of problemLines(fileName, diagnostics))
    notify(text, maze ? "news" : "trouble", TOPIC);
}

function listed(id: string | null, fileName: string, text: string): ListedMaze[] {
  const loaded = loadMaze(text);
  const { maze } = loaded;
  if (!maze) report(fileName, loaded);
  if (!maze) return [];
  const name = fileName.replace(/\.(txt|lay)$/i, "").replaceAll("-", " ");
  // The same maze has the same top ten, however its file is named or saved.
  const place = id ?? digest([maze.grid.drawn(), { ...maze, grid: null }]);
  return [{ id, name, maze, table: tableKey(place, CHASE) }];
}

const SHIPPED = Object.entries(FILES)
  .flatMap(([path, text]) => {
    const fileName = path.slice(path.lastIndexOf("/") + 1);
    return listed(fileName.replace(/\.txt$/, ""), fileName, text);
  })
  .sort((a, b) => a.maze.grid.ground.length - b.maze.grid.ground.length);

/** As text, so that they are read again only when they change. */
const ownFiles = computed(() => JSON.stringify(ownMazesOf(options.value.arcade)));

/** The chosen or latest one first. */
const ownMazes = computed(() => {
  const files = JSON.parse(ownFiles.value) as OwnMaze[];
  return files.flatMap((file) =>
    listed(null, file.name, file.text).map((maze) => ({ ...maze, file })),
  );
});

/** In an order that choosing one does not change, with a number on those that share a name. */
export const mazes = computed((): ListedMaze[] => {
  const own = ownMazes.value
    .filter(({ table }, index, all) => all.findIndex((each) => each.table === table) === index)
    .sort((a, b) => a.name.localeCompare(b.name) || a.table.localeCompare(b.table));
  return [...SHIPPED, ...own].map((maze, index, all) => {
    const earlier = all.slice(0, index).filter(({ name }) => name === maze.name).length;
    return earlier > 0 ? { ...maze, name: `${maze.name} (${earlier + 1})` } : maze;
  });
});

/** The top tens of mazes that the save no longer holds. */
export function strayTables(): string[] {
  const tables = new Set(save.value.scores.map(({ table }) => table));
  for (const { table } of mazes.value) tables.delete(table);
  return [...tables].filter((table) => table.startsWith(tableKey("", CHASE)));
}

export function mazeCalled(id: string | null = FIRST_MAZE): ListedMaze {
  const shipped = (wanted: string): ListedMaze | undefined =>
    SHIPPED.find((each) => each.id === wanted);
  return (id === null ? ownMazes.value[0] : shipped(id)) ?? shipped(FIRST_MAZE) ?? SHIPPED[0];
}

export function escapeTable(size: EscapeSize): string {
  return tableKey(size, "arcade-escape");
}

export function setArcadeOptions(changes: Partial<Options["arcade"]>): void {
  updateSave((latest) => ({
    options: { ...latest.options, arcade: { ...latest.options.arcade, ...changes } },
  }));
}

/** It takes the place of earlier versions of its file, unless they have scores. */
function chooseOwnMaze(file: OwnMaze, isNewVersion: boolean): void {
  updateSave(({ options: latest, scores }) => {
    const outdated = ownMazes.value
      .filter((old) => isNewVersion && old.file.name === file.name)
      .filter((old) => !scores.some(({ table }) => table === old.table));
    const others = ownMazesOf(latest.arcade).filter(
      ({ text }) => !outdated.some((old) => old.file.text === text),
    );
    const arcade = { ...withOwnMazes(latest.arcade, [file, ...others]), maze: null };
    return { options: { ...latest, arcade } };
  });
}

export function chooseMaze(table: string): void {
  const maze = mazes.value.find((each) => each.table === table);
  if (maze?.file) chooseOwnMaze(maze.file, false);
  else if (maze) setArcadeOptions({ maze: maze.id });
}

/** Makes a good maze the chosen one. For a bad one, says what is wrong and changes nothing. */
export async function openMaze(file: File): Promise<boolean> {
  const loaded = loadMaze(await bytesOf(new File([file.slice(0, MOST_MAZE_BYTES + 1)], "")));
  withdraw(TOPIC);
  report(file.name, loaded);
  if (loaded.maze) chooseOwnMaze({ name: file.name, text: loaded.text }, true);
  return loaded.maze !== null;
}
