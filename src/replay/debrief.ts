/** Tells the player how a night ended, and what would have saved them. */
import type { Door } from "../core/vocabulary.ts";
import type { GameMap } from "../building/game-map.ts";
import type { NightEvent } from "../night/events.ts";
import type { Cue } from "../night/player-view.ts";
import { bangCost, PERCENT } from "../engine/power.ts";
import type { NightLog, UseSpan } from "../night/log.ts";
import { toolboxOf } from "../night/toolbox.ts";
import { doorName, nameOf, secondsLabel, wallClock } from "../building/wording.ts";

export interface Debrief {
  headline: string;
  /** Whole sentences. After a lost night, the last one is a tip. */
  details: string[];
  /** The cue that began the fatal wait or run. */
  missedCue: Cue | null;
}

interface Story {
  map: GameMap;
  events: readonly NightEvent[];
  spans: UseSpan[];
  endSeconds: number;
}

/** Each tell comes with the door that it threatens. */
type Tell = Cue & { door: Door };

export function debrief(map: GameMap, log: NightLog): Debrief {
  const { events } = log;
  const endSeconds = events.at(-1)?.t ?? 0;
  const story = { map, events, endSeconds, spans: log.spans(endSeconds) };
  const outcome = events.findLast((event) => event.type === "ended")?.outcome;
  if (outcome === "caught") return caught(story);
  if (outcome === "power-out") return powerOut(story);
  const headline = outcome ? "You made it to 6 AM." : "The night was not over.";
  return { headline, details: outcome ? survival(story) : [], missedCue: null };
}

function caught(story: Story): Debrief {
  const { map, events, endSeconds } = story;
  const who = events.findLast((event) => event.type === "moved")?.who ?? "";
  const came = `${nameOf(map, who)} came in`;
  const when = wallClock(map, endSeconds);
  const heard = events.filter((event) => event.type === "cue").findLast((cue) => cue.who === who);
  if (!heard?.door) return { headline: `${came} at ${when}.`, details: [], missedCue: null };
  const { type: _, ...cue } = heard;
  const tell = { ...cue, door: heard.door };
  const warning = secondsLabel(endSeconds - tell.t);
  return {
    headline: `${came} by ${doorName(tell.door)} at ${when}.`,
    details: [
      `The tell was ${soundOf(tell)}. It left you ${warning} to shut it.`,
      ...(mistake(story, tell) ?? [tipAgainst(map, tell)]),
    ],
    missedCue: tell,
  };
}

function soundOf({ kind, door }: Tell): string {
  if (kind === "running") return `the sound of running toward ${doorName(door)}`;
  return `${kind === "laugh" ? "a laugh" : "footsteps"} near ${doorName(door)}`;
}

/** What the player did with the warning, and the tip for it, if they heeded it at all. */
function mistake({ events, spans, endSeconds }: Story, { t, door }: Tell): string[] | null {
  const shuts = spans.filter((span) => span.tool === "doors").filter((span) => span.to > t);
  const lastShut = shuts.findLast((span) => span.on === door);
  const tried = events.findLast(
    (event) =>
      event.type === "command" &&
      event.command.type === "door" &&
      event.command.door === door &&
      event.command.shut,
  );
  const refused =
    tried &&
    tried.t >= (lastShut?.to ?? t) &&
    spans.some(({ tool, from, to }) => tool === "monitor" && from <= tried.t && tried.t < to);
  if (refused) {
    return [
      "You reached for it with the monitor up.",
      "Tip: the doors work only while the monitor is down.",
    ];
  }
  if (lastShut) {
    return [
      `You had it shut, but opened it ${secondsLabel(endSeconds - lastShut.to)} too soon.`,
      "Tip: keep a door shut until you hear a bang, or someone turning away.",
    ];
  }
  const other = shuts.find((span) => span.from >= t);
  if (!other) return null;
  return [
    `You shut ${doorName(other.on as Door)} instead.`,
    "Tip: every sound comes from the side of its door. Captions name the door too.",
  ];
}

function tipAgainst(map: GameMap, { who, kind, door }: Tell): string {
  const name = nameOf(map, who);
  const { start, settings } = map.animatronics.find(({ id }) => id === who) ?? {};
  if (kind === "running") {
    const lair = map.rooms.find(({ id, camera }) => id === start && camera !== null);
    const watch = lair ? ` Watching ${lair.name} holds ${name} back.` : "";
    return `Tip: when you hear running, shut ${doorName(door)} at once.${watch}`;
  }
  return settings?.hidesFromLight
    ? `Tip: the light never shows ${name}. Check the camera outside that door, or just shut it.`
    : "Tip: after a sound nearby, turn on that side's light. If someone is there, shut the door.";
}

interface Drain {
  text: string;
  tip: string;
  percent: number;
}

function powerOut(story: Story): Debrief {
  const { map, events, endSeconds } = story;
  const dark = events.findLast((event) => event.type === "blackout" && event.phase === "dark");
  const drains = [...toolDrains(story), ...bangDrains(story)].sort((a, b) => b.percent - a.percent);
  const tip = drains[0]?.tip ?? "nothing was switched on. This night drains faster than it ends.";
  return {
    headline: `The power ran out at ${wallClock(map, dark?.t ?? endSeconds)}.`,
    details: [...drains.slice(0, 3).map(({ text }) => text), `Tip: ${tip}`],
    missedCue: null,
  };
}

function toolDrains({ map, spans }: Story): Drain[] {
  const totals = new Map<string, { tip: string; seconds: number; bars?: number }>();
  for (const tool of toolboxOf(map).tools) {
    for (const { on, from, to } of spans.filter((span) => span.tool === tool.name)) {
      const words = tool.drainInWords?.(map, on);
      if (!words) continue;
      const seconds = (totals.get(words.use)?.seconds ?? 0) + to - from;
      totals.set(words.use, { ...words, seconds });
    }
  }
  return [...totals].flatMap(([use, { tip, seconds, bars = 1 }]) => {
    const text = `You had ${use} for ${lengthLabel(seconds)}.`;
    return seconds < 1 ? [] : { text, tip, percent: seconds * bars * map.rules.drainPerBar };
  });
}

function bangDrains({ map, events }: Story): Drain[] {
  const bangs = events.filter((event) => event.type === "cue").filter((at) => at.kind === "bang");
  return map.animatronics.flatMap(({ id, name }) => {
    const own = bangs.filter(({ who }) => who === id);
    if (own.length === 0) return [];
    const percent = own.reduce((sum, _, earlier) => sum + bangCost(earlier) / PERCENT, 0);
    return {
      text: `${name} banged on the door ${times(own.length)}, at a cost of ${percent}%.`,
      tip: `each bang costs more than the last. Watch ${name} on the camera to delay the next.`,
      percent,
    };
  });
}

function survival({ map, events }: Story): string[] {
  const blocks = events.filter((event) => event.type === "blocked");
  return map.animatronics.flatMap(({ id, name }) => {
    const count = blocks.filter(({ who }) => who === id).length;
    return count === 0 ? [] : `You shut ${name} out ${times(count)}.`;
  });
}

function times(count: number): string {
  return ["once", "twice"][count - 1] ?? `${count} times`;
}

/** "4 min 7 s", since "4:07" would pass for a time of night. */
function lengthLabel(seconds: number): string {
  const whole = Math.round(seconds);
  return whole < 60 ? `${whole} s` : `${Math.floor(whole / 60)} min ${whole % 60} s`;
}
