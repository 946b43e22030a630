import { existsSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { Command } from "commander";
import { printable } from "../json/diagnostic.ts";
import { loadGame } from "../games/load-game.ts";
import { Names } from "../json/names.ts";
import { changedMaps, type Stamps } from "../map/shelf-index.ts";
import { causeOf, wrongCall } from "./errors.ts";
import { countProblems, printDiagnostics } from "./files.ts";
import { listen, USUAL_PORT } from "./listen.ts";
import { findMap, MAP_HELP } from "./map-argument.ts";
import { openGame } from "./open-game.ts";
import { wholeNumber } from "./options.ts";
import { ROOMS_FOLDER } from "./package-paths.ts";
import { serveMaps } from "./serve-maps.ts";
import { gameSite } from "./serve-site.ts";
import { Shelf } from "./shelf.ts";

/** Returns the file that holds the map. */
function checkAloud(path: string): string {
  const game = openGame(path);
  const { diagnostics } = loadGame(game);
  printDiagnostics(game.file, diagnostics);
  console.error(printable(`${game.file} has ${countProblems(diagnostics)}.`));
  return game.holder;
}

function checkEachSave(shelf: Shelf): void {
  let known: Stamps | null = null;
  shelf.watch((stamps) => {
    for (const id of changedMaps(known ?? stamps, stamps)) {
      try {
        const file = shelf.files().get(id);
        if (file) checkAloud(file);
      } catch (error) {
        console.error(printable(causeOf(error)));
      }
    }
    known = stamps;
  });
}

async function openBrowser(address: string): Promise<void> {
  const apologize = (): void => console.error("No browser opened. Open that address in one.");
  try {
    const { default: open } = await import("open");
    (await open(address)).on("error", apologize);
  } catch {
    apologize();
  }
}

async function play(file: string | undefined, port: number | undefined): Promise<string> {
  if (file === "-" || (file !== undefined && existsSync(file) && statSync(file).isFIFO())) {
    throw wrongCall("play watches a file for changes, so save the map in one first.");
  }
  const shelf = new Shelf(ROOMS_FOLDER, file === undefined ? undefined : checkAloud(file));
  const maps = serveMaps(shelf);
  const server = createServer();
  const listening = listen(server, port);
  // The port comes first, so that a busy one is refused before anything else has started.
  const site = listening.then(() => gameSite(server));
  server.on("request", (request, response) => {
    const notFound = (): void => void response.writeHead(404).end("Not found");
    maps(
      request,
      response,
      () => void site.then((serve) => serve(request, response, notFound), notFound),
    );
  });
  await site.catch((error: unknown) => {
    server.close();
    throw error;
  });
  checkEachSave(shelf);
  return listening;
}

/** `play` takes whatever is not a command, so a mistyped command arrives as its map. */
function refuseMistypedCommand(program: Command, word: string | undefined): void {
  if (word === undefined || /[./\\]/.test(word) || existsSync(word)) return;
  if (new Names(new Shelf(ROOMS_FOLDER).files().keys()).nearest(word).length > 0) return;
  const commands = new Names(program.commands.map((command) => command.name()));
  throw wrongCall(`There is no command, file or shipped map "${word}". ${commands.hint(word)}`);
}

export function addPlay(program: Command): void {
  program.hook("preSubcommand", ({ args }, command) => {
    if (command.name() !== "play" || args[0] === "play" || args[0]?.startsWith("-")) return;
    refuseMistypedCommand(program, args[0]);
  });
  program
    .command("play", { isDefault: true })
    .description("serve the game on this computer, and reload a map whenever it is saved (default)")
    .argument("[MAP]", MAP_HELP)
    .option(
      "--port <N>",
      `the port (default: the first free one from ${USUAL_PORT})`,
      wholeNumber(0, 65535),
    )
    .option("--no-open", "do not open a browser")
    .action(async (argument: string | undefined, options: { port?: number; open: boolean }) => {
      const file = argument === undefined ? undefined : findMap(argument);
      const address = await play(file, options.port);
      console.log(`Until Six is at ${address} (Ctrl+C stops it)`);
      if (options.open) await openBrowser(address);
    });
}
