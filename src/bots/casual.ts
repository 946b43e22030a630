import { NEVER_MS, toMs } from "../core/time.ts";
import type { Door } from "../core/vocabulary.ts";
import type { Cue, PlayerView } from "../night/player-view.ts";
import type { Bot, Kit, Move } from "./bot.ts";
import { Ears } from "./ears.ts";
import { doorRoomHeard, type WalkerFoe } from "./foes.ts";
import { toLight, toSavePower, toSetDoor, toWatch } from "./hands.ts";

type RangeMs = readonly [least: number, most: number];

export const CASUAL_HABITS = {
  missedCues: 0.1,
  reactionMs: [800, 2000],
  betweenRoundsMs: [2000, 5000],
  onCameraMs: [1000, 2500],
  opensLateMs: [2000, 5000],
} as const;

/** A door's light, or a room's camera. */
type Stop = { door: Door; room: null } | { door: null; room: string };

/** Why a door is shut, and until when. */
interface Worry {
  who: string;
  door: Door;
  openMs: number;
}

/** Makes rounds of the lights and cameras, shuts a door on sight, and is slow to open it again. */
export class Casual implements Bot {
  private readonly kit: Kit;
  private readonly ears = new Ears();
  private worries: Worry[] = [];
  /** What cues have made it want to check. These come before the rest of its round. */
  private readonly checks: Stop[] = [];
  private round: Stop[] = [];
  private nextRoundMs: number;
  /** The stop that it is at, and when it will leave if that is a camera. */
  private stop: Stop | null = null;
  private leaveMs = NEVER_MS;
  /** The door room on the side of the last laugh. */
  private laughRoom: string | null = null;

  constructor(kit: Kit) {
    this.kit = kit;
    this.nextRoundMs = this.draw(CASUAL_HABITS.betweenRoundsMs);
  }

  notice(view: PlayerView, nowMs: number): void {
    for (const cue of view.cues) {
      if (this.kit.random.chance(CASUAL_HABITS.missedCues)) continue;
      this.ears.hear(cue, nowMs + this.draw(CASUAL_HABITS.reactionMs));
    }
  }

  decide(view: PlayerView, nowMs: number): Move {
    for (let cue = this.ears.take(nowMs); cue; cue = this.ears.take(nowMs)) this.hear(cue, nowMs);
    if (nowMs >= this.kit.hands.readMs) this.look(view, nowMs);
    const move = this.mindDoors(view, nowMs) ?? this.patrol(view, nowMs);
    if (typeof move !== "number") return move;
    let wakeMs = Math.min(move, this.ears.nextMs);
    for (const { openMs } of this.worries) wakeMs = Math.min(wakeMs, openMs);
    return wakeMs;
  }

  /** Danger takes it off a camera at once, but opening a door can wait until it has looked. */
  private mindDoors(view: PlayerView, nowMs: number): Move | null {
    if (this.worries.length === 0 && view.shut.length === 0) return null;
    this.worries = this.worries.filter(({ openMs }) => openMs > nowMs);
    const danger = this.worries.find(({ door }) => !view.shut.includes(door));
    if (danger) {
      if (view.monitor && this.leaveMs !== NEVER_MS) this.finishStop(nowMs);
      return toSetDoor(view, danger.door, true);
    }
    if (view.monitor && this.stop?.room) return null;
    const needless = view.shut.find((door) => this.worries.every((worry) => worry.door !== door));
    return needless ? toSetDoor(view, needless, false) : null;
  }

  private hear(cue: Cue, nowMs: number): void {
    const { walkers, runners } = this.kit.briefing;
    if (cue.kind === "bang" || cue.kind === "retreat") return this.relax(cue.who, nowMs);
    const runner = runners.find(({ id }) => id === cue.who);
    if (runner) return this.worry(runner.id, runner.door, toMs(cue.t) + runner.warningMs);
    const foe = walkers.find(({ id }) => id === cue.who);
    const room = foe && doorRoomHeard(foe, cue);
    if (!foe || !room || !cue.door) return;
    if (cue.kind === "laugh" && room.camera !== null) this.laughRoom = room.id;
    if (!foe.hidesFromLight) this.check({ door: cue.door, room: null });
    else if (room.camera !== null) this.check({ door: null, room: room.id });
    else this.worry(foe.id, cue.door, toMs(cue.t) + this.kit.briefing.mostWaitMs(foe));
  }

