/** Several files or a whole folder, dropped on the page or picked. */

export interface Dropped {
  /** With the folders that it was dropped in. */
  path: string;
  file: File;
}

/** Far past what a game may hold, so a home folder is refused and not searched. */
const MOST_ENTRIES = 5000;

export function loose(files: Iterable<File>): Dropped[] {
  return Array.from(files, (file) => ({ path: file.webkitRelativePath || file.name, file }));
}

/** A reader gives a hundred at a time. */
async function* childrenOf(folder: FileSystemDirectoryEntry): AsyncGenerator<FileSystemEntry> {
  const reader = folder.createReader();
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((got, fail) => reader.readEntries(got, fail));
    if (some.length === 0) return;
    yield* some.filter(({ name }) => !name.startsWith("."));
  }
}

async function filesUnder(entries: FileSystemEntry[]): Promise<Dropped[]> {
  const found: Dropped[] = [];
  for (const entry of entries) {
    if (entry.isFile) {
      const file = await new Promise<File>((got, fail) =>
        (entry as FileSystemFileEntry).file(got, fail),
      );
      found.push({ path: entry.fullPath.slice(1), file });
      continue;
    }
    for await (const child of childrenOf(entry as FileSystemDirectoryEntry)) {
      if (entries.push(child) > MOST_ENTRIES) {
        throw new Error(`"${entries[0].name}" holds far too many files to be a game.`);
      }
    }
  }
  return found;
}

/** It must be called during the event, after which the browser empties the drop. */
async function contentsOf({ items, files }: DataTransfer): Promise<Dropped[]> {
  const entries = Array.from(items).flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return loose(files);
  const found = await filesUnder(entries);
  if (found.length === 0) throw new Error(`The folder "${entries[0].name}" is empty.`);
  return found;
}

/** Calls back with all that is dropped, and the element under it. Returns the way to stop. */
export function onDrop(listener: (dropped: Promise<Dropped[]>, on: Element) => void): () => void {
  const stop = new AbortController();
  const heard = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type !== "drop" || event.dataTransfer.files.length === 0) return;
    const on = event.target instanceof Element ? event.target : document.body;
    listener(contentsOf(event.dataTransfer), on);
  };
  addEventListener("dragover", heard, { signal: stop.signal, capture: true });
  addEventListener("drop", heard, { signal: stop.signal, capture: true });
  return () => stop.abort();
}

/** None if the player cancels. With `camera`, a phone takes a photo. */
export function pickFiles(accept: string, how?: "several" | "camera"): Promise<File[]> {
  return new Promise((resolve) => {
    const input = Object.assign(document.createElement("input"), { type: "file", accept });
    input.multiple = how === "several";
    if (how === "camera") input.setAttribute("capture", "environment");
    input.addEventListener("change", () => resolve([...(input.files ?? [])]));
    input.addEventListener("cancel", () => resolve([]));
    input.click();
  });
}
