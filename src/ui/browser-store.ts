import { exportedGame } from "../art/exported-game.ts";
import type { Store } from "../save/store.ts";

/** Exported games often share an origin, so each has its own. Begin a lock's or a cache's name with it too. */
export const PREFIX = exportedGame
  ? `until-six-game/${JSON.stringify(exportedGame.id)}/`
  : "until-six/";

/** Even reading `localStorage` throws where it is refused, so each call reaches for it anew. */
export const browserStore: Store = {
  get: (key) => localStorage.getItem(PREFIX + key),
  set: (key, text) => localStorage.setItem(PREFIX + key, text),
  remove: (key) => localStorage.removeItem(PREFIX + key),
  keys: () =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length)),
};

/** Calls back with the key that another tab has changed. Returns the function that stops it. */
export function onStoreChange(listener: (key: string) => void): () => void {
  const heard = ({ key }: StorageEvent): void => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  };
  addEventListener("storage", heard);
  return () => removeEventListener("storage", heard);
}
