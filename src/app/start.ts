/** Decides where a visit begins, and opens whatever is linked to or dropped on the page. */
import { effect, signal, untracked } from "@preact/signals";
import { exportedGame } from "../art/exported-game.ts";
import { filesOf } from "../art/game-files.ts";
import { unpackLink } from "../core/link.ts";
import { decodeText } from "../json/decode.ts";
import { retryOf } from "../modes/night-request.ts";
import { looksLikeTape, MAX_TAPE_BYTES, readTape } from "../replay/tape.ts";
import { looksLikeSave } from "../save/import-save.ts";
import { findUnfinished } from "../save/unfinished.ts";
import { browserStore } from "../ui/browser-store.ts";
import { type Dropped, loose } from "../ui/kit/dropped.ts";
import { bytesOf } from "../ui/kit/files.ts";
import { messageOf, notify, notifyTrouble } from "../ui/kit/notices.tsx";
import { save, updateSave } from "../ui/player.ts";
import { asked, askedNumber, debug, sharedLink } from "./address.ts";
import { go, play, toTitle, where } from "./flow.ts";
import { choose, chosen, openShelf, shipped } from "./shelf.ts";

const MAIN_MAP = "pizzeria";

/** Why the game could not start, if it could not. */
export const startFailure = signal<string | null>(null);

/** The address names a night, which starts as soon as its map loads. */
let directNightWaits = false;

function openSharedLink(): boolean {
  const link = sharedLink();
  if (!link) return false;
  try {
    if (link.kind === "map") go({ type: "edit", start: { kind: "link", packed: link.packed } });
    else go({ type: "review", tape: readTape(unpackLink(link.packed, MAX_TAPE_BYTES)) });
  } catch (error) {
    notifyTrouble(error);
    toTitle();
  }
  return true;
}

/** A link pasted before the content warning is accepted waits in the address until then. */
export function followPastedLink(): void {
  const { screen } = where.value;
  if (screen !== "starting" && screen !== "warning") openSharedLink();
}

async function isMaze(fileName: string, bytes: Uint8Array): Promise<boolean> {
  const { isMazeFile } = await import("../arcade/rules/maze-file.ts");
  return isMazeFile(fileName, decodeText(bytes).text);
}

/** A tape goes to the review, a maze to the arcade, and anything else, or several, to the editor. */
export async function openDropped(dropped: Dropped[]): Promise<void> {
  const [{ file }] = dropped;
  const alone = dropped.length === 1;
  // One byte past the limit is enough for a reader to refuse it.
  const bytes = await bytesOf(file.slice(0, MAX_TAPE_BYTES + 1));
  if (alone && looksLikeTape(bytes)) go({ type: "review", tape: readTape(bytes) });
  else if (alone && looksLikeSave(bytes)) notify("That file is a save. Import it from Options.");
  else if (exportedGame) notify("That file is not a tape.");
  else if (alone && (await isMaze(file.name, bytes)))
    go({ type: "arcade", start: { kind: "maze", file } });
  else go({ type: "edit", start: { kind: "drop", dropped } });
}

export function openFile(file: File): Promise<void> {
  return openDropped(loose([file]));
}

function startDirectNight(): void {
  const place = chosen.value;
  directNightWaits = !place;
  if (!place) return toTitle();
  const [night = 1, seed] = [askedNumber("night"), askedNumber("seed")];
  const setup = { night, difficulty: "normal" as const, ...(seed !== undefined && { seed }) };
  play({ place, mode: "direct", setup });
}

/** Goes where the address says, once the player has seen the content warning. */
export function enter(): void {
  if (!save.value.warned && !debug) return go({ type: "warn" });
  try {
    if (openSharedLink()) return;
    if (asked.editor) return go({ type: "edit", start: { kind: "last" } });
    if (asked.arcade === "menu") return go({ type: "arcade", start: { kind: "menu" } });
    if (asked.arcade) {
      return go({
        type: "arcade",
        start: { kind: asked.arcade, seed: askedNumber("seed"), debug },
      });
    }
    if (asked.night) return startDirectNight();
    const unfinished = findUnfinished(browserStore, (trouble) => notify(trouble, "trouble"));
    if (unfinished) return go({ type: "offer" });
  } catch (error) {
    notifyTrouble(error);
  }
  toTitle();
}

/** Saving the map in play, or one of its files, starts its night again. */
function followChosenMap(): void {
  let last: { place: unknown; files: unknown } | undefined;
  effect(() => {
    const place = chosen.value;
    const files = place && shipped.value.some(({ id }) => id === place.id) && filesOf(place.id);
    const redressed = last?.place === place && last.files !== files;
    if (last?.place === place && !redressed) return;
    last = { place, files };
    untracked(() => {
      const { screen, request } = where.value;
      if (directNightWaits) enter();
      else if (
        screen === "night" &&
        place &&
        request?.place.id === place.id &&
        (request.place.text !== place.text || redressed)
      ) {
        play({ ...retryOf(request), place });
      }
    });
  });
}

async function chooseFirstMap(featured: string): Promise<void> {
  // A map named on the command line, or the one of a direct night, outranks the last one chosen.
  const usual =
    exportedGame || featured !== MAIN_MAP || asked.night ? featured : save.value.lastMap;
  try {
    const loaded = await choose(asked.map ?? usual ?? featured);
    // The title screen clears the address, and a reload must still come back to this map.
    if (loaded && asked.map && !asked.night) updateSave(() => ({ lastMap: asked.map }));
  } catch (error) {
    if (asked.map) notifyTrouble(error);
    await choose(featured);
  }
}

export async function start(): Promise<void> {
  try {
    await chooseFirstMap(await openShelf(notifyTrouble));
  } catch (error) {
    startFailure.value = messageOf(error);
    return;
  }
  followChosenMap();
  enter();
}
