/** The maps that the game's server offers. They are plain files, so editing one changes the game. */
import {
  changedMaps,
  CHANGES_STREAM,
  SHELF_FILE,
  type ShelfIndex,
  type Stamps,
} from "../map/shelf-index.ts";
import { whyNotServed } from "../art/served.ts";

const MAPS_CACHE = "until-six-maps";
/** How long the server has to answer, when there is a copy to fall back on and when there is none. */
const PATIENCE_MS = { withCopy: 1500, without: 30_000 };

/** The last request is overdue, so copies are used at once until the server answers again. */
let stalled = false;

/** Only a game that can start offline keeps copies. */
async function openCopies(): Promise<Cache | null> {
  try {
    return navigator.serviceWorker?.controller ? await caches.open(MAPS_CACHE) : null;
  } catch {
    return null;
  }
}

async function fetchFromServer(url: string, what: string): Promise<Uint8Array<ArrayBuffer>> {
  const refuse = (cause: string): never => {
    throw new Error(`Could not fetch ${what}: ${cause}.`);
  };
  const noAnswer = (): never => refuse("the server does not answer");
  const signal = AbortSignal.timeout(PATIENCE_MS.without);
  const response = await fetch(url, { cache: "no-cache", signal }).catch(noAnswer);
  stalled = false;
  const cause = whyNotServed(response);
  return cause ? refuse(cause) : new Uint8Array(await response.arrayBuffer().catch(noAnswer));
}

/** Editing a map's file must change the game, so the server comes first, and the last copy second. */
async function fetchFromRooms(name: string, what: string): Promise<Uint8Array> {
  const url = `./rooms/${name}`;
  const copies = await openCopies();
  const copy = await copies?.match(url, { ignoreVary: true }).catch(() => undefined);
  const fresh = fetchFromServer(url, what).then(async (bytes) => {
    await copies?.put(url, new Response(bytes)).catch(() => undefined);
    return bytes;
  });
  if (!copy) return fresh;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const overdue = new Promise<null>((resolve) => {
    const giveUp = (): void => {
      stalled = true;
      resolve(null);
    };
    timer = setTimeout(giveUp, stalled ? 0 : PATIENCE_MS.withCopy);
  });
  const bytes = await Promise.race([fresh.catch(() => null), overdue]);
  clearTimeout(timer);
  return bytes ?? new Uint8Array(await copy.arrayBuffer());
}

/** Like `fetchMapBytes`, it rejects with a message fit for the player. */
export async function fetchShelf(): Promise<ShelfIndex> {
  const bytes = await fetchFromRooms(SHELF_FILE, "the list of maps");
  return JSON.parse(new TextDecoder().decode(bytes)) as ShelfIndex;
}

export function fetchMapBytes(id: string): Promise<Uint8Array> {
  return fetchFromRooms(`${encodeURIComponent(id)}.json`, `the map "${id}"`);
}

/** Fetches every map, so that each has a copy. Rejects if one has none. */
export async function copyAllMaps(): Promise<void> {
  const { maps } = await fetchShelf();
  await Promise.all(maps.map(({ id }) => fetchMapBytes(id)));
  const copies = await openCopies();
  for (const name of [SHELF_FILE, ...maps.map(({ id }) => `${encodeURIComponent(id)}.json`)]) {
    const copy = await copies?.match(`./rooms/${name}`, { ignoreVary: true });
    if (!copy) throw new Error(`There is no room to keep ${name}.`);
  }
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
