/** Nights in progress, kept as tapes so that they can be resumed. Each has a key to itself. */
import * as z from "zod/mini";
import { readTape, type Tape, TapeError, writeTape } from "../replay/tape.ts";
import { keepAside } from "./save-slot.ts";
import type { Store } from "./store.ts";

const PREFIX = "unfinished/";
const NOTE_PREFIX = "night-note/";
/** The note on a night outlasts it, for the sake of a tab in which it is still open. */
const MOST_NOTES_OF_PAST_NIGHTS = 100;

export interface Unfinished {
  /** The time at which the night began. */
  id: number;
  tape: Tape;
}

/** What a night's tape does not say. */
const noteSchema = z.object({
  version: z._default(z.literal(1), 1),
  /** `left` is on purpose, and `finished` may have been in any tab. */
  state: z._default(z.enum(["playing", "left", "finished"]), "playing"),
  /** A retry draws another seed. */
  seedDrawn: z._default(z.boolean(), false),
});

export type NightNote = z.output<typeof noteSchema>;

export function noteOn(store: Store, id: number): NightNote {
  try {
    return noteSchema.parse(JSON.parse(store.get(NOTE_PREFIX + id) ?? "{}"));
  } catch {
    return noteSchema.parse({});
  }
}

function attempt(change: () => void): boolean {
  try {
    change();
    return true;
  } catch {
    return false;
  }
}

/** A finished night stays so. */
export function amendNote(store: Store, id: number, changes: Partial<NightNote>): void {
  const note = noteOn(store, id);
  if (note.state === "finished") return;
  attempt(() => store.set(NOTE_PREFIX + id, JSON.stringify({ ...note, ...changes })));
}

/** False if the store refuses. A night that has been finished is never kept again. */
export function keepUnfinished(store: Store, id: number, tape: Tape): boolean {
  if (noteOn(store, id).state === "finished") return true;
  return attempt(() => store.set(PREFIX + id, writeTape(tape)));
}

function idsUnder(store: Store, prefix: string): number[] {
  const keys = store.keys().filter((key) => key.startsWith(prefix));
  return keys.map((key) => Number(key.slice(prefix.length))).sort((a, b) => b - a);
}

export function dropUnfinished(store: Store, id: number): void {
  attempt(() => {
    store.remove(PREFIX + id);
    const kept = idsUnder(store, PREFIX);
    const past = idsUnder(store, NOTE_PREFIX).filter((each) => each !== id && !kept.includes(each));
    for (const old of past.slice(MOST_NOTES_OF_PAST_NIGHTS)) store.remove(NOTE_PREFIX + old);
  });
}

export function markFinished(store: Store, id: number): void {
  dropUnfinished(store, id);
  amendNote(store, id, { state: "finished" });
}

export function isUnfinishedKey(key: string): boolean {
  return key.startsWith(PREFIX);
}

/** The latest first. One that cannot be read is kept aside and reported. */
export function listUnfinished(store: Store, tell: (trouble: string) => void): Unfinished[] {
  const found: Unfinished[] = [];
  // The save reports a store that fails.
  attempt(() => {
    for (const id of idsUnder(store, PREFIX)) {
      const text = store.get(PREFIX + id);
      try {
        if (text !== null) found.push({ id, tape: readTape(text) });
      } catch (error) {
        if (!(error instanceof TapeError)) throw error;
        tell(`Your unfinished night cannot be resumed, and is kept aside. ${error.message}`);
        attempt(() => keepAside(store, PREFIX + id, text ?? ""));
      }
    }
  });
  return found;
}

/** The latest night that was cut short, as by a reload, and not left on purpose. */
export function findUnfinished(store: Store, tell: (trouble: string) => void): Unfinished | null {
  return listUnfinished(store, tell).find(({ id }) => noteOn(store, id).state !== "left") ?? null;
}
