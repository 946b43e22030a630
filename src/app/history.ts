/**
 * The browser's Back and Forward. Leaving the title screen adds one entry, however deep the player
 * then goes. Back takes one step, and returns to that entry if there are more steps to take: a new
 * entry made without a click would have Chromium skip the whole game on the next Back.
 */
import { computed } from "@preact/signals";
import { currentContext, press, release } from "../input/controls.ts";
import type { NightRequest } from "../modes/night-request.ts";
import { closePopup, popup } from "../ui/kit/popup.tsx";
import { settleAddress, sharedLink } from "./address.ts";
import { type FlowEvent, go, isPage, type ScreenName, toTitle, where } from "./flow.ts";
import { chosen } from "./shelf.ts";
import { followPastedLink } from "./start.ts";
import { unfinishedNights } from "./unfinished-nights.ts";

interface Entry {
  /** How many of the game's entries lie behind it. */
  depth: number;
  screen: ScreenName;
}

const screen = computed(() => where.value.screen);

let depth = currentEntry()?.depth ?? 0;
/** The screen from which Back leaves the site: the title, or whatever a link has opened. */
let home: ScreenName | null = depth > 0 ? "title" : null;
/** On the way forward again, after a step back. */
let returning = false;
/** What Forward reopens, where the screen's name is not enough. */
let left: { screen: ScreenName; event: FlowEvent } | null = null;

function currentEntry(): Entry | null {
  const state = history.state as Partial<Entry> | null;
  return typeof state?.depth === "number" ? (state as Entry) : null;
}

/** Makes the history and the address agree with the screen. */
function record(): void {
  const now = screen.value;
  if (returning || now === "starting" || now === "warning") return;
  if (now === "title") home = now;
  // A game that an address starts needs an entry behind it too, for Back to pause it.
  home ??= now === "night" || now === "arcade" ? "title" : now;
  try {
    if (depth === 0 && now !== home) {
      history.pushState({ depth: 1, screen: now }, "");
      depth = 1;
    } else history.replaceState({ depth, screen: now }, "");
    // A map that is still broken keeps the address, whose night starts once it is mended.
    if (now === "editor" || (now === "title" && chosen.value)) settleAddress(now);
  } catch {
    // A sandbox may refuse, and so does Safari after many changes in a row.
  }
}

function tap(action: "back" | "pause"): void {
  press("browser", action);
  release("browser");
}

function leaveNight(): void {
  go({ type: where.value.request?.mode === "playtest" ? "to-editor" : "title" });
}

function stepBack(): void {
  const { step, tape } = where.value;
  if (popup.value) closePopup();
  else if (step === "intro" || step === "playing") go({ type: "pause" });
  else if (step === "options" || step === "review") go({ type: "back" });
  else if (step) leaveNight();
  else if (currentContext() === "arcade") tap("pause");
  else if (screen.value === "editor" && document.querySelector(".ed-dialog")) tap("back");
  else {
    if (screen.value === "review" && tape)
      left = { screen: "review", event: { type: "review", tape } };
    toTitle();
  }
}

/** A night that the address began is stored nowhere, so Forward must be told how far it got. */
export function rememberNight(request: NightRequest | null): void {
  left = request && { screen: "night", event: { type: "play", request } };
}

function offerNights(): void {
  if (unfinishedNights().length > 0) go({ type: "offer" });
}

function reopen(name: ScreenName): void {
  if (left?.screen === name) go(left.event);
  else if (name === "night" || name === "offer") offerNights();
  else if (name === "editor") go({ type: "edit", start: { kind: "last" } });
  else if (name === "arcade") go({ type: "arcade", start: { kind: "menu" } });
  else if (isPage(name) && name !== "ending") go({ type: "open", page: name });
}

function onBack(): void {
  if (sharedLink() && screen.value !== "night") return followPastedLink();
  // The game's own buttons have come home already, so this entry is no stop on the way out.
  if (screen.value === home && !popup.value) return history.back();
  // Nothing is recorded on an entry that is about to be left.
  returning = true;
  stepBack();
  returning = screen.value !== home;
  if (returning) history.forward();
}

function onPopState(): void {
  const entry = currentEntry();
  const from = depth;
  // An entry with no state is new: a link has been pasted into the address.
  depth = entry?.depth ?? from + 1;
  if (!entry) history.replaceState({ depth, screen: screen.value }, "");
  if (returning && entry) returning = false;
  else if (depth < from && home) onBack();
  else {
    returning = false;
    if (sharedLink()) followPastedLink();
    else if (entry && screen.value === home) reopen(entry.screen);
  }
  record();
}

export function connectHistory(): void {
  history.replaceState({ depth, screen: "starting" }, "");
  addEventListener("popstate", onPopState);
  // A quick second Back leaves the site halfway through a step, and the browser may keep the page.
  addEventListener("pagehide", () => (returning = false));
  screen.subscribe(record);
}
