/** Serves dist/web, or another built site, as a strict host would: from a sub-folder, compressed, and under a policy. */
import { createServer } from "node:http";
import compression from "@polka/compression";
import { listen } from "../src/cli/listen.ts";
import { builtSite } from "../src/cli/serve-site.ts";

const FOLDER = "games/until-six/";
const POLICY = "script-src 'self'; worker-src 'self' blob:";

export interface Host {
  /** Ends with a slash. */
  url: string;
  close(): void;
}

export async function hostSite(folder?: string): Promise<Host> {
  const site = builtSite(folder);
  const compress = compression();
  const server = createServer((request, response) => {
    const notFound = (): void => void response.writeHead(404).end("Not found");
    if (!request.url?.startsWith(`/${FOLDER}`)) return notFound();
    request.url = request.url.slice(FOLDER.length);
    response.setHeader("Content-Security-Policy", POLICY);
    compress(request, response, () => site(request, response, notFound));
  });
  const url = (await listen(server, 0)) + FOLDER;
  return { url, close: () => server.close().closeAllConnections() };
}
