/** Gamepads whose buttons the browser cannot name are set up by the player. */
import { signal } from "@preact/signals";
import { currentContext } from "../input/controls.ts";
import { connectedPads, isOdd, type OddPads } from "../input/gamepad.ts";
import { notify } from "../ui/kit/notices.tsx";
import { popup } from "../ui/kit/popup.tsx";
import { layoutOf } from "../ui/pad-layouts.ts";

/** The one that was plugged in or pressed last, for Options to offer. */
export const oddPad = signal<Gamepad | null>(null);

/** Each is asked about once a visit, so that a switch that is always on cannot nag. */
const asked = new Set<string>();
const told = new Set<string>();

export function setUp(pad: Gamepad): void {
  asked.add(pad.id);
  import("../ui/pad-setup.tsx").then(
    ({ setUpPad }) => setUpPad(pad),
    () => notify("The gamepad's setup could not be loaded. Reload the page.", "trouble"),
  );
}

function onUnknown(pad: Gamepad): void {
  if (asked.has(pad.id) || popup.value) return;
  oddPad.value = pad;
  if (currentContext() === "menu") return setUp(pad);
  if (!told.has(pad.id))
    notify("This gamepad must be set up. Pause, and press one of its buttons.");
  told.add(pad.id);
}

export function watchOddPads(): OddPads {
  const look = (): void => void (oddPad.value = connectedPads().findLast(isOdd) ?? null);
  addEventListener("gamepadconnected", look);
  addEventListener("gamepaddisconnected", look);
  return { layoutOf, onUnknown };
}
