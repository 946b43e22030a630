/** Takes a maker's files into the open map. One that cannot be used is named, and changes nothing. */
import { signal } from "@preact/signals";
import type { FileKind, Unusable } from "../../../games/formats.ts";
import { checkLimits } from "../../../games/limits.ts";
import { quote } from "../../../json/diagnostic.ts";
import { announce, notify, notifyTrouble } from "../../../ui/kit/notices.tsx";
import { withPorter } from "../../files/hire-porter.ts";
import type { Taken } from "../../files/take-in.ts";
import { filesNamedIn } from "../../model/file-problems.ts";
import { setFile, type Slot } from "../../model/file-slots.ts";
import { freeFileName } from "../../model/file-sorting.ts";
import type { Sheet } from "../../model/sheet.ts";
import type { MapEditor } from "../map-editor.ts";

/** Some phones offer no voice memo under `audio/*` alone. */
export const ACCEPTS: Record<FileKind, string> = {
  picture: "image/*",
  sound: "audio/*,.mp3,.m4a,.ogg,.webm,.wav",
};

/** What the porter is doing, each in a few words. */
export const chores = signal<readonly { words: string }[]>([]);

export async function asChore<T>(words: string, work: Promise<T>): Promise<T> {
  const chore = { words };
  chores.value = [...chores.value, chore];
  return work.finally(() => (chores.value = chores.value.filter((other) => other !== chore)));
}

let line: Promise<unknown> = Promise.resolve();

/** A sentence if it is refused. One at a time, since a decoded photo can take 200 MB. */
export async function readIn(file: File, kind?: FileKind): Promise<Taken | string> {
  const turn = line.then(() => withPorter<Taken | Unusable>((porter) => porter.takeIn(file, kind)));
  line = turn.catch(() => {});
  const taken = await turn;
  if (!("cause" in taken)) return taken;
  return `The file ${quote(file.name)} is not used: ${taken.cause}. ${taken.hint ?? ""}`.trim();
}

/** Returns the path of each in the map's folder. Throws if the game would pass a limit. */
export function admit({ files, reading }: MapEditor, arrivals: readonly Taken[]): string[] {
  const all = [...files.usedBy(reading.value).values(), ...arrivals.map(({ bytes }) => bytes)];
  checkLimits(all.map(({ length }) => ({ size: length })));
  const named = filesNamedIn(reading.value).map(({ file }) => file);
  return arrivals.map(({ name, format, bytes }) => {
    const path = freeFileName(name, format, [...named, ...files.paths]);
    files.add(path, bytes);
    return path;
  });
}

/** `change` writes its path into the map, as that is by then. */
export async function takeFile(
  editor: MapEditor,
  file: File,
  kind: FileKind,
  change: (sheet: Sheet, path: string) => string,
): Promise<void> {
  try {
    const taken = await asChore(`Reading ${file.name}`, readIn(file, kind));
    if (typeof taken === "string") return notify(taken, "trouble");
    const [path] = admit(editor, [taken]);
    if (editor.edit((sheet) => change(sheet, path))) announce(`${file.name} is in.`);
  } catch (error) {
    notifyTrouble(error);
  }
}

export function fillSlot(editor: MapEditor, { key, kind }: Slot, file: File): Promise<void> {
  return takeFile(editor, file, kind, (sheet, path) => setFile(sheet, key, path));
}
