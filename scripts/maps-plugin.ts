import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { ROOMS_FOLDER } from "../src/cli/package-paths.ts";
import { serveMaps } from "../src/cli/serve-maps.ts";
import { Shelf } from "../src/cli/shelf.ts";
import { SHELF_FILE } from "../src/map/shelf-index.ts";

/** Puts the maps beside the page as plain files: live while developing, and copied into a build. */
export function maps(): Plugin {
  const shelf = new Shelf(ROOMS_FOLDER);
  return {
    name: "maps",
    configureServer: (server) => void server.middlewares.use(serveMaps(shelf)),
    generateBundle() {
      const emit = (name: string, source: string | Uint8Array): string =>
        this.emitFile({ type: "asset", fileName: `rooms/${name}`, source });
      emit(SHELF_FILE, JSON.stringify(shelf.index(false)));
      for (const [id, file] of shelf.files()) emit(`${id}.json`, readFileSync(file));
    },
  };
}
