/** The slow work on a maker's files, which is done on a thread of its own. */
import { canvasResizer } from "../../export/canvas-resizer.ts";
import { type GameFile, loadGame } from "../../games/load-game.ts";
import { prepareFiles } from "../../export/prepare.ts";
import { gameOf } from "../../games/game.ts";
import { unwinnableNights } from "../../games/unwinnable.ts";
import type { Diagnostic } from "../../json/diagnostic.ts";
import { takeIn } from "./take-in.ts";
import { unpackGame } from "./unpack-game.ts";

export interface Checked {
  diagnostics: Diagnostic[];
  /** Fit for an export. */
  files: GameFile[];
}

/** Does to a draft what `until-six export` does before it writes anything. */
async function checkForExport(text: string, files: Map<string, Uint8Array>): Promise<Checked> {
  const loaded = loadGame(gameOf("map.json", new TextEncoder().encode(text), files));
  const { map } = loaded;
  if (!map) return { diagnostics: loaded.diagnostics, files: [] };
  const ready = await prepareFiles(loaded, canvasResizer);
  const unfair = unwinnableNights({ map, text: loaded.text });
  return { diagnostics: [...ready.diagnostics, ...unfair], files: ready.files };
}

export const PORTER = { takeIn, unpackGame, checkForExport };
