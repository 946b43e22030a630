import { NEVER_MS, TICK_MS, ticksUntil } from "../core/time.ts";
import type { Mover } from "../engine/mover.ts";
import type { Outcome } from "../engine/senses.ts";
import type { Gauge, Timer } from "../engine/tool.ts";
import type { World } from "../engine/world.ts";
import { NONE } from "../graph/graph.ts";
import type { Story } from "../triggers/story.ts";

const isGauge = <T extends Timer>(timer: T): timer is T & Gauge => "pass" in timer;

/**
 * Moves a night's clock: a tick at a time, or in leaps that have the same result. Its loops count
 * by index, and tools and movers each have their own, which lets V8 inline what they call.
 */
export class Clockwork {
  private readonly world: World;
  private readonly story: Story | null;
  private readonly timers: Timer[] = [];
  /** The movers that are not gauges. */
  private readonly roamers: Mover[] = [];
  private readonly toolGauges: Gauge[] = [];
  private readonly moverGauges: Gauge[] = [];
  /** The tools' timers that are not gauges. */
  private readonly alarms: Timer[] = [];
  /** The next tick that must be played in full. 0 until it has been worked out. */
  private deadlineMs = 0;
  /** The soonest of the roamers' deadlines, which no command moves, and of their chances. */
  private roamersDueMs = NEVER_MS;
  private chanceMs = NEVER_MS;

  constructor(world: World, story: Story | null) {
    this.world = world;
    this.story = story;
    for (const { timer } of world.tools) {
      if (!timer) continue;
      this.timers.push(timer);
      if (isGauge(timer)) this.toolGauges.push(timer);
      else this.alarms.push(timer);
    }
    for (const mover of world.movers) {
      if (isGauge(mover)) this.moverGauges.push(mover);
      else this.roamers.push(mover);
    }
    this.noteRoamers();
  }

  /** Call it after a command, which may have moved any deadline. */
  disturb(): void {
    this.deadlineMs = 0;
  }

  /** In this order: the clock, the power, the tools, the animatronics in file order, the triggers. */
  playTick(): void {
    const { world, timers } = this;
    const { movers } = world;
    this.deadlineMs = 0;
    world.pass(1);
    const { nowMs } = world;
    const wasPowered = world.panel.powered;
    world.checkClock();
    if (!wasPowered && world.panel.powered) this.resumeMovers();
    world.checkPower();
    for (let i = 0; i < timers.length; i++) {
      if (nowMs >= timers[i].idleUntilMs && world.isRunning) timers[i].tick();
    }
    for (let i = 0; i < movers.length; i++) {
      const mover = movers[i];
      const due = nowMs >= mover.idleUntilMs || nowMs >= mover.nextChanceMs;
      if (due && world.isRunning) mover.tick();
    }
    if (this.story && world.isRunning) this.story.tick();
    this.noteRoamers();
    if (world.panel.outcome) this.end(world.panel.outcome);
  }

  /** Goes on to the limit, or to the end of the first tick that has a deadline or any news. */
  leap(limitMs: number): void {
    const { world } = this;
    if (this.deadlineMs === 0) this.deadlineMs = this.findDeadlineMs();
    const untilMs = Math.min(limitMs, this.deadlineMs - TICK_MS);
    if (world.nowMs < untilMs) {
      if (!world.panel.powered) world.pass(ticksUntil(world.nowMs, untilMs));
      else if (!this.roam(untilMs)) return;
    }
    if (world.nowMs < limitMs) this.playTick();
  }

  /** Plays ticks in which only walkers can act, and tells the gauges at the end. False if cut short. */
  private roam(untilMs: number): boolean {
    const { world, deadlineMs } = this;
    const fromMs = world.nowMs;
    let visited = false;
    let waits = false;
    do {
      world.pass(ticksUntil(world.nowMs, Math.min(untilMs, this.chanceMs)));
      if (world.nowMs < this.chanceMs) break;
      this.takeChances();
      visited = this.story !== null && this.story.visitorHasMoved();
      waits = this.roamersDueMs < deadlineMs;
    } while (world.nowMs < untilMs && !world.news && !visited && !waits);
    this.passGauges(((world.nowMs - fromMs) / TICK_MS) | 0);
    if (visited) {
      this.story?.takeTurns();
      this.noteRoamers();
    }
    // Someone may have stepped into the flashlight's beam.
    if (visited || waits || world.flashedRoom !== NONE) this.deadlineMs = 0;
    return !(visited || waits || world.news);
  }

  private takeChances(): void {
    const { world, roamers } = this;
    let chanceMs = NEVER_MS;
    for (let i = 0; i < roamers.length; i++) {
      const roamer = roamers[i];
      if (world.nowMs >= roamer.nextChanceMs) {
        roamer.tick();
        this.roamersDueMs = Math.min(this.roamersDueMs, roamer.idleUntilMs);
      }
      chanceMs = Math.min(chanceMs, roamer.nextChanceMs);
    }
    this.chanceMs = chanceMs;
  }

  private noteRoamers(): void {
    const { roamers } = this;
    this.roamersDueMs = this.chanceMs = NEVER_MS;
    for (let i = 0; i < roamers.length; i++) {
      this.roamersDueMs = Math.min(this.roamersDueMs, roamers[i].idleUntilMs);
      this.chanceMs = Math.min(this.chanceMs, roamers[i].nextChanceMs);
    }
  }

  private findDeadlineMs(): number {
    const { world, toolGauges, moverGauges, alarms, story } = this;
    let ticks = world.ticksToDeadline();
    if (world.panel.powered) {
      let dueMs = this.roamersDueMs;
      for (let i = 0; i < alarms.length; i++) dueMs = Math.min(dueMs, alarms[i].idleUntilMs);
      for (let i = 0; i < toolGauges.length; i++) {
        const gauge = toolGauges[i];
        if (gauge.idleUntilMs > 0) dueMs = Math.min(dueMs, gauge.idleUntilMs);
        else ticks = Math.min(ticks, gauge.ticksToDeadline());
      }
      for (let i = 0; i < moverGauges.length; i++) {
        const gauge = moverGauges[i];
        if (gauge.idleUntilMs > 0) dueMs = Math.min(dueMs, gauge.idleUntilMs);
        else ticks = Math.min(ticks, gauge.ticksToDeadline());
      }
      if (story) ticks = Math.min(ticks, story.ticksToDeadline());
      ticks = Math.min(ticks, ticksUntil(world.nowMs, dueMs));
    }
    return world.nowMs + (ticks | 0) * TICK_MS;
  }

  private passGauges(ticks: number): void {
    const { toolGauges, moverGauges } = this;
    for (let i = 0; i < toolGauges.length; i++) {
      if (toolGauges[i].idleUntilMs === 0) toolGauges[i].pass(ticks);
    }
    for (let i = 0; i < moverGauges.length; i++) {
      if (moverGauges[i].idleUntilMs === 0) moverGauges[i].pass(ticks);
    }
    this.story?.pass(ticks);
  }

  private resumeMovers(): void {
    const { movers, nowMs, drainedMs } = this.world;
    for (const mover of movers) mover.resume(nowMs - drainedMs);
  }

  private end(outcome: Outcome): void {
    if (outcome === "survived") this.story?.finish();
    this.world.report({ type: "ended", outcome });
  }
}
