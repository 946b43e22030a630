/** What `simulate` and `replay` both print of a night. */
import { printable } from "../json/diagnostic.ts";
import type { NightEvent } from "../night/events.ts";
import type { Night } from "../night/night.ts";
import type { PlayerView } from "../night/player-view.ts";
import { narrate } from "../replay/narrate.ts";
import { doorName, nameOf, wallClock } from "../building/wording.ts";

export interface ResultOptions {
  trace?: boolean;
  json?: boolean;
}

export const TRACE_HELP = "also print every event: moves, cues, stages and commands";
export const JSON_HELP = "print a line of JSON for each night";

function endingOf({ map }: Night, { outcome, caught }: PlayerView): string {
  if (caught) return `caught by ${nameOf(map, caught.who)} at ${doorName(caught.door)}`;
  return outcome ?? "unfinished";
}

function inWords(night: Night, trace: readonly NightEvent[]): string {
  const { map, setup } = night;
  const view = night.view();
  const when = `${wallClock(map, view.seconds)} (${view.seconds} s)`;
  const result = `${endingOf(night, view)}, ${when}, power ${view.power.toFixed(1)}%`;
  const lines = trace.map((event) => `${event.t.toFixed(2).padStart(8)}  ${narrate(map, event)}`);
  lines.push(`Night ${setup.night}, seed ${setup.seed}: ${result}, hash ${night.hash()}`);
  return lines.map(printable).join("\n");
}

/** Ends with a line break. */
export function resultOf(
  night: Night,
  events: NightEvent[],
  { trace, json }: ResultOptions,
): string {
  if (!json) return `${inWords(night, trace ? events : [])}\n`;
  const { outcome, caught, seconds, power } = night.view();
  const by = caught?.who ?? null;
  const result = { seed: night.setup.seed, outcome, by, seconds, power, hash: night.hash() };
  return `${JSON.stringify(trace ? { ...result, trace: events } : result)}\n`;
}
