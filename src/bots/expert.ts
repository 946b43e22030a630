import { NEVER_MS, toMs } from "../core/time.ts";
import type { Cue, PlayerView } from "../night/player-view.ts";
import { Alarms } from "./alarms.ts";
import type { Bot, Kit, Move, Sight } from "./bot.ts";
import { Ears } from "./ears.ts";
import type { RunnerFoe } from "./foes.ts";
import { HUMAN_LIMITS, toLight, toSavePower, toSetDoor, toWatch } from "./hands.ts";
import { RunnerWatch } from "./runner-watch.ts";

export const EXPERT_REACTION_MS = 300;

const { betweenCommandsMs, monitorFlipMs, readCameraMs, readLightMs } = HUMAN_LIMITS;

/** Time to shut all three doors, should they fall due together. */
const SHUT_LEAD_MS = 2 * betweenCommandsMs + 50;

/** Up, one camera, and down again. */
const MONITOR_TRIP_MS = 2 * monitorFlipMs + readCameraMs;

/**
 * Follows every cue, checks the ones that could mean a door room, shuts a door only for the
 * moments when someone could come in, and looks at a runner just often enough to hold it.
 */
export class Expert implements Bot {
  private readonly kit: Kit;
  private readonly ears = new Ears();
  private readonly alarms: Alarms;
  private readonly watches: RunnerWatch<RunnerFoe>[] = [];
  private hour = -1;
  /** The room that it has set out to see on camera, until it has read the picture. */
  private errand: string | null = null;

  constructor(kit: Kit, sight: Sight) {
    this.kit = kit;
    this.alarms = new Alarms(kit.briefing, sight === "all");
    for (const foe of kit.briefing.runners) {
      if (sight !== "none" && foe.lair !== null) this.watches.push(new RunnerWatch(foe, foe.lair));
    }
  }

  notice(view: PlayerView, nowMs: number): void {
    const { cues } = view;
    const { watches } = this;
    for (let i = 0; i < cues.length; i++) this.ears.hear(cues[i], nowMs + EXPERT_REACTION_MS);
    for (let i = 0; i < watches.length; i++) watches[i].reckon(view, nowMs);
    if (view.hour !== this.hour) this.beginHour(view.hour);
  }

  private beginHour(hour: number): void {
    this.hour = hour;
    const levels = this.kit.briefing.levelsAt(hour);
    for (const watch of this.watches) watch.level = levels[watch.foe.index];
  }

  decide(view: PlayerView, nowMs: number): Move {
    this.think(view, nowMs);
    this.errand ??= this.roomToWatch(nowMs);
    const urgent = this.alarms.mostUrgent(view);
    const shutMs = urgent ? urgent.earliestMs - SHUT_LEAD_MS - this.busyMs(view) : NEVER_MS;
    if (urgent && shutMs <= nowMs) return toSetDoor(view, urgent.door, true);
    const move = this.runErrands(view, nowMs);
    if (typeof move !== "number") return move;
    return Math.min(move, shutMs, this.ears.nextMs, this.alarms.nextExpiryMs());
  }

  private think(view: PlayerView, nowMs: number): void {
    for (let cue = this.ears.take(nowMs); cue; cue = this.ears.take(nowMs)) this.hear(cue);
    if (nowMs >= this.kit.hands.readMs) {
      this.alarms.look(view);
      if (view.monitor && view.camera === this.errand) this.errand = null;
    }
    this.alarms.expire(nowMs);
  }

  private hear(cue: Cue): void {
    this.alarms.hear(cue);
    if (cue.kind !== "running") return;
    for (const watch of this.watches) if (watch.foe.id === cue.who) watch.ran(toMs(cue.t));
  }

  private roomToWatch(nowMs: number): string | null {
    let due: RunnerWatch | null = null;
    const { watches } = this;
    for (let i = 0; i < watches.length; i++) {
      if (watches[i].dueMs() <= (due ? due.dueMs() : nowMs)) due = watches[i];
    }
    if (due) return due.lair;
    return this.alarms.toCheckBy("camera")?.room ?? null;
  }

  /** How long its next errand could keep it from the doors. */
  private busyMs(view: PlayerView): number {
    if (view.monitor) return readCameraMs + monitorFlipMs;
    return this.errand === null ? readLightMs : MONITOR_TRIP_MS;
  }

  private runErrands(view: PlayerView, nowMs: number): Move {
    const needless = this.alarms.needlessDoor(view, nowMs + SHUT_LEAD_MS + 2 * MONITOR_TRIP_MS);
    if (needless && (!view.monitor || this.errand === null)) {
      return toSetDoor(view, needless, false);
    }
    if (this.errand !== null) return toWatch(view, this.errand) ?? this.kit.hands.readMs;
    const unchecked = this.alarms.toCheckBy("light");
    return unchecked ? toLight(view, unchecked.door) : this.rest(view, nowMs);
  }

  /** With nothing else to do, it winds a watched runner all the way back, then saves power. */
  protected rest(view: PlayerView, nowMs: number): Move {
    let wakeMs = NEVER_MS;
    let windingMs = nowMs;
    for (let i = 0; i < this.watches.length; i++) {
      const watch = this.watches[i];
      if (view.monitor && view.camera === watch.lair) {
        windingMs = Math.max(windingMs, watch.woundBackMs());
      } else {
        wakeMs = Math.min(wakeMs, watch.dueMs());
      }
    }
    return windingMs > nowMs ? Math.min(windingMs, wakeMs) : (toSavePower(view) ?? wakeMs);
  }
}
