import { digest } from "../core/hash.ts";
import { mergeSaves, newSave, readSave, type Save, SaveError, writeSave } from "./save.ts";
import type { Store } from "./store.ts";

export const SAVE_KEY = "save";
const ASIDE_PREFIX = "save-aside/";

export const CANNOT_SAVE =
  "The game cannot save: this browser's storage is full or switched off. You can play on, and export your save from Options.";

/** Moves what cannot be read out of harm's way. It throws, and moves nothing, if it cannot copy. */
export function keepAside(store: Store, key: string, text: string): void {
  store.set(ASIDE_PREFIX + digest(text), text);
  store.remove(key);
}

/** The save in its store, which other tabs may change and which may fail at any time. */
export class SaveSlot {
  current: Save = newSave();
  private readonly store: Store;
  private readonly tell: (trouble: string) => void;
  /** `current` holds changes that the store refused. */
  private unsaved = false;
  /** The store may hold something of which there is no other copy, so it must not be written. */
  private guarded = false;

  constructor(store: Store, tell: (trouble: string) => void) {
    this.store = store;
    this.tell = tell;
    this.refresh();
  }

  /** Takes in what another tab has stored. */
  refresh(): Save {
    try {
      const stored = this.readStored();
      if (stored) this.current = this.unsaved ? mergeSaves(stored, this.current) : stored;
      this.guarded = false;
    } catch {
      this.guarded = true;
      this.refuse();
    }
    return this.current;
  }

  /** Applies the change to the latest stored save, so that two tabs keep each other's progress. */
  update(change: (save: Save) => Save): Save {
    this.current = change(this.refresh());
    if (this.guarded) return this.current;
    try {
      this.store.set(SAVE_KEY, writeSave(this.current));
      this.unsaved = false;
    } catch {
      this.refuse();
    }
    return this.current;
  }

  /** The texts of saves that could not be read. */
  keptAside(): string[] {
    try {
      const keys = this.store.keys().filter((key) => key.startsWith(ASIDE_PREFIX));
      return keys.map((key) => this.store.get(key) ?? "");
    } catch {
      return [];
    }
  }

  private refuse(): void {
    if (!this.unsaved) this.tell(CANNOT_SAVE);
    this.unsaved = true;
  }

  private replaceMended(text: string, save: Save, words: string): void {
    // If the store refuses the copy, the player still plays on with what could be read.
    if (!this.unsaved) this.current = save;
    this.store.set(ASIDE_PREFIX + digest(text), text);
    this.store.set(SAVE_KEY, writeSave(save));
    this.tell(`Your save ${words}, and Options can download it as it was.`);
  }

  private readStored(): Save | null {
    const text = this.store.get(SAVE_KEY);
    if (text === null) return null;
    try {
      const mended: string[] = [];
      const save = readSave(text, { salvage: true, tell: (words) => mended.push(words) });
      if (mended.length > 0) this.replaceMended(text, save, mended[0]);
      return save;
    } catch (error) {
      if (!(error instanceof SaveError)) throw error;
      keepAside(this.store, SAVE_KEY, text);
      this.tell(`Your save ${error.message}. It is kept aside, and Options can download it.`);
      return null;
    }
  }
}
