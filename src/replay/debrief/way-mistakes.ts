/** What went wrong out in the building: with a seal, the lure, a box or a system. */
import { Building } from "../../building/building.ts";
import { linkName, nameOf, roomName, secondsLabel } from "../../building/wording.ts";
import { toMs, TICK_MS } from "../../core/time.ts";
import type { System } from "../../core/vocabulary.ts";
import type { SealSettings } from "../../tools/seal/seal.ts";
import { type EventOf, eventsOf, spansAfter } from "./account.ts";
import type { Catch, Mistake } from "./catch.ts";
import { REBOOT_TIP } from "./entrance-mistakes.ts";

/** Only the end of its way counts: what happened before that, the player had time to mend. */
const LAST_STEPS = 4;
const RECENT_SECONDS = 30;

export function wayMistake(fatal: Catch): Mistake | null {
  if (fatal.kind === "sleeper") return shortWinding(fatal);
  for (const step of fatal.steps.slice(-LAST_STEPS).reverse()) {
    const mistake = luredNearer(fatal, step) ?? lostSeal(fatal, step);
    if (mistake) return mistake;
  }
  return fatal.stoppers.length === 0 ? idleLure(fatal) : null;
}

function shortWinding(fatal: Catch): Mistake | null {
  const { steps, tell, lastChance, name } = fatal;
  const wound = spansAfter(fatal, "wind", tell?.t ?? 0).filter(({ on }) => on === steps[0].from);
  if (wound.length === 0) return null;
  if (wound[0].from >= lastChance) {
    const late = secondsLabel(wound[0].from - lastChance);
    return { text: `You began to wind it ${late} after ${name} woke.` };
  }
  return { text: "You wound it, but only a little.", tip: "keep winding until the box is full." };
}

function luredNearer(fatal: Catch, { t, from, to }: EventOf<"moved">): Mistake | null {
  const { map, name, territory, animatronic } = fatal;
  const building = Building.of(map);
  const hops = territory.open().hopsToOffice();
  if (!animatronic.settings.lured || hops[building.room(to)] >= hops[building.room(from)]) {
    return null;
  }
  const played = eventsOf(fatal, "tool").some(
    (event) => event.did === "played" && event.t === t && event.on === to,
  );
  if (!played) return null;
  return {
    text: `Your lure in ${roomName(map, to)} drew ${name} nearer.`,
    tip: `play the lure in a room behind ${name}, never in one on the way to the office.`,
  };
}

/** The player sealed the link that this step crossed, or began to. */
function lostSeal(fatal: Catch, { t, from, to }: EventOf<"moved">): Mistake | null {
  const { map, name } = fatal;
  const joins = (link: { from: string; to: string }): boolean =>
    (link.from === from && link.to === to) || (link.from === to && link.to === from);
  const orders = eventsOf(fatal, "command").flatMap(({ command, refused, t: at }) =>
    command.type === "seal" && !refused && at < t ? { ...command, at } : [],
  );
  const order = orders.findLast((each) => each.shut && joins(each));
  if (!order) return null;
  const way = linkName(map, from, to);
  const place = String(map.links.findIndex(joins));
  const held = spansAfter(fatal, "seal", order.at).findLast(
    (span) => span.on === place && span.from <= t,
  );
  if (t - (held?.to ?? order.at) > RECENT_SECONDS) return null;
  const { seconds, atOnce } = map.tools.seal as SealSettings;
  const shutsAt = order.at + seconds;
  const next = orders.find((each) => each.at >= order.at && each.shut && !joins(each));
  const undone = orders.some((each) => each.at >= order.at && !each.shut && joins(each));
  if (undone) return { text: `You unsealed ${way}, and ${name} came through it.` };
  if (held) {
    if (!eventsOf(fatal, "tool").some(({ did, t: at }) => did === "shut" && at === held.to)) {
      return null;
    }
    const most = atOnce === 1 ? "one seal holds" : `${atOnce} seals hold`;
    return {
      text: `A newer seal opened ${way}, and ${name} came through it.`,
      tip: `only ${most} at a time. See who is behind a seal before you shut another.`,
    };
  }
  const tip = `a seal takes ${secondsLabel(seconds)} to shut. Start early, and keep the monitor up.`;
  if (toMs(shutsAt) > toMs(t)) return { text: `${name} was through ${way} before it shut.`, tip };
  const cause = next && next.at < shutsAt ? "You began another seal" : "You left the monitor";
  return { text: `${cause} before ${way} had shut, which canceled it.`, tip };
}

/** A lure was played after the tell, and it did not follow. */
function idleLure(fatal: Catch): Mistake | null {
  const { map, name, animatronic, territory, steps, tell } = fatal;
  const lure = eventsOf(fatal, "tool").findLast(({ tool }) => tool === "lure");
  if (!lure || lure.t < (tell?.t ?? 0)) return null;
  if (!animatronic.settings.lured) return { text: `${name} does not follow the lure.` };
  const building = Building.of(map);
  const stood = steps.find(({ t }) => toMs(t) > toMs(lure.t) - TICK_MS);
  if (!stood || stood.to === lure.on) return null;
  const room = roomName(map, lure.on);
  if (!territory.open().steps[building.room(stood.from)].includes(building.room(lure.on))) {
    return { text: `Your lure in ${room} was not in a room that ${name} could step into.` };
  }
  if (lure.did !== "failed") return null;
  return {
    text: `Your lure in ${room} went unheeded, as one sometimes does.`,
    tip: `lure ${name} back while there is still time for a second try.`,
  };
}

/** What kept the player from answering: a reboot, or a system that had failed. */
export function hindrance(fatal: Catch): Mistake | null {
  const { since, lastChance, stoppers, animatronic } = fatal;
  const reboot = spansAfter(fatal, "reboot", since).findLast(({ from }) => from < lastChance);
  if (reboot && (reboot.to >= lastChance - 1 || reboot.to - since > (lastChance - since) / 2)) {
    return { text: `You were busy rebooting the ${reboot.on}.`, tip: REBOOT_TIP };
  }
  const { tell: sounds = "door", lured } = animatronic.settings;
  return (
    (stoppers.length === 0 && lured ? failure(fatal, "lure") : null) ??
    (sounds === "door" ? null : failure(fatal, "cameras"))
  );
}

function failure(fatal: Catch, system: System): Mistake | null {
  const last = eventsOf(fatal, "tool").findLast(
    ({ tool, on }) => tool === "reboot" && on === system,
  );
  // One that failed at the last moment had already left the player most of the warning.
  const halfway = ((fatal.tell?.t ?? 0) + fatal.lastChance) / 2;
  if (last?.did !== "failed" || last.t > halfway) return null;
  const leap = eventsOf(fatal, "leaped").find(({ t, broke }) => t === last.t && broke === system);
  const ago = `${secondsLabel(fatal.endSeconds - last.t)} before`;
  if (!leap) {
    const tip = `reboot the ${system} in a quiet moment, before the wear reaches its end.`;
    return { text: `The ${system} had failed ${ago}.`, tip };
  }
  const phantom = nameOf(fatal.map, leap.who);
  return {
    text: `${phantom} had leaped and broken the ${system} ${ago}.`,
    tip: `look away as soon as ${phantom} whispers, and reboot what is broken.`,
  };
}
