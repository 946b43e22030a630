/** The mazes to choose from: those in rooms/mazes, and the last one that the player opened. */
import { computed } from "@preact/signals";
import { digest } from "../../core/hash.ts";
import { formatDiagnostic } from "../../json/diagnostic.ts";
import type { Options } from "../../save/options.ts";
import { tableKey } from "../../save/scores.ts";
import { bytesOf } from "../../ui/kit/files.ts";
import { notify } from "../../ui/kit/notices.tsx";
import { options, updateSave } from "../../ui/player.ts";
import type { EscapeSize } from "../rules/escape.ts";
import { loadMaze, type Maze, MOST_MAZE_BYTES } from "../rules/maze.ts";

const FILES = import.meta.glob<string>("../../../rooms/mazes/*.txt", {
  query: "?raw",
  import: "default",
  eager: true,
});
const FIRST_MAZE = "dining-room";
const MOST_PROBLEMS_SHOWN = 3;

export interface ListedMaze {
  /** Null for the player's own. */
  id: string | null;
  name: string;
  maze: Maze;
  table: string;
}

function report(fileName: string, { maze, diagnostics }: ReturnType<typeof loadMaze>): void {
  const worst = diagnostics.filter(({ severity }) => maze || severity === "error");
  const shown = worst.slice(0, MOST_PROBLEMS_SHOWN).map((each) => formatDiagnostic(fileName, each));
  const more = worst.length - shown.length;
  if (more > 0) shown.push(`And ${more} more: "until-six check" lists them all.`);
  for (const text of shown) notify(text, maze ? "news" : "trouble");
}

function listed(id: string | null, fileName: string, text: string): ListedMaze[] {
  const loaded = loadMaze(text);
  const { maze } = loaded;
  if (!maze) report(fileName, loaded);
  if (!maze) return [];
  const name = fileName.replace(/\.txt$/i, "").replaceAll("-", " ");
  // The same maze has the same top ten, however its file is named or saved.
  const place = id ?? digest([maze.grid.drawn(), { ...maze, grid: null }]);
  return [{ id, name, maze, table: tableKey(place, "arcade-chase") }];
}

const SHIPPED = Object.entries(FILES)
  .flatMap(([path, text]) => {
    const fileName = path.slice(path.lastIndexOf("/") + 1);
    return listed(fileName.replace(/\.txt$/, ""), fileName, text);
  })
  .sort((a, b) => a.maze.grid.ground.length - b.maze.grid.ground.length);

const ownName = computed(() => options.value.arcade.ownMaze?.name ?? "");
const ownText = computed(() => options.value.arcade.ownMaze?.text);

export const mazes = computed(() => {
  return ownText.value ? [...SHIPPED, ...listed(null, ownName.value, ownText.value)] : SHIPPED;
});

export function mazeCalled(id: string | null = FIRST_MAZE): ListedMaze {
  const find = (wanted: string | null): ListedMaze | undefined =>
    mazes.value.find((each) => each.id === wanted);
  return find(id) ?? find(FIRST_MAZE) ?? SHIPPED[0];
}

export function escapeTable(size: EscapeSize): string {
  return tableKey(size, "arcade-escape");
}

export function setArcadeOptions(changes: Partial<Options["arcade"]>): void {
  updateSave((latest) => ({
    options: { ...latest.options, arcade: { ...latest.options.arcade, ...changes } },
  }));
}

/** Makes a good maze the chosen one. For a bad one, says what is wrong and changes nothing. */
export async function openMaze(file: File): Promise<boolean> {
  const loaded = loadMaze(await bytesOf(new File([file.slice(0, MOST_MAZE_BYTES + 1)], "")));
  report(file.name, loaded);
  if (loaded.maze)
    setArcadeOptions({ maze: null, ownMaze: { name: file.name, text: loaded.text } });
  return loaded.maze !== null;
}
