/** What went wrong with a door, the mask or the flashlight, once the tell had sounded. */
import { doorName, nameOf, secondsLabel } from "../../building/wording.ts";
import { type Door, HOURS_IN_NIGHT, type Stopper, STOPPERS } from "../../core/vocabulary.ts";
import type { Command } from "../../night/command.ts";
import type { UseSpan } from "../../night/log.ts";
import { threatsIn } from "../threats.ts";
import { eventsOf, spansAfter } from "./account.ts";
import type { Catch, Mistake } from "./catch.ts";

/** For how long after a sound a door that opens is taken to have been opened for it. */
const REACTION_SECONDS = 4;

const NOUNS: Record<Stopper, string> = {
  door: "a door",
  mask: "the mask",
  flash: "the flashlight",
};

export const REBOOT_TIP =
  "nothing else is in reach during a reboot. Start one when nobody is near.";

export function entranceMistake(fatal: Catch): Mistake | null {
  if (fatal.kind === "sleeper") return null;
  return (
    deadBattery(fatal) ?? refused(fatal) ?? tooSoon(fatal) ?? wrongTool(fatal) ?? otherDoor(fatal)
  );
}

/** In its last wait or run, at the entrance that it came in by. */
function usesOf(fatal: Catch, stopper: Stopper): UseSpan[] {
  const spans = spansAfter(fatal, stopper === "door" ? "doors" : stopper, fatal.since);
  return spans.filter(({ on }) => stopper === "mask" || on === fatal.door);
}

function lastUse(fatal: Catch): { stopper: Stopper; to: number } | undefined {
  return fatal.stoppers
    .flatMap((stopper) => usesOf(fatal, stopper).map(({ to }) => ({ stopper, to })))
    .sort((a, b) => b.to - a.to)[0];
}

/** When the flashlight's battery died, unless 6 AM has brought a new one since. */
export function batteryDiedAt(fatal: Catch): number | null {
  const died = eventsOf(fatal, "tool").findLast(({ tool }) => tool === "flash");
  const dawn = eventsOf(fatal, "hour").findLast(({ hour }) => hour % HOURS_IN_NIGHT === 0);
  return died && died.t >= (dawn?.t ?? 0) ? died.t : null;
}

function deadBattery(fatal: Catch): Mistake | null {
  const died = batteryDiedAt(fatal);
  if (died === null || fatal.stoppers.join() !== "flash") return null;
  return {
    text: `The flashlight's battery had died ${secondsLabel(fatal.endSeconds - died)} before.`,
    tip: `only the flashlight stops ${fatal.name} there, so save its battery. Use short presses.`,
  };
}

function stopperOf(command: Command, door: Door): Stopper | null {
  if (command.type === "door") return command.shut && command.door === door ? "door" : null;
  if (command.type === "flash") return command.on && command.door === door ? "flash" : null;
  return command.type === "mask" && command.on ? "mask" : null;
}

function refused(fatal: Catch): Mistake | null {
  const since = lastUse(fatal)?.to ?? fatal.since;
  for (const { t, command, why } of eventsOf(fatal, "command").reverse()) {
    if (t < since) break;
    const stopper = stopperOf(command, fatal.door);
    if (!stopper || !fatal.stoppers.includes(stopper)) continue;
    const reached = `You reached for ${stopper === "door" ? "it" : NOUNS[stopper]}`;
    const works = stopper === "door" ? "the doors work" : `${NOUNS[stopper]} stops ${fatal.name}`;
    if (why === "monitor") {
      const text = `${reached} with the monitor up.`;
      return { text, tip: `${works} only while the monitor is down.` };
    }
    if (why === "mask") {
      return {
        text: `${reached} with the mask on.`,
        tip: `${works} only while your face is bare.`,
      };
    }
    if (why === "reboot") return { text: `${reached} during a reboot.`, tip: REBOOT_TIP };
  }
  return null;
}

function tooSoon(fatal: Catch): Mistake | null {
  const use = lastUse(fatal);
  if (!use) return null;
  const { map, name, door, animatronic } = fatal;
  const early = `${secondsLabel(fatal.endSeconds - use.to)} too soon.`;
  if (use.stopper === "flash" && batteryDiedAt(fatal) !== null) {
    return { text: `You had the flashlight on ${name}, but its battery died ${early}` };
  }
  const [text, keep] = {
    door: [`You had it shut, but opened it ${early}`, "keep a door shut"],
    mask: [`You had the mask on, but took it off ${early}`, "keep the mask on"],
    flash: [`You had the flashlight on, but let go ${early}`, "hold the flashlight there"],
  }[use.stopper];
  const leaves = fatal.kind === "runner" && use.stopper === "door" ? "bang on it" : "turn away";
  const tip = `${keep} until you hear ${name} ${leaves}.`;
  const other = eventsOf(fatal, "cue").findLast(
    (cue) =>
      (cue.kind === "bang" || cue.kind === "retreat") &&
      cue.who !== animatronic.id &&
      (use.stopper === "mask" || (cue.door ?? door) === door) &&
      cue.t <= use.to &&
      cue.t >= Math.max(use.to - REACTION_SECONDS, fatal.since),
  );
  if (!other) return { text, tip };
  const whose = nameOf(map, other.who);
  const heard = other.kind === "bang" ? `The bang was ${whose}'s` : `It was ${whose} who left`;
  const still = fatal.kind === "runner" ? "running" : "there";
  return {
    text: `${text} ${heard}, and ${name} was still ${still}.`,
    tip: `two can come at once, so ${tip}`,
  };
}

function wrongTool(fatal: Catch): Mistake | null {
  const { stoppers, name, door } = fatal;
  const tried = STOPPERS.find((each) => !stoppers.includes(each) && usesOf(fatal, each).length > 0);
  if (!tried) return null;
  const had = tried === "door" ? `${doorName(door)} shut` : `${NOUNS[tried]} on`;
  return { text: `You had ${had}, but ${NOUNS[tried]} does not stop ${name}.` };
}

function otherDoor(fatal: Catch): Mistake | null {
  const { map, tell, since, stoppers, events, endSeconds } = fatal;
  if (!stoppers.includes("door")) return null;
  const shuts = spansAfter(fatal, "doors", since);
  const rival = threatsIn(events, endSeconds).find(
    ({ who, door, from, to }) =>
      who !== fatal.animatronic.id &&
      to > since &&
      shuts.some((span) => span.on === door && span.from <= to && span.to > from),
  );
  if (rival) {
    return {
      text: `You shut ${doorName(rival.door)} on ${nameOf(map, rival.who)}, but both had to be shut.`,
      tip: "two can come at once. With one door shut, go on listening for the others.",
    };
  }
  const other = shuts.find(({ from }) => from >= since);
  if (!other) return null;
  const text = `You shut ${doorName(other.on as Door)} instead.`;
  if (fatal.animatronic.settings.tell === "quiet" || tell?.door !== fatal.door) return { text };
  return { text, tip: "that sound comes from the side of its door. Captions name the door too." };
}
