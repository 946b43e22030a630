import { clamp } from "../core/clamp.ts";
import { TICK_MS, toMs } from "../core/time.ts";
import type { Door } from "../core/vocabulary.ts";
import type { GameMap, Point } from "../building/game-map.ts";
import type { NightEvent } from "../night/events.ts";
import type { Inspection } from "../night/night.ts";
import type { PlayerView } from "../night/player-view.ts";
import { type Debrief, debrief } from "../replay/debrief.ts";
import { NightLog, type UseSpan } from "../night/log.ts";
import type { Playback } from "../replay/playback.ts";
import { playTape, rewind, type Tape } from "../replay/tape.ts";

export type CueEvent = NightEvent & { type: "cue" };

/** From when someone began to wait at a door, or to run for it, until they came in or were blocked. */
export interface Threat {
  who: string;
  door: Door;
  from: number;
  to: number;
}

export interface Frame {
  view: PlayerView;
  inspection: Inspection;
}

const POWER_SAMPLES = 600;

function threatsIn(events: readonly NightEvent[], endSeconds: number): Threat[] {
  const threats: Threat[] = [];
  const open = new Map<string, Threat>();
  const close = (who: string, t: number): void => {
    const threat = open.get(who);
    if (threat) threat.to = t;
    open.delete(who);
  };
  for (const event of events) {
    const begins = event.type === "waiting" || (event.type === "cue" && event.kind === "running");
    if (begins && event.door) {
      const threat = { who: event.who, door: event.door, from: event.t, to: endSeconds };
      threats.push(threat);
      open.set(event.who, threat);
    } else if (event.type === "blocked") {
      close(event.who, event.t);
    } else if (event.type === "blackout") {
      for (const who of open.keys()) close(who, event.t);
    }
  }
  return threats;
}

/** A tape on the player: all that happened in it, and the state at any moment. */
export class Reel {
  readonly tape: Tape;
  readonly map: GameMap;
  readonly events: NightEvent[];
  readonly cues: CueEvent[];
  readonly spans: UseSpan[];
  readonly threats: Threat[];
  /** Seconds and percent. */
  readonly power: Point[];
  readonly debrief: Debrief;
  readonly startSeconds: number;
  readonly endSeconds: number;
  private playback: Playback;

  /** Throws a TapeError if the tape does not play out as it was recorded. */
  constructor(tape: Tape) {
    const log = new NightLog();
    const { events } = log;
    this.events = events;
    this.tape = tape;
    this.map = playTape(tape, { log }).map;
    this.playback = rewind(tape);
    this.startSeconds = this.playback.night.nowMs / 1000;
    this.endSeconds = tape.endSeconds;
    this.cues = events.filter((event) => event.type === "cue");
    this.spans = log.spans(this.endSeconds);
    this.threats = threatsIn(events, this.endSeconds);
    this.debrief = debrief(this.map, log);
    this.power = Array.from({ length: POWER_SAMPLES + 1 }, (_, sample) => {
      const length = this.endSeconds - this.startSeconds;
      const view = this.windTo(this.startSeconds + (length * sample) / POWER_SAMPLES).night.view();
      return [view.seconds, view.power];
    });
  }

  /** The last tick at or before `seconds`, within the tape. */
  clamp(seconds: number): number {
    const within = clamp(seconds, this.startSeconds, this.endSeconds);
    return (Math.floor(toMs(within) / TICK_MS) * TICK_MS) / 1000;
  }

  frameAt(seconds: number): Frame {
    const { night } = this.windTo(seconds);
    return { view: night.view(), inspection: night.inspect() };
  }

  /** The newest first. */
  latestEvents(seconds: number, count: number): NightEvent[] {
    const end = this.events.findLastIndex(({ t }) => t <= seconds) + 1;
    return this.events.slice(Math.max(0, end - count), end).reverse();
  }

  /** The rules run only forward, but fast enough that going back is playing from the start. */
  private windTo(seconds: number): Playback {
    const clockMs = toMs(this.clamp(seconds));
    if (clockMs < this.playback.night.nowMs) this.playback = rewind(this.tape);
    this.playback.runUntil(clockMs);
    return this.playback;
  }
}
