import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Action, ACTION_NAMES, ACTIONS } from "../input/actions.ts";
import { conflicts, keysOf, rebind } from "../input/bindings.ts";
import { buttonLabel, keyLabel } from "../input/labels.ts";
import { notify } from "./kit/notices.tsx";
import { options, setOptions } from "./player.ts";

interface Slot {
  action: Action;
  place: number;
}

/** These move the focus or change other keys, and the game never sees them pressed alone. */
const RESERVED = /^(Tab|Control|Alt|Meta)/;

function bind({ action, place }: Slot, code: string): void {
  const { keys } = options.value;
  const changed = rebind(keys, action, place, code);
  setOptions({ keys: changed });
  for (const other of conflicts(keys, action, code)) {
    const left = keysOf(changed, other).map(keyLabel).join(" and ") || "no key: give it one";
    const [taker, loser] = [ACTIONS[action].label, ACTIONS[other].label];
    const why = `${keyLabel(code)} cannot be both "${taker}" and "${loser}".`;
    notify(`${why} "${loser}" now has ${left}.`, "trouble");
  }
}

export function KeyOptions({ actions = ACTION_NAMES }: { actions?: Action[] }): JSX.Element {
  const [waiting, setWaiting] = useState<Slot | null>(null);

  useLayoutEffect(() => {
    if (!waiting) return;
    const take = (event: KeyboardEvent): void => {
      if (event.repeat || RESERVED.test(event.code)) return;
      event.preventDefault();
      // Escape cancels, except to give it back to a pause that has lost it.
      const restores =
        waiting.action === "pause" && !keysOf(options.value.keys, "pause").includes("Escape");
      if (event.code !== "Escape" || restores) bind(waiting, event.code);
      setWaiting(null);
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
        Choose a key, then press its replacement, or Esc to keep it. Gamepad buttons are in
        brackets.
      </small>
      <div class="columns keys">
        {actions.map((action) => (
          <div key={action} class="field">
            <span>
              {ACTIONS[action].label}{" "}
              <span class="faint">
                {ACTIONS[action].buttons.map((button) => `[${buttonLabel(button)}]`)}
              </span>
            </span>
            {[0, 1].map((place) => keyButton(action, place))}
          </div>
        ))}
      </div>
    </>
  );
}
