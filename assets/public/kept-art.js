// The service worker's part in keeping pictures and sounds. The page's is in src/app/kept-art.ts.
const ART_CACHE = `until-six-art ${registration.scope}`;
const ART_FILE = /\/assets\/[^/]+\.(webp|webm|m4a)$/;

addEventListener("fetch", (event) => {
  const { request } = event;
  // The game asks for a reload when its copy would not decode.
  if (!ART_FILE.test(request.url) || request.cache === "reload") return;
  const kept = caches.match(request.url, { cacheName: ART_CACHE }).catch(() => undefined);
  event.respondWith(kept.then((copy) => copy ?? fetch(request)));
});

/** A version that kept every building did so among its own files, which go when it does. */
async function keptEverything() {
  const name = `workbox-precache-v2-${registration.scope}`;
  if (!(await caches.has(name))) return false;
  const requests = await (await caches.open(name)).keys();
  return requests.some(({ url }) => url.endsWith(".webp"));
}

async function keep(cache, path) {
  if (await cache.match(path)) return;
  const response = (await caches.match(path, { ignoreVary: true })) ?? (await fetch(path));
  const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
  if (!response.ok || isPage) throw new Error(`Could not fetch ${path}.`);
  const headers = { "Content-Type": response.headers.get("Content-Type") };
  await cache.put(path, new Response(await response.blob(), { headers }));
}

/** A new version is not offered until it has its art for each building that was ready. */
async function keepReadyBuildings() {
  const [cache, everything] = await Promise.all([caches.open(ART_CACHE), keptEverything()]);
  if (!everything && (await cache.keys()).length === 0) return;
  const { files, maps } = await (await fetch("./art.json", { cache: "no-cache" })).json();
  for (const [id, names] of Object.entries(maps)) {
    const mark = `./kept/${encodeURIComponent(id)}`;
    if (!everything && !(await cache.match(mark))) continue;
    for (const name of names) await keep(cache, files[name].path);
    await cache.put(mark, new Response());
  }
}

addEventListener("install", (event) => event.waitUntil(keepReadyBuildings()));
