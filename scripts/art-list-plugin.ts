import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { ROOMS_FOLDER } from "../src/cli/package-paths.ts";
import { Shelf } from "../src/cli/shelf.ts";
import { ART_LIST_FILE, type ArtList, artNamesOf } from "../src/export/art-list.ts";
import { loadMap } from "../src/map/load.ts";

const BAKED = /^assets\/((pictures|sounds)\/.*\.(webp|webm|m4a))$/;

/** Lists the built site's pictures and sounds, and which of them each map needs. */
export function artList(): Plugin {
  return {
    name: "art-list",
    generateBundle(_, bundle) {
      const list: ArtList = { files: {}, maps: {} };
      for (const file of Object.values(bundle)) {
        if (file.type !== "asset") continue;
        for (const original of file.originalFileNames) {
          const name = BAKED.exec(original)?.[1];
          if (name) list.files[name] = { path: file.fileName, bytes: file.source.length };
        }
      }
      for (const [id, file] of new Shelf(ROOMS_FOLDER).files()) {
        const { map } = loadMap(readFileSync(file));
        if (map) list.maps[id] = artNamesOf(map);
      }
      this.emitFile({ type: "asset", fileName: ART_LIST_FILE, source: JSON.stringify(list) });
    },
  };
}
