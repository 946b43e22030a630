/** The maps on offer, the one that is chosen, and what is wrong with it. */
import { signal } from "@preact/signals";
import { exportedFiles, exportedGame, whyStranded } from "../art/exported-game.ts";
import { type GameFiles, servedFiles, supplyFiles } from "../art/game-files.ts";
import type { Diagnostic } from "../json/diagnostic.ts";
import { loadMap } from "../map/load.ts";
import type { ShelfIndex } from "../map/shelf-index.ts";
import type { OpenMap } from "../modes/night-request.ts";
import { DRAFT_ID_PREFIX, listDrafts } from "../save/drafts.ts";
import type { Save } from "../save/save.ts";
import { placeOf } from "../save/scores.ts";
import { browserStore } from "../ui/browser-store.ts";
import { fetchMapBytes, fetchShelf, watchMaps } from "../ui/map-source.ts";

export { DRAFT_ID_PREFIX };
const RANDOM_PREFIX = "random:";

export interface Problems {
  id: string;
  file: string;
  diagnostics: Diagnostic[];
}

export const shipped = signal<ShelfIndex["maps"]>([]);
/** The last good map. */
export const chosen = signal<OpenMap | null>(null);
export const problems = signal<Problems | null>(null);

const served = new Map<string, GameFiles>();
supplyFiles((id) => {
  const map = shipped.value.find((each) => each.id === id);
  if (!map) return null;
  const folder = `./rooms/${map.files ?? ""}`;
  const files =
    served.get(folder) ?? (exportedGame ? exportedFiles(exportedGame) : servedFiles(folder));
  served.set(folder, files);
  return files;
});

/** The map that should be showing, whether or not it loads. */
let wantedId = "";
let featuredId = "";
let requests = 0;

export function randomBuildingId(seed: number): string {
  return RANDOM_PREFIX + seed;
}

/** The seeds of those in which the player has a score or has won a night, the latest first. */
export function randomBuildingsIn({ progress, scores }: Save): number[] {
  const places = [...progress.map(({ map }) => map), ...scores.map(({ table }) => placeOf(table))];
  const ids = new Set(places.reverse().filter((id) => id.startsWith(RANDOM_PREFIX)));
  return Array.from(ids, (id) => Number(id.slice(RANDOM_PREFIX.length)));
}

/** Null for a map that is not one of the player's own. */
export function draftIdOf(id: string): string | null {
  return id.startsWith(DRAFT_ID_PREFIX) ? id.slice(DRAFT_ID_PREFIX.length) : null;
}

async function contentOf(id: string): Promise<{ file: string; content: string | Uint8Array }> {
  if (exportedGame) return { file: id, content: exportedGame.text };
  if (id.startsWith(RANDOM_PREFIX)) {
    const seed = Math.abs(Math.trunc(Number(id.slice(RANDOM_PREFIX.length)))) || 0;
    const { generateMap } = await import("../map/generate.ts");
    return { file: id, content: generateMap({ seed, rooms: 10 + (seed % 7) }) };
  }
  if (id.startsWith(DRAFT_ID_PREFIX)) {
    const draft = listDrafts(browserStore).find((each) => DRAFT_ID_PREFIX + each.id === id);
    if (draft) return { file: draft.name, content: draft.text };
  } else if (shipped.value.some((each) => each.id === id)) {
    return { file: `${id}.json`, content: await fetchMapBytes(id) };
  }
  const ids = shipped.value.map((each) => each.id).join(", ");
  throw new RangeError(`There is no map "${id}". The maps here are: ${ids}.`);
}

/** A map with errors shows them, and never replaces the last good one. */
export async function choose(id: string): Promise<boolean> {
  const request = ++requests;
  const { file, content } = await contentOf(id);
  if (request !== requests) return false;
  wantedId = id;
  const { map, text, diagnostics } = loadMap(content);
  problems.value = map ? null : { id, file, diagnostics };
  const same = chosen.value?.id === id && chosen.value.text === text;
  if (map && !same) chosen.value = { id, text, map };
  return map !== null;
}

/** Takes in what the editor has done to the chosen map, which it may even have deleted. */
export async function chooseDraftAgain(): Promise<void> {
  if (draftIdOf(wantedId) !== null) await choose(wantedId).catch(() => choose(featuredId));
}

/** Reads the list of maps, and follows their files if the server does. Returns the featured id. */
export async function openShelf(onTrouble: (error: unknown) => void): Promise<string> {
  if (exportedGame) {
    const stranded = whyStranded(exportedGame);
    if (stranded) throw new Error(stranded);
    shipped.value = [{ id: exportedGame.id, name: document.title }];
    return (featuredId = exportedGame.id);
  }
  const { maps, featured, live } = await fetchShelf();
  shipped.value = maps;
  featuredId = featured;
  const reload = async (id: string): Promise<void> => {
    shipped.value = (await fetchShelf()).maps;
    if (id === wantedId) await choose(id);
  };
  if (live) watchMaps((id) => void reload(id).catch(onTrouble));
  return featured;
}
