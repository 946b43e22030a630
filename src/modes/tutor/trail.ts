/** What the player has heard and seen of one foe. Times are the clock in seconds. */
import { behaviorOf } from "../../behaviors/registry.ts";
import { boxMs, type SleeperSettings } from "../../behaviors/sleeper.ts";
import type { Building } from "../../building/building.ts";
import type { Door } from "../../core/vocabulary.ts";
import type { Cue, Sighting } from "../../night/player-view.ts";
import type { Foe } from "./foe.ts";

/** No box is heard while it is fuller than this. */
const HEARD_BOX_PERCENT = 50;
/** Early enough that a whole wait behind the mask still leaves time to wind. */
const LOW_BOX_PERCENT = 60;
export const FULL_BOX_PERCENT = 98;

export class Trail {
  readonly foe: Foe;
  /** The room in which it was last seen, and when. */
  room: number | null = null;
  seenAt = -Infinity;
  heardAt = -Infinity;
  /** When a search for it last ended, whether or not it was found. */
  soughtAt = 0;
  near = false;
  /** The entrance at which it was seen waiting. */
  seenWaiting: Door | null = null;
  runningFor: Door | null = null;
  /** A quiet one has come near, and can reach any entrance without another sound. */
  lurking = false;
  /** A runner's finished stages, and when they were last known. */
  stage = { finished: 0, at: 0 };
  /** At least this much is left in a sleeper's box. Null once it has woken. */
  wound: number | null = 100;
  /** Its box has seemed low, and has not been wound since. A look that finds it fuller changes nothing. */
  private wasLow = false;
  private readonly building: Building;
  /** The entrances at which it may be waiting, and until when. */
  private readonly suspected = new Map<Door, number>();
  /** When each entrance was last known to be clear of it. */
  private readonly clearAt = new Map<Door, number>();
  private left: { t: number; door: Door | null } | null = null;
  private now = 0;

  constructor(foe: Foe, building: Building) {
    this.foe = foe;
    this.building = building;
  }

  get needsWinding(): boolean {
    return this.wound !== null && this.wound < (this.wasLow ? FULL_BOX_PERCENT : LOW_BOX_PERCENT);
  }

  /** The soonest that it could come in, if it is at an entrance. */
  get dueAt(): number {
    return this.heardAt + (this.foe.walks?.doorWait[0] ?? 0);
  }

  /** `woundBy` is the percent that the player has wound into its box meanwhile. */
  passTo(seconds: number, woundBy: number): void {
    const { kind, animatronic, boldest } = this.foe;
    if (kind === "sleeper" && this.wound !== null) {
      const playsMs = boxMs(animatronic.settings as SleeperSettings, boldest);
      const change = woundBy || (-100_000 * (seconds - this.now)) / playsMs;
      this.wound = Math.min(100, Math.max(0, this.wound + change));
      this.wasLow = woundBy === 0 && this.needsWinding;
    }
    this.now = seconds;
    for (const [door, until] of this.suspected) if (seconds > until) this.clear(door);
  }

  hear({ t, kind, door, distance }: Cue): void {
    const { walks, stoppers } = this.foe;
    const from = door ?? this.seenWaiting;
    this.heardAt = t;
    this.near = distance === "near";
    this.runningFor = kind === "running" ? (door ?? null) : null;
    this.lurking = false;
    this.seenWaiting = null;
    this.suspected.clear();
    this.clearAt.clear();
    if (kind === "running") this.wound = null;
    if (kind === "unwinding") this.wound = Math.min(this.wound ?? 0, HEARD_BOX_PERCENT);
    if (kind === "retreat" || kind === "bang") {
      this.left = { t, door: from };
      this.stage = { finished: 0, at: t };
    } else if (walks && this.near) {
      this.lurking = walks.tell === "quiet";
      const doors = [...stoppers.keys()].filter((each) => each === (door ?? each));
      for (const each of this.lurking ? [] : doors) {
        if (this.mayStepTo(each, t)) this.suspected.set(each, t + walks.doorWait[1]);
      }
    }
  }

  see({ room: id, stage, wound, running }: Sighting): void {
    const { building, foe, now } = this;
    const room = building.room(id);
    const door = foe.territory.doorFrom(room);
    this.room = room;
    this.seenAt = this.soughtAt = now;
    this.near = building.isNear(room);
    this.lurking &&= this.near;
    if (stage !== undefined) this.stage = { finished: stage, at: now };
    if (wound !== undefined || running) this.wound = wound ?? null;
    for (const other of foe.stoppers.keys()) if (other !== door) this.clear(other);
    if (!door || !foe.walks || !this.mayBeAt(door)) return;
    if (!this.suspected.has(door)) this.suspected.set(door, now + foe.walks.doorWait[1]);
    this.seenWaiting = door;
  }

  /** It is not waiting at that entrance now. */
  clear(door: Door): void {
    this.suspected.delete(door);
    this.clearAt.set(door, this.now);
    if (this.seenWaiting === door) this.seenWaiting = null;
  }

  /** Whether it may be waiting there, or running for it. A look holds good for `graceSeconds`. */
  mayBeAt(door: Door, graceSeconds = 0): boolean {
    if (!this.foe.stoppers.has(door)) return false;
    if (this.runningFor === door || this.suspected.has(door)) return true;
    if (!this.lurking || this.seenWaiting) return false;
    return this.now - (this.clearAt.get(door) ?? -Infinity) > graceSeconds;
  }

  /** The entrance that it has been turned away from in this tick, if the player can tell. */
  justLeft(): Door | null {
    return this.left?.t === this.now ? this.left.door : null;
  }

  /** The step that comes with a retreat leads away from that entrance, and seldom to another. */
  private mayStepTo(door: Door, t: number): boolean {
    if (this.left?.t !== t) return true;
    const { building } = this;
    const { animatronic, territory, stoppers } = this.foe;
    const room = building.doorRooms[door];
    const returns = behaviorOf(animatronic).returnsTo?.(animatronic.settings);
    const homes = returns ? [...returns, ...animatronic.starts] : [];
    const others = [...stoppers.keys()].map((each) => building.doorRooms[each]);
    return (
      door !== this.left.door &&
      (homes.includes(building.id(room)) ||
        others.some((other) => territory.open().steps[other].includes(room)))
    );
  }
}
