/** The maps that the game's server offers. They are plain files, so editing one changes the game. */
import {
  changedMaps,
  CHANGES_STREAM,
  SHELF_FILE,
  type ShelfIndex,
  type Stamps,
} from "../map/shelf-index.ts";

async function fetchFromRooms(name: string, what: string): Promise<Response> {
  const response = await fetch(`./rooms/${name}`, { cache: "no-cache" }).catch(() => null);
  if (!response) throw new Error(`Could not fetch ${what}: the server does not answer.`);
  // Some hosts answer every unknown address with the game's own page.
  const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
  if (response.ok && !isPage) return response;
  const missing = response.ok || response.status === 404;
  const cause = missing ? "there is no such file" : `the server answered ${response.status}`;
  throw new Error(`Could not fetch ${what}: ${cause}.`);
}

/** Like `fetchMapBytes`, it rejects with a message fit for the player. */
export async function fetchShelf(): Promise<ShelfIndex> {
  const response = await fetchFromRooms(SHELF_FILE, "the list of maps");
  return (await response.json()) as ShelfIndex;
}

export async function fetchMapBytes(id: string): Promise<Uint8Array> {
  const response = await fetchFromRooms(`${encodeURIComponent(id)}.json`, `the map "${id}"`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Tells of each map that is saved, added or removed. Only a live shelf can be watched. */
export function watchMaps(onChange: (id: string) => void): void {
  let known: Stamps | null = null;
  let stream: EventSource | null = null;
  const connect = (): void => {
    stream?.close();
    // A browser allows a host six connections, so a hidden tab gives its own up, and catches up later.
    if (document.hidden && known) return;
    stream = new EventSource(`./rooms/${CHANGES_STREAM}`);
    stream.onmessage = ({ data }: MessageEvent<string>) => {
      const stamps = JSON.parse(data) as Stamps;
      const changed = changedMaps(known ?? stamps, stamps);
      known = stamps;
      for (const id of changed) onChange(id);
    };
  };
  document.addEventListener("visibilitychange", connect);
  connect();
}
