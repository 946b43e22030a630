/** Where the files that a map names come from: a served folder, a draft or an exported game. */
import { signal } from "@preact/signals";
import { whyNotServed } from "./served.ts";

export interface GameFiles {
  /**
   * `path` is as the map writes it, and is only asked for when it is needed. Rejects with a cause that
   * finishes "The file x.png is not used: ", such as "there is no such file".
   */
  read(path: string): Promise<Blob>;
}

/** Null for a map whose files it does not hold. */
export type FileSupplier = (mapId: string) => GameFiles | null;

const PATIENCE_MS = 90_000;

const suppliers = signal<FileSupplier[]>([]);

/**
 * The latest supplier is asked first. What was made from a `GameFiles` is kept for as long as the same
 * object is given, so give a new one when a file changes. Returns the way to withdraw it.
 */
export function supplyFiles(supplier: FileSupplier): () => void {
  suppliers.value = [supplier, ...suppliers.peek()];
  return () => void (suppliers.value = suppliers.peek().filter((other) => other !== supplier));
}

/** Null where the files cannot be had, as from a link: the map then plays in the built-in art. */
export function filesOf(mapId: string): GameFiles | null {
  for (const supplier of suppliers.value) {
    const files = supplier(mapId);
    if (files) return files;
  }
  return null;
}

function noAnswer(): never {
  throw new Error("the server does not answer");
}

/** The files under an address that ends in a slash, such as `./rooms/`. */
export function servedFiles(folder: string): GameFiles {
  return {
    async read(path) {
      const steps = path.split(/[\\/]/).filter((step) => step !== ".");
      if (steps[0] === "" || steps.includes("..") || /^[a-z][a-z\d+.-]*:/i.test(path)) {
        throw new Error("it is outside the game's folder");
      }
      const url = folder + steps.map(encodeURIComponent).join("/");
      const response = await fetch(url, {
        cache: "no-cache",
        signal: AbortSignal.timeout(PATIENCE_MS),
      }).catch(noAnswer);
      const cause = whyNotServed(response);
      if (!cause) return response.blob().catch(noAnswer);
      // `until-six play` says what is wrong with a file.
      throw new Error(response.status === 422 ? await response.text().catch(noAnswer) : cause);
    },
  };
}
