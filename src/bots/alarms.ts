import { mapped } from "../core/mapped.ts";
import { NEVER_MS, TICK_MS, toMs } from "../core/time.ts";
import type { Door } from "../core/vocabulary.ts";
import type { Cue, PlayerView } from "../night/player-view.ts";
import type { Briefing } from "./briefing.ts";
import { doorRoomHeard, type WalkerFoe } from "./foes.ts";

/** Someone may come in by this door, between two times. */
export interface Alarm {
  who: string;
  door: Door;
  earliestMs: number;
  latestMs: number;
  /** How to find out whether it is really there. Null if it is, or if nothing would show it. */
  check: "light" | "camera" | null;
  room: string | null;
}

/** All that the expert deduces from cues: who may be at which door, and when it would come in. */
export class Alarms {
  list: Alarm[] = [];
  private readonly briefing: Briefing;
  private readonly usesCameras: boolean;
  /** For each walker, how many of its next cues cannot come from a door room. */
  private readonly harmlessCues: number[];

  constructor(briefing: Briefing, usesCameras: boolean) {
    this.briefing = briefing;
    this.usesCameras = usesCameras;
    this.harmlessCues = mapped(briefing.walkers, (foe) => foe.harmlessFirstCues);
  }

  /** Any sound means that its maker has moved on from where the last one left it. */
  hear(cue: Cue): void {
    const { walkers, runners } = this.briefing;
    this.drop((alarm) => alarm.who === cue.who);
    if (cue.kind === "running") {
      const foe = runners.find(({ id }) => id === cue.who);
      if (!foe) return;
      const atMs = toMs(cue.t) + foe.warningMs;
      const times = { earliestMs: atMs, latestMs: atMs + TICK_MS };
      this.list.push({ who: foe.id, door: foe.door, ...times, check: null, room: null });
      return;
    }
    const index = walkers.findIndex(({ id }) => id === cue.who);
    if (index < 0) return;
    if (cue.kind === "retreat") this.harmlessCues[index] = Number(!walkers[index].retreatsToDoor);
    else if (this.harmlessCues[index] > 0) this.harmlessCues[index]--;
    else this.suspect(walkers[index], cue);
  }

  /** Settles the alarms that the light or the camera can now speak to. */
  look(view: PlayerView): void {
    for (let i = 0; i < this.list.length; i++) {
      const alarm = this.list[i];
      if (alarm.check === null) continue;
      const inSight = view.monitor
        ? view.camera === alarm.room
        : view.light === alarm.door && alarm.check === "light";
      if (!inSight) continue;
      alarm.check = null;
      if (!view.seen.some(({ who }) => who === alarm.who)) alarm.latestMs = 0;
    }
  }

  expire(nowMs: number): void {
    if (this.nextExpiryMs() <= nowMs) this.drop((alarm) => alarm.latestMs <= nowMs);
  }

  nextExpiryMs(): number {
    let dueMs = NEVER_MS;
    for (let i = 0; i < this.list.length; i++) dueMs = Math.min(dueMs, this.list[i].latestMs);
    return dueMs;
  }

  toCheckBy(check: "light" | "camera"): Alarm | null {
    for (let i = 0; i < this.list.length; i++)
      if (this.list[i].check === check) return this.list[i];
    return null;
  }

  /** The soonest one at an open door. */
  mostUrgent(view: PlayerView): Alarm | null {
    let urgent: Alarm | null = null;
    for (let i = 0; i < this.list.length; i++) {
      const alarm = this.list[i];
      if (urgent && urgent.earliestMs <= alarm.earliestMs) continue;
      if (!view.shut.includes(alarm.door)) urgent = alarm;
    }
    return urgent;
  }

  /** A shut door that nobody can come in by before `untilMs`. */
  needlessDoor(view: PlayerView, untilMs: number): Door | undefined {
    if (view.shut.length === 0) return undefined;
    return view.shut.find((door) =>
      this.list.every((alarm) => alarm.door !== door || alarm.earliestMs > untilMs),
    );
  }

  private drop(done: (alarm: Alarm) => boolean): void {
    if (this.list.length > 0) this.list = this.list.filter((alarm) => !done(alarm));
  }

  private suspect(foe: WalkerFoe, cue: Cue): void {
    const room = doorRoomHeard(foe, cue);
    if (!room || !cue.door) return;
    const byCamera = this.usesCameras && room.camera !== null ? "camera" : null;
    this.list.push({
      who: foe.id,
      door: cue.door,
      earliestMs: toMs(cue.t) + this.briefing.leastWaitMs(foe),
      latestMs: toMs(cue.t) + this.briefing.mostWaitMs(foe) + TICK_MS,
      check: foe.hidesFromLight ? byCamera : "light",
      room: room.id,
    });
  }
}
