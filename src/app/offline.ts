/** The service worker that lets the game play offline, and its updates. */
import { signal } from "@preact/signals";
import { shipped } from "./shelf.ts";

const BUSY_LOCK = "until-six/night";
/** The service worker asks the network first for maps, and falls back on this cache. */
const MAPS_CACHE = "until-six-maps";

/** A new version, downloaded and waiting. */
export const update = signal<ServiceWorker | null>(null);

let installing = false;

async function install(): Promise<void> {
  const registration = await navigator.serviceWorker.register("./sw.js");
  const check = (): void => {
    update.value = navigator.serviceWorker.controller && registration.waiting;
  };
  check();
  navigator.serviceWorker.addEventListener("controllerchange", check);
  registration.addEventListener("updatefound", () =>
    registration.installing?.addEventListener("statechange", check),
  );
  const files = ["index", ...shipped.value.map(({ id }) => encodeURIComponent(id))];
  await (await caches.open(MAPS_CACHE)).addAll(files.map((file) => `./rooms/${file}.json`));
}

/** It downloads the whole game, so call it only when nothing urgent is loading. */
export function prepareForOffline(): void {
  if (installing || !import.meta.env.PROD || !("serviceWorker" in navigator)) return;
  installing = true;
  // Where it is refused, the game simply needs the network.
  install().catch(() => (installing = false));
}

/** Keeps every tab from updating until the returned function is called. */
export function holdUpdates(): () => void {
  let letGo = (): void => {};
  const done = new Promise<void>((resolve) => (letGo = resolve));
  navigator.locks?.request(BUSY_LOCK, { mode: "shared" }, () => done).catch(letGo);
  return letGo;
}

/**
 * Restarts into the new version. False if a tab is in a night: waiting for that one to end could
 * interrupt a night that has begun here since.
 */
export function applyUpdate(): Promise<boolean> {
  return navigator.locks.request(BUSY_LOCK, { ifAvailable: true }, (lock) => {
    if (!lock) return false;
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    update.value?.postMessage({ type: "SKIP_WAITING" });
    return true;
  });
}
