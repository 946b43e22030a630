/** Tells the player how a night ended, and what would have saved them. */
import type { GameMap } from "../../building/game-map.ts";
import { doorName, secondsLabel, wallClock } from "../../building/wording.ts";
import type { NightLog } from "../../night/log.ts";
import type { Cue } from "../../night/player-view.ts";
import { type Catch, catchIn } from "./catch.ts";
import { entranceMistake } from "./entrance-mistakes.ts";
import { powerOut } from "./power-out.ts";
import { type Account, accountOf, eventsOf, times } from "./account.ts";
import { tipAgainst } from "./tips.ts";
import { hindrance, wayMistake } from "./way-mistakes.ts";

export interface Debrief {
  headline: string;
  /** Whole sentences. After a lost night, the last one is a tip. */
  details: string[];
  /** The cue that began the fatal wait or run, or the running down of a box. */
  missedCue: Cue | null;
}

/** `map` is the map as it was played that night. */
export function debrief(map: GameMap, log: NightLog): Debrief {
  const account = accountOf(map, log);
  const outcome = eventsOf(account, "ended").at(-1)?.outcome;
  if (outcome === "caught") return caught(catchIn(account));
  if (outcome === "power-out") return { ...powerOut(account), missedCue: null };
  const headline = outcome ? "You made it to 6 AM." : "The night was not over.";
  return { headline, details: outcome ? survival(account) : [], missedCue: null };
}

function caught(fatal: Catch): Debrief {
  const { map, name, door, tell, endSeconds } = fatal;
  const headline = `${name} came in by ${doorName(door, map)} at ${wallClock(map, endSeconds)}.`;
  if (!tell) return { headline, details: [], missedCue: null };
  // Where nothing at the entrance could have helped, the night was lost out in the building.
  const [first, second] =
    fatal.stoppers.length > 0 ? [entranceMistake, wayMistake] : [wayMistake, entranceMistake];
  const mistake = first(fatal) ?? second(fatal) ?? hindrance(fatal);
  return {
    headline,
    details: [
      `The tell was ${soundOf(fatal, tell)}.` +
        ` It left you ${secondsLabel(fatal.lastChance - tell.t)} to ${deedOf(fatal)}.`,
      ...(mistake ? [mistake.text] : []),
      `Tip: ${mistake?.tip ?? tipAgainst(fatal)}`,
    ],
    missedCue: tell,
  };
}

function soundOf({ map, animatronic }: Catch, { kind, door }: Cue): string {
  const place = door ? doorName(door, map) : "the office";
  if (kind === "unwinding") return "the music box running down";
  if (kind === "running") return `the sound of running toward ${place}`;
  const sound = `${kind === "laugh" ? "a laugh" : "footsteps"} near ${place}`;
  return animatronic.settings.tell === "quiet" ? `${sound}, and then silence` : sound;
}

function deedOf({ map, kind, stoppers: [stopper], tell, door }: Catch): string {
  if (kind === "sleeper") return map.tools.wind ? "wind it" : "act";
  if (stopper === "door") return `shut ${tell?.door === door ? "it" : doorName(door)}`;
  return { mask: "put on the mask", flash: "use the flashlight" }[stopper] ?? "act";
}

function survival(account: Account): string[] {
  const blocks = eventsOf(account, "blocked");
  return account.map.animatronics.flatMap(({ id, name }) => {
    const ways = {
      door: `shut ${name} out`,
      mask: `fooled ${name} with the mask`,
      flash: `drove ${name} off with the flashlight`,
    };
    const deeds = Object.entries(ways).flatMap(([way, deed]) => {
      const count = blocks.filter(({ who, by = "door" }) => who === id && by === way).length;
      return count === 0 ? [] : `${deed} ${times(count)}`;
    });
    return deeds.length === 0 ? [] : `You ${new Intl.ListFormat("en-US").format(deeds)}.`;
  });
}
