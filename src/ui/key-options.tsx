import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Action, ACTION_NAMES, ACTIONS, buttonsOf } from "../input/actions.ts";
import { conflicts, keysOf, objectionTo, rebind, unbind } from "../input/bindings.ts";
import { buttonLabel, keyLabel } from "../input/labels.ts";
import { notify, withdraw } from "./kit/notices.tsx";
import { options, setOptions } from "./player.ts";

interface Slot {
  action: Action;
  place: number;
}

const TOPIC = "keys";
const CLEARING_KEYS = ["Backspace", "Delete"];

function bind({ action, place }: Slot, code: string): void {
  const { keys } = options.value;
  const changed = rebind(keys, action, place, code);
  setOptions({ keys: changed });
  for (const other of conflicts(keys, action, code)) {
    const left = keysOf(changed, other).map(keyLabel).join(" and ") || "no key: give it one";
    const [taker, loser] = [ACTIONS[action].label, ACTIONS[other].label];
    const why = `${keyLabel(code)} cannot be both "${taker}" and "${loser}".`;
    notify(`${why} "${loser}" now has ${left}.`, "trouble", TOPIC);
  }
}

/** False if the key is refused, and another is awaited. */
function answer(slot: Slot, code: string): boolean {
  const { action, place } = slot;
  const { keys } = options.value;
  withdraw(TOPIC);
  // Escape cancels, except to give it back to a pause that has lost it.
  const restores = action === "pause" && !keysOf(keys, action).includes("Escape");
  if (code === "Escape" && !restores) return true;
  const objection = objectionTo(action, code);
  if (objection) {
    const name = keyLabel(code) + (code.startsWith("Arrow") ? " arrow" : "");
    const refusal = `${name} ${objection}, so it cannot be "${ACTIONS[action].label}".`;
    notify(`${refusal} Press another key.`, "trouble", TOPIC);
  } else if (CLEARING_KEYS.includes(code)) setOptions({ keys: unbind(keys, action, place) });
  else bind(slot, code);
  return !objection;
}

export function KeyOptions({ actions = ACTION_NAMES }: { actions?: Action[] }): JSX.Element {
  const [waiting, setWaiting] = useState<Slot | null>(null);

  useLayoutEffect(() => {
    if (!waiting) return;
    const take = (event: KeyboardEvent): void => {
      const { code, repeat, ctrlKey, altKey, metaKey } = event;
      const shortcut = (ctrlKey || altKey || metaKey) && !objectionTo(waiting.action, code);
      // A keyboard on the screen gives no position.
      if (repeat || shortcut || ["Tab", "", "Unidentified"].includes(code)) return;
      event.preventDefault();
      if (answer(waiting, code)) setWaiting(null);
    };
    addEventListener("keydown", take, { capture: true });
    return () => removeEventListener("keydown", take, { capture: true });
  }, [waiting]);

  function keyButton(action: Action, place: number): JSX.Element {
    const code = keysOf(options.value.keys, action)[place];
    const listening = waiting?.action === action && waiting.place === place;
    const shown = listening ? "Press a key" : code ? keyLabel(code) : "none";
    return (
      <button
        key={place}
        type="button"
        class={code || listening ? "" : "faint"}
        aria-label={`${ACTIONS[action].label}, ${place === 0 ? "first" : "second"} key: ${shown}`}
        onClick={() => setWaiting({ action, place })}
        onBlur={() => listening && setWaiting(null)}
      >
        {shown}
      </button>
    );
  }

  return (
    <>
      <small>
        Choose a key, then press its replacement, Backspace to clear it, or Esc to keep it. Gamepad
        buttons are in brackets.
      </small>
      <div class="columns keys">
        {actions.map((action) => (
          <div key={action} class="field">
            <span>
              {ACTIONS[action].label}{" "}
              <span class="faint">
                {buttonsOf(action).map((button) => `[${buttonLabel(button)}]`)}
              </span>
            </span>
            {[0, 1].map((place) => keyButton(action, place))}
          </div>
        ))}
      </div>
    </>
  );
}
