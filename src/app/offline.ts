/** The service worker that lets the game play offline, and its updates. */
import { computed, effect, signal } from "@preact/signals";
import { exportedGame } from "../art/exported-game.ts";
import { copyAllMaps } from "../ui/map-source.ts";
import { isInMenus, where } from "./flow.ts";

/** Tabs that still run an older version know it by this name too. */
const BUSY_LOCK = "until-six/night";
/** Someone who only looks around should still find the game there offline. */
const VISIT_BEFORE_CACHING_MS = 10_000;
const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 120_000;

/** A new version, downloaded and waiting. */
export const update = signal<ServiceWorker | null>(null);
/** How far the game is from playing offline, in words for the player. */
export const offlineNote = signal("");

/** A reload would interrupt something: a night, a tape, the editor or the arcade. */
const busy = computed(() => {
  const { screen } = where.value;
  return !isInMenus(where.value) && !["starting", "warning", "offer"].includes(screen);
});

let preparing = false;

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
  if (!registration.active) {
    offlineNote.value = "Downloading for offline play";
    if (registration.installing) await installed(registration.installing);
  }
  await controlled(container);
  await copyAllMaps();
  offlineNote.value = "Ready to play offline";
}

/** Waits that long, or until the connection is back. */
function untilWorthRetrying(waitMs: number): Promise<unknown> {
  return new Promise((resolve) => {
    setTimeout(resolve, waitMs);
    addEventListener("online", resolve, { once: true });
  });
}

/** Each try keeps the files that the last one got. */
async function installPatiently(container: ServiceWorkerContainer): Promise<void> {
  for (let waitMs = FIRST_RETRY_MS; ; waitMs = Math.min(waitMs * 2, LAST_RETRY_MS)) {
    try {
      return await install(container);
    } catch (error) {
      offlineNote.value &&= "Not ready to play offline yet";
      // Where it is refused, the game simply needs the network.
      if (error instanceof DOMException && error.name === "SecurityError") return;
      await untilWorthRetrying(waitMs);
    }
  }
}

/** It downloads the whole game, so call it only when nothing urgent is loading. */
export function prepareForOffline(): void {
  const container = workers();
  if (preparing || !container) return;
  preparing = true;
  void installPatiently(container);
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
    // A night asks for itself, once its own pictures have come.
    const { screen } = where.value;
    if (due.value && screen !== "night" && screen !== "starting") prepareForOffline();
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
