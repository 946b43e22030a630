/** Keeps pictures and sounds for offline play. `assets/public/kept-art.js` serves them. */
import type { GameMap } from "../building/game-map.ts";
import { ART_LIST_FILE, type ArtList, artNamesOf } from "../export/art-list.ts";
import { whyNotServed } from "../art/served.ts";

/** Few, so that a night that is loading has most of the line. */
const LANES = 2;

export interface Shortfall {
  /** The shipped maps that play offline. */
  ready: string[];
  /** Of all the art that is not kept. */
  bytes: number;
}

function addressOf(path: string): string {
  return new URL(path, document.baseURI).href;
}

async function download(url: string): Promise<Response> {
  const response = await fetch(url, { priority: "low" });
  const cause = whyNotServed(response);
  if (cause) throw new Error(`Could not fetch ${url}: ${cause}.`);
  const type = response.headers.get("Content-Type") ?? "";
  return new Response(await response.blob(), { headers: { "Content-Type": type } });
}

export class KeptArt {
  private readonly cache: Cache;
  private readonly list: ArtList;

  private constructor(cache: Cache, list: ArtList) {
    this.cache = cache;
    this.list = list;
  }

  static async open(scope: string): Promise<KeptArt> {
    const list = (await (await download(ART_LIST_FILE)).json()) as ArtList;
    return new KeptArt(await caches.open(`until-six-art ${scope}`), list);
  }

  /** Drops what older versions used. A version that is on its way has put its own files here. */
  async prune(): Promise<void> {
    const used = new Set(Object.values(this.list.files).map(({ path }) => addressOf(path)));
    const stale = [...(await this.held())].filter(
      (url) => !used.has(url) && !url.startsWith(addressOf("./kept/")),
    );
    await Promise.all(stale.map((url) => this.cache.delete(url)));
  }

  async shortfall(): Promise<Shortfall> {
    const held = await this.held();
    const has = (name: string): boolean => held.has(addressOf(this.list.files[name].path));
    const missing = Object.entries(this.list.files).filter(([name]) => !has(name));
    return {
      ready: Object.keys(this.list.maps).filter((id) => this.list.maps[id].every(has)),
      bytes: missing.reduce((sum, [, { bytes }]) => sum + bytes, 0),
    };
  }

  async keepMap(map: GameMap, onFile: () => void): Promise<void> {
    await this.keep(artNamesOf(map), onFile);
  }

  /** A building at a time, so that a download that breaks off has made some ready. */
  async keepAll(onFile: () => void): Promise<void> {
    for (const names of Object.values(this.list.maps)) await this.keep(names, onFile);
    await this.keep(Object.keys(this.list.files), onFile);
  }

  private async held(): Promise<Set<string>> {
    return new Set((await this.cache.keys()).map(({ url }) => url));
  }

  private async keep(names: string[], onFile: () => void): Promise<void> {
    const held = await this.held();
    const due = names
      .flatMap((name) => this.list.files[name] ?? [])
      .map(({ path }) => addressOf(path))
      .filter((url) => !held.has(url));
    const lane = async (): Promise<void> => {
      for (let url = due.shift(); url; url = due.shift()) {
        await this.cache.put(url, await download(url));
        onFile();
      }
    };
    await Promise.all(Array.from({ length: LANES }, lane));
    // These marks tell a new version's worker which buildings to fetch before it is offered.
    for (const id of (await this.shortfall()).ready) {
      await this.cache.put(`./kept/${encodeURIComponent(id)}`, new Response());
    }
  }
}
