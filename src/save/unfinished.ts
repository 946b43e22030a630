/** Nights in progress, kept as tapes so that a reload can resume them. Each tab has its own. */
import { readTape, type Tape, TapeError, writeTape } from "../replay/tape.ts";
import { keepAside } from "./save-slot.ts";
import type { Store } from "./store.ts";

const PREFIX = "unfinished/";

/** `id` is the time at which the night began. False if the store refuses. */
export function keepUnfinished(store: Store, id: number, tape: Tape | null): boolean {
  try {
    if (tape) store.set(PREFIX + id, writeTape(tape));
    else store.remove(PREFIX + id);
    return true;
  } catch {
    return false;
  }
}

/** The latest. One that cannot be read is kept aside and reported. */
export function findUnfinished(
  store: Store,
  tell: (trouble: string) => void,
): { id: number; tape: Tape } | null {
  try {
    const keys = store.keys().filter((key) => key.startsWith(PREFIX));
    for (const key of keys.sort().reverse()) {
      const text = store.get(key) ?? "";
      try {
        return { id: Number(key.slice(PREFIX.length)), tape: readTape(text) };
      } catch (error) {
        if (!(error instanceof TapeError)) throw error;
        tell(`Your unfinished night cannot be resumed, and is kept aside. ${error.message}`);
        keepAside(store, key, text);
      }
    }
  } catch {
    // The save reports a store that fails.
  }
  return null;
}
