/** Keeps presses that were meant for one screen off the buttons of the next. */

/** A key counts again once it has been left alone for this long. */
export const QUIET_MS = 1000;

/** What a player drums on in a game, and what also presses a menu's button. */
const DRUMMED = ["Space", "pad 0", "panel maze-stop"];
/** A player who has pressed nothing for this long has sat back to watch, and means the next press. */
export const WATCHING_MS = 2500;

/**
 * What a new menu ignores: `play`, what was just being pressed in a game; `all`, also what was just
 * pressed in the last menu, for a card that must be read; `none`, for a pause.
 */
export type Wariness = "none" | "play" | "all";

/** A source is a key or a button, named as for `press`. */
export class Leftovers {
  /** Every source pressed since the last menu opened, and whether that was in a game. */
  private readonly used = new Map<string, boolean>();
  private ignored = new Set<string>();
  private lastMs = -Infinity;

  menuOpened(wariness: Wariness, nowMs: number): void {
    const busy = wariness !== "none" && nowMs - this.lastMs < QUIET_MS;
    const carried = [...this.used].filter(([, inPlay]) => busy && (inPlay || wariness === "all"));
    this.ignored = new Set(carried.map(([source]) => source));
    if (wariness === "all" && nowMs - this.lastMs < WATCHING_MS) {
      for (const source of DRUMMED) this.ignored.add(source);
    }
    this.used.clear();
    this.lastMs = nowMs;
  }

  /** Notes a press, and says whether it counts. One that does shows that the player has caught up. */
  admits(source: string, inPlay: boolean, nowMs: number): boolean {
    const leftOver = !inPlay && this.ignored.has(source) && nowMs - this.lastMs < QUIET_MS;
    this.lastMs = nowMs;
    if (leftOver) return false;
    this.ignored.clear();
    this.used.set(source, inPlay);
    return true;
  }
}
