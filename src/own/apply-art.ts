/** Puts a map's own art in force. The code that does so loads only for a map that names a file. */
import { signal } from "@preact/signals";
import { decor } from "../art/current.ts";
import type { GameFiles } from "../art/game-files.ts";
import type { GameMap } from "../building/game-map.ts";
import { isOwnGame } from "../map/own-files.ts";

type Wardrobe = typeof import("./follow-files.ts");

/** The map's art is on its way, so the built-in title should not show meanwhile. */
export const changing = signal(false);

/** Each is a sentence for the player, about a file that is not used. */
export const fileTroubles = signal<readonly string[]>([]);

let follower: Wardrobe | null = null;
let turns = 0;

/**
 * Sets `decor` and `ownArt`, and offers the sounds. With no map or no files, the built-in art is back. It reads
 * no file: each is read when something first shows it. With `forNight`, it also waits for what that
 * night needs before it starts, and tries again any file that could not be read.
 */
export async function applyOwnArt(
  map: GameMap | null,
  files: GameFiles | null,
  forNight?: number,
): Promise<void> {
  const turn = ++turns;
  decor.value = map?.decor ?? "pizzeria";
  const dressed = map && files && isOwnGame(map) ? { map, files } : null;
  changing.value = dressed !== null && follower === null;
  try {
    if (dressed) follower ??= await import("./follow-files.ts");
    if (turn !== turns) return;
    follower?.followFiles(
      dressed,
      (trouble) => (fileTroubles.value = [...fileTroubles.peek(), trouble]),
    );
  } finally {
    if (turn === turns) changing.value = false;
  }
  if (forNight !== undefined) await follower?.readyFor(forNight);
}
