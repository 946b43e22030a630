/** The maps on offer: a folder's, and perhaps one more from elsewhere. */
import { readdirSync, statSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { readJson } from "../json/json.ts";
import { childOf } from "../json/json-node.ts";
import { asText } from "../json/scalars.ts";
import { MAIN_MAP, SHELF_FILE, type ShelfIndex, type Stamps } from "../map/shelf-index.ts";
import { readBytes } from "./files.ts";

export const SCHEMA_FILE = "map.schema.json";

const LOOK_EVERY_MS = 150;

function isMapFile(name: string): boolean {
  return /^[^.].*\.json$/.test(name) && name !== SCHEMA_FILE && name !== SHELF_FILE;
}

function nameIn(file: string): string | undefined {
  try {
    return asText(childOf(readJson(readBytes(file)).root ?? undefined, "name"));
  } catch {
    return undefined;
  }
}

function stampOf(file: string): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(file);
    return [ino, size, mtimeMs, ctimeMs].join(" ");
  } catch {
    return "missing";
  }
}

export class Shelf {
  readonly folder: string;
  readonly featured: string;
  private readonly featuredFile: string | undefined;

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

  index(live: boolean): ShelfIndex {
    const maps = [...this.files()].map(([id, file]) => ({ id, name: nameIn(file) || id }));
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

  private stamps(): Stamps {
    try {
      return [...this.files()].map(([id, file]) => [id, stampOf(file)]);
    } catch {
      return [];
    }
  }
}
