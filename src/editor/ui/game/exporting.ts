/** Writes an export where the browser lets it. */
import { megabytesLabel } from "../../../core/size.ts";
import type { ExportForm, ReadyGame } from "../../../export/export-game.ts";
import { fetchPlayer } from "../../../export/player.ts";
import { withoutExtension } from "../../../games/paths.ts";
import { fileNameFor } from "../../../json/edit/file-bytes.ts";
import { download } from "../../../ui/kit/files.ts";

type Folder = FileSystemDirectoryHandle;
type FolderPicker = (options: { mode: "readwrite" }) => Promise<Folder>;

function folderPicker(): FolderPicker | undefined {
  return (window as { showDirectoryPicker?: FolderPicker }).showDirectoryPicker?.bind(window);
}

export function canWriteFolders(): boolean {
  return folderPicker() !== undefined;
}

/** A new one, so that nothing of the maker's is written over. */
async function newFolderIn(parent: Folder, stem: string): Promise<Folder> {
  const taken = new Set<string>();
  for await (const name of parent.keys()) taken.add(name.toLowerCase());
  let name = stem;
  for (let number = 2; taken.has(name); number++) name = `${stem}-${number}`;
  return parent.getDirectoryHandle(name, { create: true });
}

async function writeFile(root: Folder, path: string, bytes: BufferSource): Promise<void> {
  const steps = path.split("/");
  let folder = root;
  for (const step of steps.slice(0, -1)) {
    folder = await folder.getDirectoryHandle(step, { create: true });
  }
  const file = await folder.getFileHandle(steps.at(-1) as string, { create: true });
  const writer = await file.createWritable();
  await writer.write(bytes);
  await writer.close();
}

async function chooseFolder(): Promise<Folder | null> {
  try {
    return await (folderPicker() as FolderPicker)({ mode: "readwrite" });
  } catch (error) {
    if ((error as Error).name === "AbortError") return null;
    throw error;
  }
}

/** Returns what it wrote and what to do with it, or null if the maker thought better of it. */
export async function writeExport(game: ReadyGame, form: ExportForm): Promise<string | null> {
  // The picker opens only while the click is fresh.
  const parent = form === "folder" ? await chooseFolder() : null;
  if (form === "folder" && !parent) return null;
  const [{ exportFile, exportFolder }, player] = await Promise.all([
    import("../../../export/export-game.ts"),
    fetchPlayer(),
  ]);
  const stem = withoutExtension(fileNameFor(game.map.name));
  if (form === "folder") {
    const files = await exportFolder(game, player);
    const folder = await newFolderIn(parent as Folder, stem);
    for (const [path, bytes] of files) await writeFile(folder, path, bytes);
    return `Wrote the folder ${folder.name}. Put it on any web host.`;
  }
  const bytes = await exportFile(game, player, form);
  const name = form === "zip" ? `${stem}-itch.zip` : `${stem}.html`;
  download(name, bytes, form === "zip" ? "application/zip" : "text/html");
  const next =
    form === "zip"
      ? 'On itch.io, create a project of the kind HTML, upload the zip, and tick "This file will be played in the browser".'
      : "Open it in a browser, or send it to a friend.";
  return `Downloaded ${name} (${megabytesLabel(bytes.length)}). ${next}`;
}
