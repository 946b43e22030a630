/** Serves `rooms/` from the disk as it is now, for the development server and for `play`. */
import type { IncomingMessage, ServerResponse } from "node:http";
import { CHANGES_STREAM, SHELF_FILE } from "../map/shelf-index.ts";
import { causeOf } from "./errors.ts";
import { readBytes } from "./files.ts";
import type { Shelf } from "./shelf.ts";

export type Middleware = (
  request: IncomingMessage,
  response: ServerResponse,
  next: () => void,
) => void;

function send(response: ServerResponse, status: number, body: string | Uint8Array): void {
  const type = status === 200 ? "application/json" : "text/plain; charset=utf-8";
  response.writeHead(status, { "Content-Type": type, "Cache-Control": "no-store" }).end(body);
}

function streamChanges(shelf: Shelf, response: ServerResponse): void {
  response.writeHead(200, { "Content-Type": "text/event-stream", "Cache-Control": "no-store" });
  const stop = shelf.watch((stamps) => response.write(`data: ${JSON.stringify(stamps)}\n\n`));
  response.on("close", stop);
}

function readMapFile(shelf: Shelf, name: string): string | Uint8Array {
  if (name === SHELF_FILE) return JSON.stringify(shelf.index(true));
  const file = shelf.files().get(decodeURIComponent(name).replace(/\.json$/, ""));
  if (!file) throw new Error("There is no such map.");
  return readBytes(file);
}

export function serveMaps(shelf: Shelf): Middleware {
  return (request, response, next) => {
    const [, name, query] = /^\/rooms\/([^/?]+)(?:\?(.*))?$/.exec(request.url ?? "") ?? [];
    // Vite marks a file that code imports, and serves that itself.
    if (!name || /\b(import|raw)\b/.test(query ?? "")) return next();
    if (name === CHANGES_STREAM) return streamChanges(shelf, response);
    try {
      send(response, 200, readMapFile(shelf, name));
    } catch (error) {
      send(response, 404, causeOf(error));
    }
  };
}
