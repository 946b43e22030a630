import { clamp } from "../core/clamp.ts";
import { TICK_MS, toMs } from "../core/time.ts";
import type { GameMap, Point } from "../building/game-map.ts";
import type { NightEvent } from "../night/events.ts";
import type { Inspection } from "../night/night.ts";
import type { PlayerView } from "../night/player-view.ts";
import { type Debrief, debrief } from "../replay/debrief/debrief.ts";
import type { UseSpan } from "../night/log.ts";
import type { Playback } from "../replay/playback.ts";
import { rewind, type Tape } from "../replay/tape.ts";
import { type Threat, threatsIn } from "../replay/threats.ts";
import { finish, type Winding, windTo } from "../replay/winding.ts";
import { type Survey, surveyOf } from "./survey.ts";

export type CueEvent = NightEvent & { type: "cue" };

export interface Frame {
  view: PlayerView;
  inspection: Inspection;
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
  /** If the earliest events did not fit: the clock from which they are kept. */
  readonly keptFromSeconds: number | null;
  private playback: Playback;

  /** Throws a TapeError if the tape does not play out as it was recorded. */
  constructor(tape: Tape, { log, power, keptFromSeconds }: Survey = finish(surveyOf(tape))) {
    const { events } = log;
    this.events = events;
    this.tape = tape;
    this.playback = rewind(tape);
    this.map = this.playback.night.map;
    this.keptFromSeconds = keptFromSeconds;
    this.startSeconds = this.playback.night.nowMs / 1000;
    this.endSeconds = tape.endSeconds;
    this.cues = events.filter((event) => event.type === "cue");
    this.spans = log.spans(this.endSeconds);
    this.threats = threatsIn(events, this.endSeconds);
    this.debrief = debrief(this.map, log);
    this.power = power;
  }

  /** The last tick at or before `seconds`, within the tape. */
  clamp(seconds: number): number {
    const within = clamp(seconds, this.startSeconds, this.endSeconds);
    return (Math.floor(toMs(within) / TICK_MS) * TICK_MS) / 1000;
  }

  frameAt(seconds: number): Frame {
    finish(this.windTo(seconds));
    return this.frame();
  }

  /** Wherever the winding has got to. */
  frame(): Frame {
    const { night } = this.playback;
    return { view: night.view(), inspection: night.inspect() };
  }

  /** The newest first. */
  latestEvents(seconds: number, count: number): NightEvent[] {
    const end = this.events.findLastIndex(({ t }) => t <= seconds) + 1;
    return this.events.slice(Math.max(0, end - count), end).reverse();
  }

  /** The rules run only forward, so going back is playing from the start. */
  windTo(seconds: number): Winding {
    const clockMs = toMs(this.clamp(seconds));
    if (clockMs < this.playback.night.nowMs) this.playback = rewind(this.tape);
    return windTo(this.playback, clockMs);
  }
}
