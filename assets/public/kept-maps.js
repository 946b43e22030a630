// A version's maps name its art, so the copies that src/ui/map-source.ts keeps must change with it.
const MAPS_CACHE = "until-six-maps";
/** They wait here until this version takes over, since the one before it may not read them. */
const NEXT_MAPS_CACHE = `until-six-next-maps ${registration.scope}`;

/** Null if the host has no such file. Rejects if it cannot say, so that the update is tried again. */
async function fetchFromRooms(name) {
  const response = await fetch(`./rooms/${name}`, { cache: "no-cache" });
  if (!response.ok && response.status !== 404) throw new Error(`Could not fetch ${name}.`);
  const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
  return response.ok && !isPage ? response.blob() : null;
}

async function fetchNextMaps() {
  await caches.delete(NEXT_MAPS_CACHE);
  if (!registration.active) return;
  const shelf = await fetchFromRooms("index.json");
  if (!shelf) return;
  const next = await caches.open(NEXT_MAPS_CACHE);
  for (const { id } of JSON.parse(await shelf.text()).maps) {
    const name = `${encodeURIComponent(id)}.json`;
    const map = await fetchFromRooms(name);
    if (map) await next.put(`./rooms/${name}`, new Response(map));
  }
  await next.put("./rooms/index.json", new Response(shelf));
}

async function adoptNextMaps() {
  const [next, copies] = await Promise.all([caches.open(NEXT_MAPS_CACHE), caches.open(MAPS_CACHE)]);
  for (const request of await next.keys()) await copies.put(request, await next.match(request));
  await caches.delete(NEXT_MAPS_CACHE);
}

addEventListener("install", (event) => event.waitUntil(fetchNextMaps()));
addEventListener("activate", (event) => event.waitUntil(adoptNextMaps()));
