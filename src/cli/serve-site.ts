import { existsSync } from "node:fs";
import type { Server } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { wrongCall } from "./errors.ts";
import { FROM_SOURCE, PACKAGE_FOLDER, SITE_FOLDER } from "./package-paths.ts";
import type { Middleware } from "./serve-maps.ts";

/** sirv, which Vite uses too, throws on a range that runs backward and misreads the rarer forms. */
function isPlainRange(range: string): boolean {
  const [, first, last] = /^bytes=(\d{1,15})-(\d{0,15})$/.exec(range) ?? [];
  return first !== undefined && (last === "" || Number(first) <= Number(last));
}

/** No request ends the server. One for an odd range gets the whole file, as HTTP allows. */
function guarded(serve: Middleware): Middleware {
  return (request, response, next) => {
    if (!isPlainRange(request.headers.range ?? "")) delete request.headers.range;
    try {
      serve(request, response, next);
    } catch {
      if (response.headersSent) response.destroy();
      else response.writeHead(400).end("Bad request");
    }
  };
}

export function builtSite(folder = SITE_FOLDER): Middleware {
  if (!existsSync(join(folder, "index.html"))) {
    throw wrongCall(`The game is not built: run "npm run build" in ${PACKAGE_FOLDER}.`);
  }
  return guarded(sirv(folder, { dev: true, etag: true }));
}

async function sourceSite(server: Server): Promise<Middleware> {
  const { createServer } = await import("vite");
  const vite = await createServer({
    root: PACKAGE_FOLDER,
    appType: "mpa",
    logLevel: "warn",
    server: { middlewareMode: true, hmr: { server } },
  });
  return guarded(vite.middlewares);
}

/** In a clone, the game is compiled as it is asked for. An installed package has it built. */
export async function gameSite(server: Server): Promise<Middleware> {
  return FROM_SOURCE ? sourceSite(server) : builtSite();
}
