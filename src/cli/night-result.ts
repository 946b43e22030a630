/** What `simulate` and `replay` both print of a night. */
import { printable, printableJson } from "../json/diagnostic.ts";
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
  if (caught) return `caught by ${nameOf(map, caught.who)} at ${doorName(caught.door, map)}`;
  return outcome ?? "unfinished";
}

function* inWords(night: Night, trace: Iterable<NightEvent>): Generator<string> {
  const { map, setup } = night;
  for (const event of trace) {
    yield `${event.t.toFixed(2).padStart(8)}  ${printable(narrate(map, event))}\n`;
  }
  const view = night.view();
  const when = `${wallClock(map, view.seconds)} (${view.seconds} s)`;
  const result = `${printable(endingOf(night, view))}, ${when}, power ${view.power.toFixed(1)}%`;
  yield `Night ${setup.night}, seed ${setup.seed}: ${result}, hash ${night.hash()}\n`;
}

function* inJson(night: Night, trace: Iterable<NightEvent> | null): Generator<string> {
  const { outcome, caught, seconds, power } = night.view();
  const by = caught?.who ?? null;
  const { seed } = night.setup;
  const result = printableJson({ seed, outcome, by, seconds, power, hash: night.hash() });
  if (!trace) return yield `${result}\n`;
  yield `${result.slice(0, -1)},"trace":[`;
  let comma = "";
  for (const event of trace) {
    yield comma + printableJson(event);
    comma = ",";
  }
  yield "]}\n";
}

/** In pieces, since a trace can be larger than the memory. The last ends with a line break. */
export function resultOf(
  night: Night,
  events: Iterable<NightEvent>,
  { trace, json }: ResultOptions,
): Iterable<string> {
  return json ? inJson(night, trace ? events : null) : inWords(night, trace ? events : []);
}
