/** The player's own maps. Each has a key to itself, so that two tabs never write over a shared list. */
import type { Store } from "./store.ts";

export const DRAFT_KEY_PREFIX = "draft/";
/** Before a draft's id, where it stands among the game's maps. */
export const DRAFT_ID_PREFIX = "draft:";
const DRAFT_VERSION = 1;

/** For each path that a map names, the key of that file in the browser's store of files. */
export type FileKeys = Record<string, string>;

export interface Draft {
  id: string;
  name: string;
  text: string;
  /** Milliseconds since 1970. */
  savedMs: number;
  /** The encoding of the file that it came from. */
  encoding: string;
  /** Absent if it has none. */
  files?: FileKeys;
}

function fileKeysIn(stored: unknown): Pick<Draft, "files"> {
  const entries = typeof stored === "object" && stored ? Object.entries(stored) : [];
  const keys = entries.filter((entry): entry is [string, string] => typeof entry[1] === "string");
  return keys.length > 0 ? { files: Object.fromEntries(keys) } : {};
}

/** Null for a draft that is missing, damaged or from a newer version. Those stay in the store. */
export function readDraft(store: Store, id: string): Draft | null {
  try {
    const stored = JSON.parse(store.get(DRAFT_KEY_PREFIX + id) ?? "") as Record<string, unknown>;
    const { version, name, text, savedMs, encoding, files } = stored;
    if (version !== DRAFT_VERSION || typeof text !== "string") return null;
    return {
      id,
      name: typeof name === "string" ? name : id,
      text,
      savedMs: typeof savedMs === "number" ? savedMs : 0,
      encoding: typeof encoding === "string" ? encoding : "utf-8",
      ...fileKeysIn(files),
    };
  } catch {
    return null;
  }
}

/** Newest first. Storage that is refused holds no drafts. */
export function listDrafts(store: Store): Draft[] {
  try {
    return store
      .keys()
      .filter((key) => key.startsWith(DRAFT_KEY_PREFIX))
      .flatMap((key) => readDraft(store, key.slice(DRAFT_KEY_PREFIX.length)) ?? [])
      .sort((a, b) => b.savedMs - a.savedMs);
  } catch {
    return [];
  }
}

/** Each draft's name by its id. Where names are shared, the later drafts get "(2)", "(3)" and so on. */
export function draftTitles(drafts: Pick<Draft, "id" | "name">[]): Map<string, string> {
  const names = new Set(drafts.map(({ name }) => name));
  const given = new Set<string>();
  const titles = new Map<string, string>();
  // An id begins with the time at which it was made, so editing a draft never renumbers it.
  for (const { id, name } of drafts.toSorted((a, b) => (a.id < b.id ? -1 : 1))) {
    let title = name;
    for (let number = 2; given.has(title) || (title !== name && names.has(title)); number++) {
      title = `${name} (${number})`;
    }
    given.add(title);
    titles.set(id, title);
  }
  return titles;
}

/** Throws when storage is full or refused. */
export function writeDraft(store: Store, { id, ...draft }: Draft): void {
  store.set(DRAFT_KEY_PREFIX + id, JSON.stringify({ version: DRAFT_VERSION, ...draft }));
}

/** Tells whether any draft has a file's key, even a draft that this version cannot read. */
export function fileUsers(store: Store): (fileKey: string) => boolean {
  const keys = store.keys().filter((key) => key.startsWith(DRAFT_KEY_PREFIX));
  const texts = keys.map((key) => store.get(key) ?? "");
  return (fileKey) => texts.some((text) => text.includes(fileKey));
}

export function removeDraft(store: Store, id: string): void {
  store.remove(DRAFT_KEY_PREFIX + id);
}
