/** The pace of a night, with the expert at the desk. */
import { playNight } from "../../src/bots/play.ts";
import { threatsIn } from "../../src/bots/threats.ts";
import { Building } from "../../src/building/building.ts";
import type { GameMap } from "../../src/building/game-map.ts";
import { NightLog } from "../../src/night/log.ts";

interface Demand {
  /** Who or what makes it. One cannot overlap itself. */
  by: string;
  from: number;
  to: number;
}

/** What a phantom, a seal or a lure takes to answer. */
const MOMENT_SECONDS = 1;

/**
 * Someone waits at an entrance or runs at one; a `quiet` or unstoppable one is near; a phantom
 * shows; or the guard winds, reboots, seals or lures. In order of starting.
 */
function demandsIn(map: GameMap, log: NightLog, endSeconds: number): Demand[] {
  const building = Building.of(map);
  const { walkers } = threatsIn(building);
  const demands: Demand[] = log
    .spans(endSeconds)
    .filter(({ tool }) => tool === "wind" || tool === "reboot")
    .map(({ tool, from, to }) => ({ by: tool, from, to }));
  const open = new Map<string, Demand>();
  const set = (by: string, on: boolean, t: number): void => {
    const demand = open.get(by);
    if (on === (demand !== undefined)) return;
    if (demand) {
      demand.to = t;
      open.delete(by);
    } else {
      open.set(by, { by, from: t, to: endSeconds });
      demands.push(open.get(by) as Demand);
    }
  };
  const moment = (by: string, t: number): unknown =>
    demands.push({ by, from: t, to: t + MOMENT_SECONDS });
  for (const event of log.events) {
    const { t } = event;
    if (event.type === "waiting") set(event.who, true, t);
    else if (event.type === "blocked") set(event.who, false, t);
    else if (event.type === "appeared") moment(event.who, t);
    else if (event.type === "cue" && event.kind === "running") set(event.who, true, t);
    else if (event.type === "cue" && event.kind === "retreat") set(event.who, false, t);
    else if (event.type === "moved") {
      const walker = walkers.find(({ id }) => id === event.who);
      const stalks = walker?.unstoppable || walker?.settings.tell === "quiet";
      if (walker) set(event.who, stalks && building.isNear(building.room(event.to)), t);
    } else if (event.type === "command") {
      const { command } = event;
      if (command.type === "lure" || (command.type === "seal" && command.shut))
        moment(command.type, t);
    }
  }
  return demands.filter(({ from, to }) => to > from).sort((a, b) => a.from - b.from);
}

function longestSilence({ events }: NightLog, fromSeconds: number): number {
  const waiting = new Set<string>();
  let [longest, since] = [0, fromSeconds];
  for (const event of events) {
    if (!["cue", "waiting", "blocked", "ended"].includes(event.type)) continue;
    if (waiting.size === 0) longest = Math.max(longest, event.t - since);
    since = Math.max(since, event.t);
    if (event.type === "waiting") waiting.add(event.who);
    else if ("who" in event && (event.type === "blocked" || event.type === "cue"))
      waiting.delete(event.who);
  }
  return longest;
}

export interface Pace {
  /** When the first demand comes. */
  firstSeconds: number;
  /** How often one begins while another is under way. */
  overlapsPerMinute: number;
  /** The longest time with no sound and nobody at an entrance, from the first demand on. */
  silenceSeconds: number;
}

export function paceOf(map: GameMap, night: number, seed: number): Pace {
  const log = new NightLog();
  const played = playNight(map, { night, seed }, "expert", { log });
  const seconds = played.nowMs / 1000;
  const demands = demandsIn(played.map, log, seconds);
  const firstSeconds = demands.at(0)?.from ?? Infinity;
  const overlaps = demands.filter(({ by, from }, index) =>
    demands.slice(0, index).some((other) => other.by !== by && other.to > from),
  );
  return {
    firstSeconds,
    overlapsPerMinute: (60 * overlaps.length) / seconds,
    silenceSeconds: longestSilence(log, firstSeconds),
  };
}
