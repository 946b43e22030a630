/** Which buildings play offline, and the downloads that make them. */
import { signal } from "@preact/signals";
import type { GameMap } from "../building/game-map.ts";
import type { KeptArt, Shortfall } from "./kept-art.ts";

const RECOUNT_EVERY_MS = 500;

/** Null until the game itself is kept, and where it cannot be. */
export const shortfall = signal<Shortfall | null>(null);
export const fetchingAll = signal(false);

let kept: KeptArt | null = null;
let countedAtMs = 0;

async function recount(): Promise<void> {
  countedAtMs = performance.now();
  if (kept) shortfall.value = await kept.shortfall();
}

function showProgress(): void {
  if (performance.now() - countedAtMs > RECOUNT_EVERY_MS) recount().catch(() => undefined);
}

export async function openKeptArt(registration: ServiceWorkerRegistration): Promise<void> {
  const { KeptArt } = await import("./kept-art.ts");
  kept = await KeptArt.open(registration.scope);
  await recount();
}

/** Only while no new version is on its way, whose files would look like strays. */
export async function pruneKeptArt(): Promise<void> {
  await kept?.prune();
}

export async function keepBuilding(map: GameMap): Promise<void> {
  await kept?.keepMap(map, showProgress).finally(recount);
}

/** Rejects with a sentence for the player. What has come by then is kept. */
export async function keepAllBuildings(): Promise<void> {
  if (fetchingAll.value) return;
  fetchingAll.value = true;
  try {
    await kept?.keepAll(showProgress);
  } catch (cause) {
    const full = cause instanceof DOMException && cause.name === "QuotaExceededError";
    const why = full ? "this browser has no more room" : "the connection failed";
    throw new Error(`The download stopped: ${why}. What has come is kept.`, { cause });
  } finally {
    await recount().finally(() => (fetchingAll.value = false));
  }
}
