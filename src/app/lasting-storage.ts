/** Asks the browser to keep the player's things, and warns where it will not. */
import { effect, signal } from "@preact/signals";
import { DRAFT_KEY_PREFIX } from "../save/drafts.ts";
import { browserStore } from "../ui/browser-store.ts";
import { notify } from "../ui/kit/notices.tsx";
import { save } from "../ui/player.ts";
import { type Surroundings, storageRisk } from "../ui/storage-risk.ts";
import { where } from "./flow.ts";

const WARNED_KEY = "storage-warning";

/** How this browser may lose the save, if that is likely. */
export const storageWarning = signal<string | null>(null);

function surroundings(persisted: boolean): Surroundings {
  return {
    userAgent: navigator.userAgent,
    framed: window.top !== window.self,
    installed: (navigator as { standalone?: boolean }).standalone === true,
    persisted,
  };
}

function hasSomethingToLose(): boolean {
  const { progress, scores } = save.value;
  if (progress.length > 0 || scores.length > 0) return true;
  try {
    return browserStore.keys().some((key) => key.startsWith(DRAFT_KEY_PREFIX));
  } catch {
    return false;
  }
}

function warnOnce(warning: string): void {
  try {
    if (browserStore.get(WARNED_KEY) === warning) return;
    browserStore.set(WARNED_KEY, warning);
    notify(warning, "trouble");
  } catch {
    // The save tells of storage that is full or refused.
  }
}

async function askToKeep(): Promise<void> {
  const persisted = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
  storageWarning.value = storageRisk(surroundings(persisted));
  if (storageWarning.value) warnOnce(storageWarning.value);
}

export function connectStorage(): void {
  storageWarning.value = storageRisk(surroundings(false));
  let asked = false;
  effect(() => {
    const { screen, step } = where.value;
    // Firefox puts the question to the player, so it waits for a reason and for a quiet screen.
    const quiet = screen === "title" || screen === "editor" || step === "over";
    if (asked || !quiet || !hasSomethingToLose()) return;
    asked = true;
    void askToKeep();
  });
}
