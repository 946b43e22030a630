import { existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Command } from "commander";
import { megabytesLabel } from "../core/size.ts";
import type { ExportForm, ReadyGame } from "../export/export-game.ts";
import { type BuiltPlayer, type Player, PLAYER_FILE } from "../export/player.ts";
import { prepareFiles, type Resizer } from "../export/prepare.ts";
import { loadGame } from "../games/load-game.ts";
import { unwinnableNights } from "../games/unwinnable.ts";
import { printable } from "../json/diagnostic.ts";
import { causeOf, wrongCall } from "./errors.ts";
import { checkExportFolder, writeExportFolder } from "./export-folder.ts";
import { checkWritable, orFail, printDiagnostics, STANDARD_STREAM, writeText } from "./files.ts";
import { findMap, MAP_HELP } from "./map-argument.ts";
import { openGame, openGameAt } from "./open-game.ts";
import { FROM_SOURCE, PACKAGE_FOLDER, SITE_FOLDER } from "./package-paths.ts";
import { sharpResizer } from "./sharp-resizer.ts";
import { playerFromSource } from "./source-player.ts";

const NEXT_STEP: Record<ExportForm, string> = {
  folder: "Put it on any web host.",
  zip: "Upload it to itch.io as an HTML game.",
  html: "Open it in a browser, or send it to a friend.",
};

function formOf(out: string): ExportForm {
  return /\.zip$/i.test(out) ? "zip" : /\.html?$/i.test(out) ? "html" : "folder";
}

function holdsMap(file: string): boolean {
  try {
    return statSync(file).isFile() && openGameAt(file).zipped;
  } catch {
    return false;
  }
}

function checkOut(out: string, form: ExportForm): void {
  if (out === "" || out === STANDARD_STREAM) {
    throw wrongCall("--out takes a path: NAME.zip, NAME.html, or a folder's.");
  }
  if (form === "folder") return checkExportFolder(out);
  if (existsSync(dirname(out))) checkWritable(out);
  if (holdsMap(out)) {
    throw wrongCall(`Cannot write "${out}": it is a game's own zip, which would be lost.`);
  }
}

async function findPlayer(): Promise<Player> {
  const [folder, file] = [
    FROM_SOURCE ? PACKAGE_FOLDER : SITE_FOLDER,
    join(SITE_FOLDER, PLAYER_FILE),
  ];
  if (!FROM_SOURCE && !existsSync(file)) {
    throw wrongCall(`The game is not built: run "npm run build" in ${PACKAGE_FOLDER}.`);
  }
  const built = FROM_SOURCE
    ? await playerFromSource()
    : (JSON.parse(readFileSync(file, "utf8")) as BuiltPlayer);
  return { ...built, read: (path) => readFile(join(folder, path)) };
}

/** Prints what is wrong, and ends the command if any of it is an error. */
async function ready(argument: string): Promise<ReadyGame> {
  const source = openGame(findMap(argument));
  const loaded = loadGame(source);
  const map = loaded.map ?? orFail<never>(source.file, null, loaded.diagnostics);
  const hasPictures = loaded.files.some(({ uses }) => uses[0].kind === "picture");
  const unused: Resizer = () => Promise.reject(new Error("The game has no pictures."));
  const { text, files, diagnostics } = await prepareFiles(
    loaded,
    hasPictures ? await sharpResizer() : unused,
  );
  printDiagnostics(source.file, [...diagnostics, ...unwinnableNights({ map, text })]);
  return { text, map, files };
}

/** Returns how many bytes it wrote. */
async function write(out: string, form: ExportForm, game: ReadyGame): Promise<number> {
  // It brings the art's manifest, which no other command needs.
  const { exportFile, exportFolder } = await import("../export/export-game.ts");
  const player = await findPlayer();
  if (form === "folder") {
    const files = await exportFolder(game, player);
    writeExportFolder(out, files);
    return [...files.values()].reduce((sum, { length }) => sum + length, 0);
  }
  const bytes = await exportFile(game, player, form);
  try {
    mkdirSync(dirname(out), { recursive: true });
  } catch (error) {
    throw wrongCall(`Cannot write "${out}": ${causeOf(error)}.`);
  }
  writeText(out, bytes);
  return bytes.length;
}

export function addExport(program: Command): void {
  program
    .command("export")
    .description("publish a game: as a folder, a zip for itch.io, or one HTML file")
    .argument("<MAP>", MAP_HELP)
    .requiredOption("--out <PATH>", "NAME.zip, NAME.html, or else a folder")
    .action(async (argument: string, { out }: { out: string }) => {
      const form = formOf(out);
      checkOut(out, form);
      const bytes = await write(out, form, await ready(argument));
      console.error(printable(`Wrote ${out} (${megabytesLabel(bytes)}). ${NEXT_STEP[form]}`));
    });
}
