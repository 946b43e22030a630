/** Serves `rooms/` from the disk as it is now, for the development server and for `play`. */
import type { IncomingMessage, ServerResponse } from "node:http";
import { MEDIA_TYPES } from "../games/formats.ts";
import { CHANGES_STREAM, FILES_FOLDER, SHELF_FILE } from "../map/shelf-index.ts";
import { causeOf } from "./errors.ts";
import type { LiveGame } from "./live-game.ts";
import type { Shelf } from "./shelf.ts";

export type Middleware = (
  request: IncomingMessage,
  response: ServerResponse,
  next: () => void,
) => void;

const GAME_FILE = new RegExp(`^/rooms/${FILES_FOLDER}/([^/?]+)/\\w+/([^?]+)`);

function send(response: ServerResponse, status: number, body: string | Uint8Array): void {
  const type = status === 200 ? "application/json" : "text/plain; charset=utf-8";
  response.writeHead(status, { "Content-Type": type, "Cache-Control": "no-store" }).end(body);
}

function streamChanges(shelf: Shelf, response: ServerResponse): void {
  response.writeHead(200, { "Content-Type": "text/event-stream", "Cache-Control": "no-store" });
  const stop = shelf.watch((stamps) => response.write(`data: ${JSON.stringify(stamps)}\n\n`));
  response.on("close", stop);
}

function gameNamed(shelf: Shelf, id: string): LiveGame {
  const game = shelf.game(id);
  if (!game) throw new Error("There is no such map.");
  return game;
}

function readMapFile(shelf: Shelf, name: string): string | Uint8Array {
  if (name === SHELF_FILE) return JSON.stringify(shelf.index(true));
  return gameNamed(shelf, decodeURIComponent(name).replace(/\.json$/, "")).open().mapBytes;
}

/** Its type comes from its content, which is a picture or a sound, so no browser runs it. */
function sendFile(shelf: Shelf, id: string, path: string, response: ServerResponse): void {
  try {
    const file = gameNamed(shelf, decodeURIComponent(id)).read(decodeURIComponent(path));
    if ("code" in file) return send(response, file.code === "missing-file" ? 404 : 422, file.cause);
    const headers = { "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff" };
    response.writeHead(200, { ...headers, "Content-Type": MEDIA_TYPES[file.format] });
    response.end(file.bytes);
  } catch (error) {
    send(response, 404, causeOf(error));
  }
}

export function serveMaps(shelf: Shelf): Middleware {
  return (request, response, next) => {
    const [, id, path] = GAME_FILE.exec(request.url ?? "") ?? [];
    if (id) return sendFile(shelf, id, path, response);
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
