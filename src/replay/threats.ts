import type { Door } from "../core/vocabulary.ts";
import type { NightEvent } from "../night/events.ts";

/** From when someone began to wait at a door, or to run for it, until they came in or left. */
export interface Threat {
  who: string;
  door: Door;
  from: number;
  to: number;
}

export function threatsIn(events: readonly NightEvent[], endSeconds: number): Threat[] {
  const threats: Threat[] = [];
  const open = new Map<string, Threat>();
  /** A step ends a wait, as when it is lured away, but not a run. */
  const waiting = new Set<string>();
  const close = (who: string, t: number): void => {
    const threat = open.get(who);
    if (threat) threat.to = t;
    open.delete(who);
  };
  for (const event of events) {
    const begins = event.type === "waiting" || (event.type === "cue" && event.kind === "running");
    if (begins && event.door) {
      close(event.who, event.t);
      const threat = { who: event.who, door: event.door, from: event.t, to: endSeconds };
      threats.push(threat);
      open.set(event.who, threat);
      if (event.type === "waiting") waiting.add(event.who);
    } else if (event.type === "blocked" || (event.type === "cue" && event.kind === "retreat")) {
      close(event.who, event.t);
    } else if (event.type === "moved" && waiting.delete(event.who)) {
      close(event.who, event.t);
    } else if (event.type === "blackout") {
      for (const who of open.keys()) close(who, event.t);
    }
  }
  return threats;
}
