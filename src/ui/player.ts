/** The player's save and options, as signals that any screen can read. */
import { computed, signal } from "@preact/signals";
import { type Action, buttonsOf } from "../input/actions.ts";
import { keysOf } from "../input/bindings.ts";
import { borrowedButtons, device } from "../input/controls.ts";
import { buttonLabel, keyLabel } from "../input/labels.ts";
import type { Options } from "../save/options.ts";
import { SAVE_KEY, SaveSlot } from "../save/save-slot.ts";
import { type Save, USUAL_NAME } from "../save/save.ts";
import { bestOfItsNight, type Score, withScore } from "../save/scores.ts";
import { browserStore, onStoreChange } from "./browser-store.ts";
import { notify } from "./kit/notices.tsx";

export const saveSlot = new SaveSlot(browserStore, (trouble) => notify(trouble, "trouble"));
export const save = signal<Save>(saveSlot.current);
export const options = computed(() => save.value.options);

onStoreChange((key) => {
  if (key === SAVE_KEY) save.value = saveSlot.refresh();
});

export function updateSave(change: (save: Save) => Partial<Save>): void {
  save.value = saveSlot.update((latest) => ({ ...latest, ...change(latest) }));
}

export function setOptions(changes: Partial<Options>): void {
  updateSave((latest) => ({ options: { ...latest.options, ...changes } }));
}

/** Enters a score under the player's name, at the present time. */
export function recordScore(result: Omit<Score, "name" | "atMs">): Score {
  const { name, scores: entered } = saveSlot.refresh();
  const fresh = { ...result, name: name.trim() || USUAL_NAME, atMs: Date.now() };
  const score = bestOfItsNight(entered, fresh);
  updateSave(({ scores }) => ({ scores: withScore(scores, score) }));
  return score;
}

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const prefersCalm = signal(reducedMotion.matches);
reducedMotion.addEventListener("change", ({ matches }) => (prefersCalm.value = matches));

export const comfort = computed(() => {
  const { noFlashes, lessMotion, gentleScares, brightness } = options.value;
  return {
    noFlashes: noFlashes ?? prefersCalm.value,
    lessMotion: lessMotion ?? prefersCalm.value,
    gentleScares: gentleScares ?? prefersCalm.value,
    brightness,
  };
});

/** The key or button for an action on the device in use. Null by touch, or if it has none. */
export function controlLabel(action: Action): string | null {
  if (device.value === "touch") return null;
  if (device.value === "gamepad") {
    const button = borrowedButtons.value.get(action) ?? buttonsOf(action).at(0);
    return button === undefined ? null : buttonLabel(button);
  }
  return keysOf(options.value.keys, action).map(keyLabel)[0] ?? null;
}
