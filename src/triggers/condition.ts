import type { When } from "../building/trigger.ts";
import { Random } from "../core/random.ts";
import { NEVER_MS, TICK_MS, ticksUntil, toMs } from "../core/time.ts";
import type { Mover } from "../engine/mover.ts";
import { PERCENT } from "../engine/power.ts";
import { storyNight } from "../engine/setup.ts";
import type { World } from "../engine/world.ts";
import { NONE } from "../graph/graph.ts";

/** One trigger's `when`, during one night. */
export class Condition {
  /** It cannot hold before this. Once it is spent, never. */
  fromMs: number;
  /** It hangs on more than the clock, the hour and the flags, so any tick may make it hold. */
  readonly restless: boolean;
  private readonly world: World;
  private readonly when: When;
  private readonly index: number;
  private readonly watchedRoom: number;
  private readonly visitor: Mover | undefined;
  private readonly visitedRoom: number;
  private toWatchMs: number;
  private random: Random | null = null;

  constructor(world: World, when: When, index: number) {
    const { building, setup } = world;
    const tonight = storyNight(building.map, setup);
    this.world = world;
    // Every one has the same fields in the same order, so the engine reads them quickly.
    const { hour, watched, powerBelow, flag, notFlag, won, chance, every } = when;
    this.when = { hour, watched, powerBelow, flag, notFlag, won, chance, every };
    this.index = index;
    this.restless = !!watched || !!when.in || powerBelow !== undefined;
    this.watchedRoom = when.watched ? building.room(when.watched.room) : NONE;
    this.visitor = world.movers.find(({ id }) => id === when.in?.who);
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

  /** The rest can change only in a tick that is played in full anyway. */
  ticksToDeadline(): number {
    const { world, when } = this;
    let ticks = world.nowMs < this.fromMs ? ticksUntil(world.nowMs, this.fromMs) : Infinity;
    if (this.watching) ticks = Math.min(ticks, ticksUntil(0, this.toWatchMs));
    if (when.powerBelow === undefined) return ticks;
    return Math.min(ticks, world.ticksToPowerBelow(when.powerBelow * PERCENT));
  }

  pass(ticks: number): void {
    if (this.watching) this.toWatchMs = Math.max(0, this.toWatchMs - ticks * TICK_MS);
  }

  state(): unknown {
    return [this.fromMs, this.toWatchMs, this.random?.state];
  }

  private get watching(): boolean {
    return this.toWatchMs > 0 && this.world.watchedRoom === this.watchedRoom && !this.spent;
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
      (when.flag === undefined || flags.has(when.flag)) &&
      (when.notFlag === undefined || !flags.has(when.notFlag))
    );
  }
}
