/** Gives a draft its files when it is played from the menus. */
import { type GameFiles, supplyFiles } from "../art/game-files.ts";
import { type FileKeys, readDraft } from "../save/drafts.ts";
import { browserStore } from "../ui/browser-store.ts";
import { draftIdOf } from "./shelf.ts";

function storedFiles(keys: FileKeys): GameFiles {
  return {
    async read(path) {
      if (!Object.hasOwn(keys, path)) throw new Error("there is no such file");
      const { readStored } = await import("../ui/file-store.ts");
      return new Blob([await readStored(keys[path])]);
    },
  };
}

export function supplyDraftFiles(): void {
  const known = new Map<string, GameFiles>();
  supplyFiles((id) => {
    const draftId = draftIdOf(id);
    const keys = draftId === null ? undefined : readDraft(browserStore, draftId)?.files;
    if (!keys) return null;
    const stamp = JSON.stringify(keys);
    const files = known.get(stamp) ?? storedFiles(keys);
    known.set(stamp, files);
    return files;
  });
}
