import type { GameMap } from "../../building/game-map.ts";
import type { NightEvent } from "../../night/events.ts";
import type { NightLog, UseSpan } from "../../night/log.ts";

/** All that happened in a night that is over. */
export interface Account {
  map: GameMap;
  events: readonly NightEvent[];
  spans: UseSpan[];
  losses: NightLog["losses"];
  endSeconds: number;
}

export type EventOf<Type extends NightEvent["type"]> = Extract<NightEvent, { type: Type }>;

export function accountOf(map: GameMap, log: NightLog): Account {
  const { events, losses } = log;
  const endSeconds = events.at(-1)?.t ?? 0;
  return { map, events, losses, endSeconds, spans: log.spans(endSeconds) };
}

export function eventsOf<Type extends NightEvent["type"]>(
  { events }: Account,
  type: Type,
): EventOf<Type>[] {
  return events.filter((event): event is EventOf<Type> => event.type === type);
}

/** Those that were still going on at some time after `seconds`. */
export function spansAfter({ spans }: Account, tool: string, seconds: number): UseSpan[] {
  return spans.filter((span) => span.tool === tool && span.to > seconds);
}

export function times(count: number): string {
  return ["once", "twice"][count - 1] ?? `${count} times`;
}
