import type { When } from "../building/trigger.ts";
import { Random } from "../core/random.ts";
import { NEVER_MS, NEVER_TICKS, TICK_MS, ticksUntil, toMs } from "../core/time.ts";
import type { Mover } from "../engine/mover.ts";
import { PERCENT } from "../engine/power.ts";
import { storyNight } from "../engine/setup.ts";
import type { World } from "../engine/world.ts";
import { NONE } from "../graph/graph.ts";

/** One trigger's `when`, during one night. */
export class Condition {
  /** It cannot hold before this. Once it is spent, never. */
  fromMs: number;
  /** It hangs on the power, or on the time spent watching a room. */
  readonly gauged: boolean;
  /** The one whom it waits for in a room. */
  readonly visitor: Mover | undefined;
  /** Its place in the map's list. */
  readonly index: number;
  private readonly world: World;
  private readonly when: When;
  private readonly watchedRoom: number;
  private readonly visitedRoom: number;
  private toWatchMs: number;
  private random: Random | null = null;

  constructor(world: World, when: When, index: number) {
    const { building, setup } = world;
    const tonight = storyNight(building.map, setup);
    this.world = world;
    this.when = when;
    this.index = index;
    this.gauged = !!when.watched || when.powerBelow !== undefined;
    this.watchedRoom = when.watched ? building.room(when.watched.room) : NONE;
    this.visitor = when.in && world.movers.find(({ id }) => id === when.in?.who);
    this.visitedRoom = when.in ? building.room(when.in.room) : NONE;
    const { night = tonight } = when;
    const isTonight = Array.isArray(night) ? night.includes(tonight) : night === tonight;
    this.fromMs = isTonight ? toMs(when.seconds ?? 0) : NEVER_MS;
    this.toWatchMs = toMs(when.watched?.seconds ?? 0);
  }

  get spent(): boolean {
    return this.fromMs === NEVER_MS;
  }

  /** True if it fires now. Holding uses it up, whether or not its chance comes off. */
  take(flags: ReadonlySet<string>): boolean {
    if (!this.holds(flags)) return false;
    const { world, when } = this;
    this.fromMs = when.every === undefined ? NEVER_MS : world.nowMs + toMs(when.every);
    this.toWatchMs = toMs(when.watched?.seconds ?? 0);
    if (when.chance === undefined) return true;
    // Three quarters off the seed, so that no id of an animatronic can name the same stream.
    this.random ??= new Random(world.setup.seed + 0.75, `trigger ${this.index}`);
    return this.random.chance(when.chance);
  }

  /** Until its gauge gets to the mark. The rest can change only in a tick that is played in full. */
  ticksToDeadline(): number {
    const { powerBelow } = this.when;
    const ticks = this.watching ? ticksUntil(0, this.toWatchMs) : NEVER_TICKS;
    if (powerBelow === undefined) return ticks;
    return Math.min(ticks, this.world.ticksToPowerBelow(powerBelow * PERCENT));
  }

  /** True if its gauge may have got to the mark. */
  pass(ticks: number): boolean {
    const { powerBelow } = this.when;
    if (!this.watching) return powerBelow !== undefined && this.world.power < powerBelow * PERCENT;
    this.toWatchMs = Math.max(0, this.toWatchMs - ticks * TICK_MS);
    return this.toWatchMs === 0;
  }

  /** While they do not, its time needs no deadline: only a trigger that fires changes a flag. */
  flagsHold(flags: ReadonlySet<string>): boolean {
    const { flag, notFlag } = this.when;
    return (
      (flag === undefined || flags.has(flag)) && (notFlag === undefined || !flags.has(notFlag))
    );
  }

  state(): unknown {
    return [this.fromMs, this.toWatchMs, this.random?.state];
  }

  private get watching(): boolean {
    return this.world.watchedRoom === this.watchedRoom && this.toWatchMs > 0 && !this.spent;
  }

  private holds(flags: ReadonlySet<string>): boolean {
    const { world, when, visitor } = this;
    return (
      world.nowMs >= this.fromMs &&
      world.hoursPassed >= (when.hour ?? 0) &&
      this.toWatchMs === 0 &&
      (!when.won || world.panel.outcome === "survived") &&
      (!visitor || (visitor.room === this.visitedRoom && !visitor.asleep)) &&
      (when.powerBelow === undefined || world.power < when.powerBelow * PERCENT) &&
      this.flagsHold(flags)
    );
  }
}
