import type { Plugin } from "vite";
import { causeOf } from "../src/cli/errors.ts";
import { playerFromSource } from "../src/cli/source-player.ts";
import { PLAYER_FILE } from "../src/export/player.ts";

/** Puts the player beside the page, for the editor's exports. It shares the site's copy of the art. */
export function player(): Plugin {
  return {
    name: "player",
    configureServer(server) {
      server.middlewares.use(`/${PLAYER_FILE}`, (_, response) => {
        const headers = { "Content-Type": "application/json", "Cache-Control": "no-store" };
        playerFromSource().then(
          (built) => response.writeHead(200, headers).end(JSON.stringify(built)),
          (error: unknown) => response.writeHead(500).end(causeOf(error)),
        );
      });
    },
    async generateBundle(_, bundle) {
      const built = await playerFromSource();
      const emitted = new Map(
        Object.values(bundle).flatMap((file) =>
          file.type === "asset" ? file.originalFileNames.map((name) => [name, file.fileName]) : [],
        ) as [string, string][],
      );
      const baked = Object.entries(built.baked).flatMap(([name, source]) => {
        const path = /^public\/(.*)/.exec(name)?.[1] ?? emitted.get(source);
        return path === undefined ? [] : [[name, path] as const];
      });
      const source = JSON.stringify({ ...built, baked: Object.fromEntries(baked) });
      this.emitFile({ type: "asset", fileName: PLAYER_FILE, source });
    },
  };
}
