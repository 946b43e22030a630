/** Which map this tab has open, so that a reload comes back to it. */
import type { TextFile } from "../../json/edit/file-bytes.ts";

const KEY = "until-six/open-map";

/** A draft by its id, or the whole of a map that is no draft. */
export type Remembered = { id: string } | TextFile;

/** Null forgets. Where storage is refused, a reload opens the newest draft. */
export function remember(map: Remembered | null): void {
  try {
    sessionStorage.removeItem(KEY);
    if (map) sessionStorage.setItem(KEY, JSON.stringify(map));
  } catch {
    // The map itself is not at stake.
  }
}

export function remembered(): Remembered | null {
  try {
    const stored = JSON.parse(sessionStorage.getItem(KEY) ?? "") as Record<string, unknown>;
    const { id, text, encoding } = stored;
    if (typeof id === "string") return { id };
    return typeof text === "string" && typeof encoding === "string" ? { text, encoding } : null;
  } catch {
    return null;
  }
}