  private check(stop: Stop): void {
    if (this.checks.some(({ door, room }) => door === stop.door && room === stop.room)) return;
    this.checks.push(stop);
  }

  private look(view: PlayerView, nowMs: number): void {
    if (!view.monitor && !view.light) return;
    const { briefing } = this.kit;
    for (const foe of briefing.walkers) {
      const door = this.doorInSight(view, foe);
      if (!door) continue;
      if (view.seen.some(({ who }) => who === foe.id)) {
        this.worry(foe.id, door, nowMs + briefing.mostWaitMs(foe));
      } else {
        this.relax(foe.id, nowMs, door);
      }
    }
    for (const { id, door, lair, warningMs } of briefing.runners) {
      const gone = view.monitor && view.camera === lair && !view.seen.some(({ who }) => who === id);
      if (gone) this.worry(id, door, nowMs + warningMs);
    }
  }

  /** The door whose room is in sight, in a way that would show this walker. */
  private doorInSight(view: PlayerView, foe: WalkerFoe): Door | undefined {
    if (view.light) {
      return !foe.hidesFromLight && foe.doorRooms[view.light] ? view.light : undefined;
    }
    return view.camera === null ? undefined : foe.doorsByRoom.get(view.camera);
  }

  /** Should it miss the retreat, it opens the door some time after the visit must have ended. */
  private worry(who: string, door: Door, goneMs: number): void {
    this.worries = this.worries.filter((worry) => worry.who !== who || worry.door !== door);
    this.worries.push({ who, door, openMs: goneMs + this.draw(CASUAL_HABITS.opensLateMs) });
  }

  private relax(who: string, nowMs: number, door?: Door): void {
    for (const worry of this.worries) {
      if (worry.who !== who || (door && worry.door !== door)) continue;
      if (worry.openMs - nowMs <= CASUAL_HABITS.opensLateMs[1]) continue;
      worry.openMs = nowMs + this.draw(CASUAL_HABITS.opensLateMs);
    }
  }

  private patrol(view: PlayerView, nowMs: number): Move {
    if (this.stop && this.hasSeen(this.stop, view, nowMs)) this.finishStop(nowMs);
    if (nowMs >= this.nextRoundMs) this.beginRound();
    this.stop ??= this.checks.shift() ?? this.round.shift() ?? null;
    if (!this.stop) return toSavePower(view) ?? this.nextRoundMs;
    if (this.stop.door !== null) return toLight(view, this.stop.door);
    const command = toWatch(view, this.stop.room);
    if (this.leaveMs === NEVER_MS && (!command || command.type === "camera")) {
      this.leaveMs = nowMs + this.draw(CASUAL_HABITS.onCameraMs);
    }
    return command ?? this.leaveMs;
  }

  private hasSeen(stop: Stop, view: PlayerView, nowMs: number): boolean {
    return stop.door ? view.light === stop.door : nowMs >= this.leaveMs;
  }

  private finishStop(nowMs: number): void {
    this.stop = null;
    this.leaveMs = NEVER_MS;
    if (this.round.length === 0 && this.nextRoundMs === NEVER_MS) {
      this.nextRoundMs = nowMs + this.draw(CASUAL_HABITS.betweenRoundsMs);
    }
  }

  private beginRound(): void {
    const { doors, runners } = this.kit.briefing;
    this.round = doors.map((door): Stop => ({ door, room: null }));
    for (const { lair } of runners) this.addCamera(lair);
    this.addCamera(this.laughRoom);
    this.nextRoundMs = NEVER_MS;
  }

  private addCamera(room: string | null): void {
    if (room === null || this.round.some((stop) => stop.room === room)) return;
    this.round.push({ door: null, room });
  }

  private draw(range: RangeMs): number {
    return this.kit.random.between(range[0], range[1]);
  }
}
