/** The maps on offer: a folder's, and perhaps one more from elsewhere. */
import { readdirSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { readJson } from "../json/json.ts";
import { childOf } from "../json/json-node.ts";
import { asText } from "../json/scalars.ts";
import {
  FILES_FOLDER,
  MAIN_MAP,
  SHELF_FILE,
  type ShelfIndex,
  type Stamps,
} from "../map/shelf-index.ts";
import { LiveGame, stampOf } from "./live-game.ts";

export const SCHEMA_FILE = "map.schema.json";

const LOOK_EVERY_MS = 150;

function isMapFile(name: string): boolean {
  return /^[^.].*\.json$/.test(name) && name !== SCHEMA_FILE && name !== SHELF_FILE;
}

function nameIn(game: LiveGame): string | undefined {
  try {
    return asText(childOf(readJson(game.open().mapBytes).root ?? undefined, "name"));
  } catch {
    return undefined;
  }
}

export class Shelf {
  readonly folder: string;
  readonly featured: string;
  private readonly featuredFile: string | undefined;
  private readonly games = new Map<string, LiveGame>();

  /** A featured file takes the place of a map of the same name in the folder. */
  constructor(folder: string, featuredFile?: string) {
    const id = featuredFile && basename(featuredFile, extname(featuredFile));
    this.folder = folder;
    this.featuredFile = featuredFile;
    this.featured = !id ? MAIN_MAP : isMapFile(`${id}.json`) ? id : `my-${id}`;
  }

  /** Each map's path by its id, with the main map first. */
  files(): Map<string, string> {
    const ids = readdirSync(this.folder)
      .filter(isMapFile)
      .map((name) => basename(name, ".json"))
      .sort()
      .sort((a, b) => Number(b === MAIN_MAP) - Number(a === MAIN_MAP));
    const files = new Map(ids.map((id) => [id, join(this.folder, `${id}.json`)]));
    return this.featuredFile ? files.set(this.featured, this.featuredFile) : files;
  }

  /** Undefined for an id that is not on offer. */
  game(id: string): LiveGame | undefined {
    const file = this.files().get(id);
    return file === undefined ? undefined : this.gameIn(file);
  }

  index(live: boolean): ShelfIndex {
    const maps = [...this.files()].map(([id, file]) => {
      const game = this.gameIn(file);
      const stamp = live && game.filesStamp();
      const files = stamp && `${FILES_FOLDER}/${encodeURIComponent(id)}/${stamp}/`;
      return { id, name: nameIn(game) || id, ...(files && { files }) };
    });
    return { maps, featured: this.featured, live };
  }

  /**
   * Calls back at once, and after each save. It polls, because a watch on a file is lost when an
   * editor saves by renaming, and never fires on some shared drives. Returns a way to stop.
   */
  watch(listener: (stamps: Stamps) => void): () => void {
    let told = this.stamps();
    let last = told;
    listener(told);
    const timer = setInterval(() => {
      const [before, now] = [last, this.stamps()];
      last = now;
      // A file that is still changing is only half saved.
      if (String(now) === String(before) && String(now) !== String(told)) listener((told = now));
    }, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }

  private gameIn(file: string): LiveGame {
    if (!this.games.has(file)) this.games.set(file, new LiveGame(file));
    return this.games.get(file) as LiveGame;
  }

  private stamps(): Stamps {
    try {
      return [...this.files()].map(([id, file]) => [
        id,
        stampOf(file) + (this.gameIn(file).filesStamp() ?? ""),
      ]);
    } catch {
      return [];
    }
  }
}
