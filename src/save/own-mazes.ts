import type { Options } from "./options.ts";

type ArcadeOptions = Options["arcade"];
export type OwnMaze = NonNullable<ArcadeOptions["ownMaze"]>;

/** The chosen or latest one first. */
export function ownMazesOf({ ownMaze, otherMazes }: ArcadeOptions): OwnMaze[] {
  return [...(ownMaze ? [ownMaze] : []), ...otherMazes];
}

/** The options with these as the player's mazes, each once. */
export function withOwnMazes(arcade: ArcadeOptions, mazes: readonly OwnMaze[]): ArcadeOptions {
  const [ownMaze = null, ...otherMazes] = mazes.filter(
    ({ text }, index) => mazes.findIndex((other) => other.text === text) === index,
  );
  return { ...arcade, ownMaze, otherMazes };
}
