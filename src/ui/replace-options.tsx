/** Changing many options at once, in a way that can be undone. */
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { ACTION_NAMES, ACTIONS } from "../input/actions.ts";
import { keysOf } from "../input/bindings.ts";
import { COMFORT_OPTIONS, type ComfortOption, type Options } from "../save/options.ts";
import { replaceOptions } from "../save/replace-options.ts";
import { notify, withdraw } from "./kit/notices.tsx";
import { comfort, options, setOptions } from "./player.ts";

export const COMFORT_LABELS: Record<ComfortOption, string> = {
  noFlashes: "No flashes",
  lessMotion: "Less motion",
  gentleScares: "Gentle jumpscares",
};

const TOPIC = "options";
const list = new Intl.ListFormat("en");
const before = signal<Options | null>(null);

/** `news` says what was done. What was spared or left without a key is added to it. */
export function takeOptions(next: Options, news: string): void {
  const had = options.value;
  const taken = replaceOptions(had, next, comfort.value);
  if (JSON.stringify(taken) !== JSON.stringify(had)) before.value = had;
  setOptions(taken);
  const spared = COMFORT_OPTIONS.filter((name) => taken[name] !== next[name]);
  const keyless = ACTION_NAMES.filter(
    (action) => keysOf(taken.keys, action).length === 0 && keysOf(had.keys, action).length > 0,
  );
  const words = [
    news,
    spared.length > 0 && `Still on: ${list.format(spared.map((name) => COMFORT_LABELS[name]))}.`,
    keyless.length > 0 && `Without a key: ${list.format(keyless.map((a) => ACTIONS[a].label))}.`,
  ];
  withdraw(TOPIC);
  notify(words.filter(Boolean).join(" "), "news", TOPIC);
}

function undo(event: MouseEvent): void {
  // The button is about to go, and a keyboard must keep its place.
  ((event.currentTarget as HTMLElement).previousElementSibling as HTMLElement).focus();
  if (before.value) takeOptions(before.value, "Your options are as they were.");
  before.value = null;
}

/** Undo shows beside it after a reset or an import, until the page is left. */
export function ResetButton({ onReset }: { onReset: () => void }): JSX.Element {
  useEffect(() => () => void (before.value = null), []);
  return (
    <>
      <button type="button" onClick={onReset}>
        Reset to defaults
      </button>
      {before.value && (
        <button type="button" onClick={undo}>
          Undo
        </button>
      )}
    </>
  );
}
