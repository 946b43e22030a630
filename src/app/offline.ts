/** The service worker that lets the game play offline, and its updates. */
import { computed, effect, signal } from "@preact/signals";
import { exportedGame } from "../art/exported-game.ts";
import type { GameMap } from "../building/game-map.ts";
import { copyAllMaps } from "../ui/map-source.ts";
import { isInMenus, where } from "./flow.ts";
import { keepBuilding, openKeptArt, pruneKeptArt } from "./offline-buildings.ts";
import { shownPlace } from "./own-art.ts";

/** Tabs that still run an older version know it by this name too. */
const BUSY_LOCK = "until-six/night";
/** Someone who only looks around should still find the game there offline. */
const VISIT_BEFORE_CACHING_MS = 10_000;
const DOWNLOADING = "Downloading for offline play";
const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 120_000;

/** A new version, downloaded and waiting. */
export const update = signal<ServiceWorker | null>(null);

/** How far each map that has been opened is from playing offline, in words for the player. */
const notes = signal(new Map<GameMap, string>());
export const offlineNote = computed(() => {
  const place = shownPlace.value;
  return (place && notes.value.get(place.map)) ?? "";
});

/** A reload would interrupt something: a night, a tape, the editor or the arcade. */
const busy = computed(() => {
  const { screen } = where.value;
  return !isInMenus(where.value) && !["starting", "warning", "offer"].includes(screen);
});

let installing: Promise<void> | null = null;

/** Null from the source, in an exported game, on plain HTTP, and in a sandbox, where even asking throws. */
function workers(): ServiceWorkerContainer | null {
  try {
    return (import.meta.env.PROD && !exportedGame && navigator.serviceWorker) || null;
  } catch {
    return null;
  }
}

/** Resolves once the worker has cached the game, and rejects if one request of that fails. */
function installed(worker: ServiceWorker): Promise<void> {
  return new Promise((resolve, reject) => {
    worker.addEventListener("statechange", () => {
      if (worker.state === "redundant") reject(new Error("The download broke off."));
      else resolve();
    });
  });
}

function controlled(container: ServiceWorkerContainer): Promise<unknown> {
  if (container.controller) return Promise.resolve();
  return new Promise((resolve) => container.addEventListener("controllerchange", resolve));
}

function watchForUpdates(registration: ServiceWorkerRegistration): void {
  const check = (): void => {
    update.value = registration.active && registration.waiting;
  };
  const follow = (): void => registration.installing?.addEventListener("statechange", check);
  registration.onupdatefound = follow;
  registration.waiting?.addEventListener("statechange", check);
  follow();
  check();
}

async function install(container: ServiceWorkerContainer): Promise<void> {
  const registration = await container.register("./sw.js");
  watchForUpdates(registration);
  if (!registration.active && registration.installing) await installed(registration.installing);
  await controlled(container);
  await copyAllMaps();
  await openKeptArt(registration);
  if (!registration.installing && !registration.waiting) await pruneKeptArt();
}

/** Waits that long, or until the connection is back. */
function untilWorthRetrying(waitMs: number): Promise<unknown> {
  return new Promise((resolve) => {
    setTimeout(resolve, waitMs);
    addEventListener("online", resolve, { once: true });
  });
}

function note(map: GameMap, words: string): void {
  notes.value = new Map(notes.peek()).set(map, words);
}

/** Each try keeps the files that the last one got. */
async function keepPatiently(container: ServiceWorkerContainer, map: GameMap): Promise<void> {
  note(map, container.controller ? "" : DOWNLOADING);
  for (let waitMs = FIRST_RETRY_MS; ; waitMs = Math.min(waitMs * 2, LAST_RETRY_MS)) {
    try {
      await (installing ??= install(container));
      note(map, DOWNLOADING);
      await keepBuilding(map);
      return note(map, "Ready to play offline");
    } catch (error) {
      installing = null;
      // Where it is refused, the game simply needs the network.
      if (error instanceof DOMException && error.name === "SecurityError") return note(map, "");
      note(map, "Not ready to play offline yet");
      await untilWorthRetrying(waitMs);
    }
  }
}

/** It downloads the game and the open building, so call it only when nothing urgent is loading. */
export function prepareForOffline(): void {
  const [container, map] = [workers(), shownPlace.peek()?.map];
  if (container && map && !notes.peek().has(map)) void keepPatiently(container, map);
}

/** For the list of buildings, which must know what is kept, and opens none of them. */
export function installWithoutArt(): void {
  const container = workers();
  if (container) (installing ??= install(container)).catch(() => (installing = null));
}

/** Keeps every tab from updating until the returned function is called. */
function holdUpdates(): () => void {
  let letGo = (): void => {};
  const done = new Promise<void>((resolve) => (letGo = resolve));
  navigator.locks?.request(BUSY_LOCK, { mode: "shared" }, () => done).catch(letGo);
  return letGo;
}

/** A new version deletes the old one's files, so every tab must restart into it. */
function restartWithNewVersions(container: ServiceWorkerContainer): void {
  const outdated = signal(false);
  let controller = container.controller;
  container.addEventListener("controllerchange", () => {
    outdated.value = controller !== null;
    controller = container.controller;
  });
  effect(() => {
    if (outdated.value && !busy.value) location.reload();
  });
}

export function connectOffline(): void {
  const container = workers();
  if (!container) return;
  restartWithNewVersions(container);
  effect(() => (busy.value ? holdUpdates() : undefined));
  const due = signal(container.controller !== null);
  setTimeout(() => (due.value = true), VISIT_BEFORE_CACHING_MS);
  effect(() => {
    const { screen } = where.value;
    // A night asks for itself, once its own pictures have come.
    if (!due.value || screen === "night" || screen === "starting") return;
    // To look at a building in the list is not yet to open it.
    if (screen === "maps" || !shownPlace.value) installWithoutArt();
    else prepareForOffline();
  });
}

/**
 * Restarts every tab into the new version. False if one is busy: waiting for it could interrupt a
 * night that has begun here since.
 */
export function applyUpdate(): Promise<boolean> {
  return navigator.locks.request(BUSY_LOCK, { ifAvailable: true }, (lock) => {
    if (!lock) return false;
    // A page that a forced reload has left without a worker has nothing else to restart it.
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    update.value?.postMessage({ type: "SKIP_WAITING" });
    return true;
  });
}
